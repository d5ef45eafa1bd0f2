"""Has games analysed, one at a time and in a process of low priority, so that no request waits."""

import json
import logging
import subprocess
import sys
import threading
import time
from collections.abc import Generator
from contextlib import closing
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection

from tutorial.engine import GameRecord
from tutorial.folders import PACKAGE
from tutorial.play import saving
from tutorial.progress import games

_LONGEST_QUEUE = 50
#: In seconds. A game that takes longer keeps what was done, and can be taken up again.
_LONGEST_JOB = 180
_BETWEEN_WRITES = 0.5

logger = logging.getLogger(__name__)


class Job(NamedTuple):
    game_id: UUID
    #: Which game of the match, from 0.
    number: int


#: The first is being worked on. There is a thread for as long as there is a job.
_queue: dict[Job, GameRecord] = {}
_lock = threading.Lock()


def ask(job: Job, record: GameRecord) -> None:
    """Does nothing if it has been asked for already, or too many are waiting."""
    with _lock:
        if job in _queue or len(_queue) >= _LONGEST_QUEUE:
            return
        _queue[job] = record
        if len(_queue) == 1:
            threading.Thread(target=_work, args=[job], name="analyst", daemon=True).start()


def is_pending(job: Job) -> bool:
    return job in _queue


def _work(job: Job | None) -> None:
    while job:
        try:
            _analyse(job, _queue[job])
        except Exception:  # Whatever it was, the other games still want their turn.
            logger.exception("A game could not be analysed.")
        connection.close()
        with _lock:
            del _queue[job]
            job = next(iter(_queue), None)


def _analyse(job: Job, record: GameRecord) -> None:
    opinions, written_at = games.opinions(*job), 0.0
    try:
        with closing(_opinions(record, len(opinions))) as coming:
            for opinion in coming:
                opinions.append(opinion)
                if time.monotonic() > written_at + _BETWEEN_WRITES:
                    written_at = time.monotonic()
                    if not games.keep_opinions(*job, opinions):
                        return
    finally:
        games.keep_opinions(*job, opinions)


def _opinions(record: GameRecord, already: int) -> Generator[Any, None, None]:
    command = [sys.executable, "-m", "tutorial.play.analysis"]
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=PACKAGE.parent, **pipes) as process:
        assert process.stdin
        assert process.stdout
        patience = threading.Timer(_LONGEST_JOB, process.kill)
        patience.daemon = True
        patience.start()
        try:
            with process.stdin:
                json.dump({"record": saving.dump_record(record), "already": already}, process.stdin)
            yield from map(json.loads, process.stdout)
            if process.wait():
                raise subprocess.CalledProcessError(process.returncode, command)
        finally:
            patience.cancel()
            process.kill()
