"""Helper processes, for work that is slow, large or able to crash.

All the workers of a machine share each helper, which they find through a file in the data folder.
The first that needs one starts it. It ends with that worker, or when it has long been idle.
"""

import json
import logging
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Connection, answer_challenge, deliver_challenge
from pathlib import Path
from typing import Any, TypeVar, cast

from django.core.files import locks

from tutorial import cores, folders, pacing

#: How a process ends on a CPU that lacks one of its instructions, on Unix and on Windows.
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)

T = TypeVar("T")
logger = logging.getLogger(__name__)


class HelperError(pacing.BusyError):
    """The helper gave no answer: it is busy, has crashed, or cannot run here."""


class Helper:
    def __init__(self, name: str, longest_job: float, patience: float, seats: int) -> None:
        """A job that runs for `longest_job` seconds ends the process. The next call starts another.

        Up to `seats` callers in each worker wait for an answer, each for `patience` seconds.
        """
        self.name, self._longest_job, self.patience = name, longest_job, patience
        self._waiting = pacing.WaitingRoom(seats)

    @property
    def cannot_run_here(self) -> bool:
        return self._file("unfit").exists()

    def call(self, function: Callable[..., T], *arguments: Any, patience: float = 0) -> T:
        """Runs a function in the helper. Answers are kept, so only its arguments may matter."""
        pacing.step_aside()
        job, deadline = (function, arguments), time.monotonic() + (patience or self.patience)
        try:
            with self._waiting.seat(), self._begun(job, deadline) as line:
                has_worked, answer = pickle.loads(_next_message(line, deadline))
        except (OSError, EOFError, pacing.BusyError) as error:
            raise HelperError(f"The {self.name} gave no answer.") from error
        if not has_worked:
            logger.error("The %s failed.\n%s", self.name, answer)
            raise HelperError(f"The {self.name} failed.")
        return cast(T, answer)

    def _begun(self, job: object, deadline: float) -> Connection:
        """If another job ends the process before this one has begun, a new process gets it."""
        while time.monotonic() < deadline:
            with suppress(EOFError, ConnectionError), ExitStack() as unless_begun:
                line = unless_begun.enter_context(self._connect(deadline))
                line.send(job)
                _next_message(line, deadline)
                unless_begun.pop_all()
                return line
        raise TimeoutError

    def _connect(self, deadline: float) -> Connection:
        with self._file("lock").open("w") as lock:
            locks.lock(lock, locks.LOCK_EX)
            with suppress(FileNotFoundError, ConnectionError, ValueError, AuthenticationError):
                return _line_to(self._file("address").read_bytes(), deadline)
            whereabouts = self._start()
            folders.write_atomically(self._file("address"), whereabouts)
            return _line_to(whereabouts, deadline)

    def _start(self) -> bytes:
        """Returns the address at which it listens and its key, as JSON."""
        if self.cannot_run_here:
            raise ChildProcessError
        process = subprocess.Popen(
            [sys.executable, "-m", __name__, self.name, str(self._longest_job)],
            cwd=folders.PACKAGE.parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        cores.let_roam(process.pid)
        assert process.stdout
        address = process.stdout.readline()
        threading.Thread(target=self._see_it_out, args=[process], daemon=True).start()
        if not address:
            raise ChildProcessError
        return address

    def _see_it_out(self, process: "subprocess.Popen[bytes]") -> None:
        with process:
            status = process.wait()
        if status in _ILLEGAL_INSTRUCTION:
            self._file("unfit").touch()
            logger.error("The %s cannot run on this CPU, so the site does without it.", self.name)
        elif status:
            logger.error("The %s crashed or took too long (exit status %s).", self.name, status)

    def _file(self, kind: str) -> Path:
        return _folder() / f"{self.name}.{kind}"


def _line_to(whereabouts: bytes, deadline: float) -> Connection:
    """Each side proves that it has the key, since another program may have taken an old address."""
    address, key = json.loads(whereabouts)
    with ExitStack() as unless_proven:
        line = unless_proven.enter_context(Client(address))
        _await_a_message(line, deadline)
        answer_challenge(line, key.encode())
        deliver_challenge(line, key.encode())
        unless_proven.pop_all()
    return line


def _await_a_message(line: Connection, deadline: float) -> None:
    if not line.poll(deadline - time.monotonic()):
        raise TimeoutError


def _next_message(line: Connection, deadline: float) -> bytes:
    _await_a_message(line, deadline)
    return line.recv_bytes()


def give_each_another_chance() -> None:
    """At start-up, since the data folder may have moved to another machine."""
    for mark in _folder().glob("*.unfit"):
        mark.unlink(missing_ok=True)


@cache
def _folder() -> Path:
    folder = folders.data_folder() / "helpers"
    folder.mkdir(exist_ok=True)
    return folder
