"""Keeps a costly request from holding up the quick ones in the same process.

A request is quick until it has spent more effort than any ordinary one does. From then on it waits
for the other costly ones, and pauses whenever a quick one is running.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar

from tutorial.engine import effort

#: In the engine's steps, of which a core does about 100,000 a second.
QUICK_EFFORT, MOST_EFFORT = 1_500, 150_000
#: Up to here a request is never refused, as when a whole class opens the same worksheet.
_MODEST_EFFORT = 4_000
_BETWEEN_PAUSES = 50
#: Where the `tavola` server puts its `make_room` in a request's environment.
MAKE_ROOM = "tavola.make_room"
#: In seconds. The pause is limited so that costly requests still move when the site is full.
_SHORTEST_PAUSE, _LONGEST_PAUSE, _LONGEST_WAIT = 0.00001, 0.01, 8


class BusyError(Exception):
    """Too much costly work is waiting already. The same request may succeed a little later."""


class TooCostlyError(Exception):
    """The request needs more than `MOST_EFFORT`."""


class WaitingRoom:
    """Limits how many threads wait for one thing, so that some are always free for the rest."""

    def __init__(self, seats: int) -> None:
        self._seats = threading.Semaphore(seats)

    @contextmanager
    def seat(self) -> Iterator[None]:
        if not self._seats.acquire(blocking=False):
            raise BusyError
        try:
            yield
        finally:
            self._seats.release()


class _QuickRequests:
    def __init__(self) -> None:
        self._running, self._changed = 0, threading.Condition()

    def add(self, count: int) -> None:
        with self._changed:
            self._running += count
            self._changed.notify_all()

    def let_finish(self) -> None:
        # One that is still arriving, or whose answer is leaving, needs Python's lock and the core.
        time.sleep(_SHORTEST_PAUSE)
        with self._changed:
            self._changed.wait_for(lambda: not self._running, _LONGEST_PAUSE)


_quick, _costly, _one_costly_at_a_time = _QuickRequests(), WaitingRoom(10), threading.Lock()


class _Pace:
    def __init__(self, make_room: Callable[[], None], may_wait: Callable[[], bool]) -> None:
        self._make_room, self._may_wait = make_room, may_wait
        self._spent, self._next_pause = 0, QUICK_EFFORT
        self._is_quick, self._is_costly = True, False
        self._held = ExitStack()

    def spend(self, steps: int) -> None:
        self._spent += steps
        if self._spent < self._next_pause:
            return
        self._next_pause = self._spent + _BETWEEN_PAUSES
        if self._spent > MOST_EFFORT:
            raise TooCostlyError
        if self._may_wait() and self._join_the_costly():
            _quick.let_finish()

    def step_aside(self) -> None:
        """Gives up its place, whether among the quick requests or the costly ones."""
        self._leave_the_quick()
        self._held.close()
        self._is_costly = False

    def end(self) -> None:
        self._make_room = lambda: None  # The server sees for itself that the request is over.
        self.step_aside()

    def _leave_the_quick(self) -> None:
        if self._is_quick:
            self._is_quick = False
            _quick.add(-1)
            self._make_room()

    def _join_the_costly(self) -> bool:
        """False if there is no room, and the request may go on as a quick one."""
        if self._is_costly:
            return True
        try:
            self._held.enter_context(_costly.seat())
        except BusyError:
            if self._spent > _MODEST_EFFORT:
                raise
            return False
        self._leave_the_quick()
        if not _one_costly_at_a_time.acquire(timeout=_LONGEST_WAIT):
            raise BusyError
        self._held.callback(_one_costly_at_a_time.release)
        self._is_costly = True
        return True


_current: ContextVar[_Pace | None] = ContextVar("pace", default=None)


@contextmanager
def paced(make_room: Callable[[], None], may_wait: Callable[[], bool]) -> Iterator[None]:
    """Goes round one request. `make_room` tells the server that it may start the next."""
    pace = _Pace(make_room, may_wait)
    before = _current.set(pace)
    _quick.add(1)
    try:
        with effort.watched(pace.spend):
            yield
    finally:
        pace.end()
        _current.reset(before)


def is_in_a_request() -> bool:
    return _current.get() is not None


def step_aside() -> None:
    """Call it before waiting for another process, so that the next request need not wait too."""
    if pace := _current.get():
        pace.step_aside()
