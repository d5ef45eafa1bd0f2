"""Stores answers, and reads from them which exercises are solved."""

from collections.abc import Collection
from enum import StrEnum

from django.db import transaction
from django.db.models import QuerySet

from . import learners
from .models import Answer


class Solved(StrEnum):
    FIRST_TRY = "first-try"
    #: After a hint, or after a mistake was explained.
    WITH_HELP = "with-help"


@transaction.atomic
def record(token: str, answer: Answer) -> str:
    """Store an answer for the learner with this token, or for a new one. Returns their token."""
    answer.learner, token = learners.find_or_create(token)
    Answer.objects.bulk_create([answer], ignore_conflicts=True)
    return token


def history(token: str) -> QuerySet[Answer]:
    """The answers of the learner with this token, oldest first."""
    if not token:
        return Answer.objects.none()
    answers = Answer.objects.filter(learner__devices__token_hash=learners.hashed(token))
    return answers.order_by("created", "attempt_id")


def known(token: str, exercises: Collection[str]) -> dict[str, bool]:
    """For each that has been answered, whether its latest answer was right with no mistake."""
    answers = history(token).filter(exercise__in=exercises)
    judged = answers.exclude(verdict__in=(Answer.REFUSED, Answer.HELPED))
    return {answer.exercise: answer.is_flawless for answer in judged}


def solved(token: str, exercises: Collection[str]) -> dict[str, Solved]:
    tried: set[str] = set()
    found: dict[str, Solved] = {}
    for answer in history(token).filter(exercise__in=exercises):
        if answer.verdict == "right":
            at_once = answer.is_flawless and answer.exercise not in tried
            found.setdefault(answer.exercise, Solved.FIRST_TRY if at_once else Solved.WITH_HELP)
        tried.add(answer.exercise)
    return found
