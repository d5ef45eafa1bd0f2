"""Stores the coach's opinions of games, and which games a worker has in hand."""

from collections.abc import Collection
from datetime import timedelta
from functools import reduce
from operator import or_
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from .models import Analysis, SavedGame


class SoFar(NamedTuple):
    opinions: list[Any]
    #: Whether more are on their way.
    is_claimed: bool


def so_far(game_id: UUID, number: int) -> SoFar:
    stored = Analysis.objects.filter(game=game_id, number=number).first() or Analysis()
    until = stored.claimed_until
    return SoFar(stored.opinions, until is not None and until > timezone.now())


@transaction.atomic
def claim(game_id: UUID, number: int, length: timedelta) -> bool:
    """False if another worker has claimed it, or the game has been removed."""
    exists = SavedGame.objects.filter(id=game_id).update(turn=F("turn"))  # This also locks it.
    if not exists or so_far(game_id, number).is_claimed:
        return False
    defaults = {"claimed_until": timezone.now() + length}
    Analysis.objects.update_or_create(game_id=game_id, number=number, defaults=defaults)
    return True


def renew(claims: Collection[tuple[UUID, int]], length: timedelta) -> None:
    which = reduce(or_, (Q(game=game_id, number=number) for game_id, number in claims))
    Analysis.objects.filter(which).update(claimed_until=timezone.now() + length)


def keep(game_id: UUID, number: int, opinions: list[Any]) -> bool:
    """Stores all the opinions so far. False if the game has been removed meanwhile."""
    return bool(Analysis.objects.filter(game=game_id, number=number).update(opinions=opinions))


def release(game_id: UUID, number: int, opinions: list[Any]) -> None:
    """Stores the opinions, and gives up the claim."""
    stored = Analysis.objects.filter(game=game_id, number=number)
    stored.update(opinions=opinions, claimed_until=None)
