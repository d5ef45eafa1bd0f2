"""Keeps each worker on a core of its own, on systems that allow it.

A request passes between a worker's threads several times. That is much cheaper on one core than
across two, and Python would run only one of those threads at a time anyway.
"""

import os
import sys
from contextlib import suppress
from typing import TextIO

from django.core.files import locks

from tutorial import folders

#: Those that this process might use before it settled on one. Empty where the system cannot tell.
USABLE = frozenset(os.sched_getaffinity(0) if sys.platform == "linux" else ())

#: A lock lasts for as long as its file is open, so a worker that dies frees its core.
_held: list[TextIO] = []


def settle_on_a_free_one() -> None:
    """For this thread and all that it starts later."""
    folder = folders.data_folder() / "cores"
    folder.mkdir(exist_ok=True)
    for core in sorted(USABLE):
        claim = (folder / f"{core}.lock").open("w")
        if locks.lock(claim, locks.LOCK_EX | locks.LOCK_NB):
            _held.append(claim)
            _confine(0, frozenset([core]))
            return
        claim.close()


def let_roam(process_id: int) -> None:
    """For a process that a worker has started, which would otherwise share its core."""
    if _held:
        _confine(process_id, USABLE)


def _confine(process_id: int, cores: frozenset[int]) -> None:
    if sys.platform == "linux":
        with suppress(OSError):  # A sandbox may forbid it, and it is only for speed.
            os.sched_setaffinity(process_id, cores)
