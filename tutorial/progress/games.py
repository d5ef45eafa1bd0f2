"""Stores games. The learner's token is the only key to them."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from . import learners
from .models import SavedGame


@transaction.atomic
def create(token: str, state: dict[str, Any]) -> tuple[SavedGame, str]:
    """A game for the learner with this token, or for a new one. Also returns their token."""
    learner, token = learners.find_or_create(token)
    return SavedGame.objects.create(learner=learner, state=state), token


def find(token: str, game_id: UUID) -> SavedGame | None:
    return learners.owned(SavedGame, token).filter(id=game_id).first()


def unfinished(token: str) -> QuerySet[SavedGame]:
    return learners.owned(SavedGame, token).filter(finished=False).order_by("-updated")


def advance(game: SavedGame, state: dict[str, Any], finished: bool) -> bool:
    """Store the next turn. False if another request has stored one first."""
    return _write(game, state=state, finished=finished, turn=game.turn + 1)


def amend(game: SavedGame, state: dict[str, Any]) -> bool:
    """Store a change that leaves the same turn to be played."""
    return _write(game, state=state)


def _write(game: SavedGame, **values: Any) -> bool:
    same_turn = SavedGame.objects.filter(id=game.id, turn=game.turn)
    return same_turn.update(updated=timezone.now(), **values) == 1
