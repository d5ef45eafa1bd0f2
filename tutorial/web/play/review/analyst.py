"""Has games analysed, one at a time and in the background, so that no request waits."""

import logging
import threading
import time
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import connection

from tutorial.engine import GameRecord
from tutorial.helpers import HelperError
from tutorial.play import analysis
from tutorial.progress import analyses

_LONGEST_QUEUE = 50
#: In seconds. A game that takes longer keeps what was done, and can be taken up again.
_LONGEST_JOB = 180
_BETWEEN_WRITES = 0.5
#: A claim that is not renewed for this long has lost its worker, and another may take the game up.
_CLAIM = timedelta(seconds=analysis.PATIENCE + 5)

logger = logging.getLogger(__name__)


class Job(NamedTuple):
    game_id: UUID
    #: Which game of the match, from 0.
    number: int


#: The first is being worked on. There is a thread for as long as there is a job.
_queue: dict[Job, GameRecord] = {}
_lock = threading.Lock()


def ask(job: Job, record: GameRecord) -> None:
    """Does nothing if any worker has it in hand already, or too many are waiting here."""
    with _lock:
        if job in _queue or len(_queue) >= _LONGEST_QUEUE or not analyses.claim(*job, _CLAIM):
            return
        _queue[job] = record
        if len(_queue) == 1:
            threading.Thread(target=_work, args=[job], name="analyst", daemon=True).start()


def _work(job: Job | None) -> None:
    while job:
        try:
            _analyse(job, _queue[job])
        except HelperError as error:
            logger.warning("A game's analysis stopped short. %s", error)
        except Exception:  # Whatever it was, the other games still want their turn.
            logger.exception("A game could not be analysed.")
        connection.close()
        with _lock:
            del _queue[job]
            job = next(iter(_queue), None)


def _analyse(job: Job, record: GameRecord) -> None:
    opinions, written_at = analyses.so_far(*job).opinions, 0.0
    deadline = time.monotonic() + _LONGEST_JOB
    try:
        for opinion in analysis.opinions(record, len(opinions)):
            opinions.append(opinion)
            if time.monotonic() > written_at + _BETWEEN_WRITES:
                written_at = time.monotonic()
                analyses.renew(list(_queue), _CLAIM)
                if not analyses.keep(*job, opinions) or written_at > deadline:
                    return
    finally:
        analyses.release(*job, opinions)
