"""Stores how far a learner has got in each round of puzzles."""

from typing import Any

from django.db.models import Max
from django.utils import timezone

from . import learners
from .models import Sitting


def find(token: str, key: str) -> Sitting | None:
    return learners.owned(Sitting, token).filter(key=key).first()


def unfinished(token: str, kind: str) -> Sitting | None:
    """The latest round of this kind, if it is still to be finished."""
    latest = learners.owned(Sitting, token).filter(kind=kind).order_by("-updated").first()
    return None if latest is None or latest.finished else latest


def best_score(token: str, kind: str) -> int:
    return (
        learners.owned(Sitting, token).filter(kind=kind).aggregate(best=Max("score"))["best"] or 0
    )


def keep(token: str, key: str, answered_before: int, **values: Any) -> None:
    """Changes nothing if another request has got further than `answered_before` questions."""
    learner = learners.find(token)
    if learner is None:
        return
    sitting, is_new = learner.sittings.get_or_create(key=key, defaults=values)
    if not is_new:
        no_further = Sitting.objects.filter(pk=sitting.pk, answered__lte=answered_before)
        no_further.update(updated=timezone.now(), **values)
