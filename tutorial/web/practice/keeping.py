"""Keeps a learner's rounds, so that they outlast Back and a change of device.

A round's address holds all of it, so without a cookie or the database it still goes on.
"""

import logging
from typing import NamedTuple

from django.db import Error as DatabaseFault
from django.http import HttpRequest

from tutorial.exercises import Submission
from tutorial.exercises.state import ExerciseState
from tutorial.practice.rounds import Kind, Round
from tutorial.progress import sittings
from tutorial.web.common import visitor

logger = logging.getLogger(__name__)


class Kept(NamedTuple):
    #: The round of an address, brought up to date with what is stored of it.
    run: Round
    #: The mistakes and help so far in its open question, as the fields of a state.
    pending: dict[str, str]


def recall(request: HttpRequest, asked: Round) -> Kept:
    token = visitor.token(request)
    stored = visitor.if_database_is_up(lambda: sittings.find(token, asked.key), None)
    if stored is None:
        return Kept(asked, {})
    run = asked.after(Round.read(stored.state))
    return Kept(run, stored.pending if len(run.marks) == stored.answered else {})


def keep(token: str, before: Round, after: Round, state: ExerciseState) -> None:
    """`after` has one more mark than `before` if `state` ends the question."""
    is_open = len(after.marks) == len(before.marks)
    try:
        sittings.keep(
            token,
            after.key,
            answered_before=len(before.marks),
            kind=after.kind,
            state=after.fields,
            pending=state.then(Submission()).fields if is_open else {},
            answered=len(after.marks),
            score=after.score,
            finished=after.is_finished,
        )
    except DatabaseFault as error:
        logger.error("A round was not saved: %s", error)


def unfinished(request: HttpRequest, kind: Kind) -> Round | None:
    token = visitor.token(request)
    stored = visitor.if_database_is_up(lambda: sittings.unfinished(token, kind), None)
    return Round.read(stored.state) if stored else None


def best_streak(request: HttpRequest) -> int:
    token = visitor.token(request)
    return visitor.if_database_is_up(lambda: sittings.best_score(token, Kind.STREAK), 0)
