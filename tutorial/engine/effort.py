"""Lets a caller follow how much searching the engine does, to pause it or to stop it.

Most turns take a few dozen steps to search, but a double in fevga can take tens of thousands.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[int], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def spend(steps: int) -> None:
    """The unit is the work of trying one checker with one die."""
    if watcher := _watcher.get():
        watcher(steps)


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    """`watcher` hears of all that this thread spends in the block. It may wait, or raise."""
    before = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(before)
