"""Stores what a learner did in an exercise. Only a POST may get here."""

from collections.abc import Iterator
from typing import NamedTuple
from uuid import NAMESPACE_URL, UUID, uuid4, uuid5

from django.http import HttpRequest

from tutorial.exercises.grading import Graded
from tutorial.progress.models import Answer
from tutorial.web.common import visitor


class Saved(NamedTuple):
    #: The learner's. None if the answer could not be stored.
    token: str | None


def record(request: HttpRequest, key: str, graded: Graded) -> Saved | None:
    """None if there is nothing to store. `key` is what progress is kept under."""
    answers = list(_answers(request, key, graded))
    return Saved(visitor.record(request, answers)) if answers else None


def _answers(request: HttpRequest, key: str, graded: Graded) -> Iterator[Answer]:
    """A judged answer or, before there is one, a note of each mistake and of help."""
    state, feedback = graded.state, graded.attempt.feedback

    def answer(attempt_id: UUID, verdict: str, broken: list[str]) -> Answer:
        rule = graded.task.rule or ""
        row = Answer(attempt_id=attempt_id, exercise=key, verdict=verdict, rule=rule)
        row.broken, row.helped = broken, state.helped
        return row

    if feedback and graded.attempt.is_judged:
        # A turn in a game trains no rule in particular, so only its mistakes tell review anything.
        if state.mistakes or not graded.mode.asks_nothing:
            yield answer(_attempt_id(request), feedback.tone, sorted(state.mistakes))
        return
    # A note's id comes from what it says, so however often it is sent it is stored once.
    for rule in sorted(state.mistakes):
        yield answer(uuid5(NAMESPACE_URL, f"{key}#{rule}"), Answer.REFUSED, [rule])
    if state.helped:
        yield answer(uuid5(NAMESPACE_URL, key), Answer.HELPED, [])


def _attempt_id(request: HttpRequest) -> UUID:
    try:
        return UUID(request.POST.get("attempt", ""))
    except ValueError:
        return uuid4()
