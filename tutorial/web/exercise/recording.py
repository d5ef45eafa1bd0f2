"""Stores what a learner did in an exercise. Only a POST may get here."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from uuid import NAMESPACE_URL, UUID, uuid4, uuid5

from django.http import HttpRequest

from tutorial.exercises.grading import Graded
from tutorial.progress.models import Answer
from tutorial.web.common import visitor


class Saved(NamedTuple):
    #: The learner's. None if the answer could not be stored.
    token: str | None


def record(
    request: HttpRequest, key: str, graded: Graded, difficulty: int | None = None
) -> Saved | None:
    """None if there is nothing to store. `key` is what progress is kept under."""
    answers = list(_answers(request, key, graded, difficulty))
    return Saved(visitor.record(request, answers)) if answers else None


def _answers(
    request: HttpRequest, key: str, graded: Graded, difficulty: int | None
) -> Iterator[Answer]:
    """A judged answer or, before there is one, a note of each mistake and of help."""
    state, feedback = graded.state, graded.attempt.feedback
    if state.earned and (state.mistakes or state.helped or not graded.attempt.is_solved):
        return  # It was right at the first try, and the learner is only exploring.
    rule = graded.task.rule or ""
    answer = partial(Answer, exercise=key, rule=rule, helped=state.helped, difficulty=difficulty)
    mistakes = sorted(state.mistakes)
    # Show me why sends the answer again, but only to explain it.
    if feedback and graded.attempt.is_judged and not graded.reasons:
        # A turn in a game trains no rule in particular, so only its mistakes tell review anything.
        if mistakes or not graded.mode.asks_nothing:
            yield answer(attempt_id=_attempt_id(request), verdict=feedback.tone, broken=mistakes)
        return
    # A note's id comes from what it says, so however often it is sent it is stored once.
    note_id = partial(uuid5, uuid5(NAMESPACE_URL, key))
    for broken in mistakes:
        yield answer(attempt_id=note_id(broken), verdict=Answer.REFUSED, broken=[broken])
    if state.helped:
        yield answer(attempt_id=note_id(Answer.HELPED), verdict=Answer.HELPED)


def _attempt_id(request: HttpRequest) -> UUID:
    try:
        return UUID(request.POST.get("attempt", ""))
    except ValueError:
        return uuid4()
