"""Stores games. A learner's token is the only key to them, but for a seat that is still open."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Q, QuerySet, Subquery
from django.utils import timezone

from tutorial.engine import Side

from . import learners
from .models import SavedGame, Seat, Sharing

Json = dict[str, Any]

#: How long after a newcomer's first tap the second of a double tap may still arrive.
ECHO = timedelta(minutes=1)
_TURN_FOR_A_PLAYER = """
    SELECT game.turn FROM progress_savedgame game
    JOIN progress_seat seat ON seat.game_id = game.id
    JOIN progress_device device ON device.learner_id = seat.learner_id
    WHERE game.id = %s AND device.token_hash = %s
"""


@transaction.atomic
def create(token: str, state: Json, finished: bool = False) -> tuple[SavedGame, str]:
    """A game for the learner with this token, or for a new one. Also returns their token."""
    learner, token = learners.find_or_create(token)
    return SavedGame.objects.create(learner=learner, state=state, finished=finished), token


@transaction.atomic
def invite(token: str, state: Json, name: str) -> tuple[SavedGame, str]:
    """As `create`, with the other seat left open."""
    learner, token = learners.find_or_create(token)
    game = SavedGame.objects.create(state=state, sharing=Sharing.AWAITED)
    game.seats.create(learner=learner, side=Side.MINE, name=name)
    return game, token


def awaited(game_id: UUID) -> SavedGame | None:
    return SavedGame.objects.filter(id=game_id, sharing=Sharing.AWAITED).first()


@transaction.atomic
def join(game: SavedGame, token: str, name: str, claim: str, state: Json) -> str | None:
    """Take the open seat. Returns the learner's token, or None if someone else was first."""
    if not _write(game, state=state, sharing=Sharing.SEATED, turn=game.turn + 1):
        return None
    learner, own_token = learners.find_or_create(token)
    claim_hash = learners.hashed(claim) if claim and own_token != token else ""
    game.seats.create(learner=learner, side=Side.THEIRS, name=name, claim_hash=claim_hash)
    return own_token


def join_again(game_id: UUID, claim: str) -> str | None:
    """A browser drops the answer to a first tap, and with it the cookie. This gives it another."""
    recent = Seat.objects.filter(game=game_id, created__gt=timezone.now() - ECHO)
    seat = recent.filter(claim_hash=learners.hashed(claim)).first()
    return learners.add_device(seat.learner) if seat else None


def of_learner(learner: int | Subquery) -> QuerySet[SavedGame]:
    shared = Seat.objects.filter(learner=learner).values("game")
    return SavedGame.objects.filter(Q(learner=learner) | Q(id__in=shared))


def owned(token: str) -> QuerySet[SavedGame]:
    """The latest first."""
    games = of_learner(learners.owner_of(token)) if token else SavedGame.objects.none()
    return games.order_by("-updated")


def find(token: str, game_id: UUID) -> SavedGame | None:
    return owned(token).filter(id=game_id).first()


def seats_at(game: SavedGame, token: str) -> tuple[list[Seat], list[Seat]]:
    """The learner's own, and the other player's. After a merge, both may be the learner's."""
    if not game.sharing:
        return [], []
    seats = list(game.seats.annotate(is_own=Q(learner=learners.owner_of(token))))
    own: list[Seat] = [seat for seat in seats if seat.is_own]
    return own, [seat for seat in seats if seat not in own]


def turn_of(token: str, game_id: UUID) -> int | None:
    """Of a shared game. In plain SQL, since building the query would take most of its time."""
    with connection.cursor() as cursor:
        key = SavedGame._meta.pk.get_db_prep_value(game_id, connection)
        cursor.execute(_TURN_FOR_A_PLAYER, [key, learners.hashed(token)])
        row = cursor.fetchone()
    return row[0] if row else None


def advance(game: SavedGame, state: Json, finished: bool) -> bool:
    """Store the next turn. False if another request has stored one first."""
    return _write(game, state=state, finished=finished, turn=game.turn + 1)


def amend(game: SavedGame, state: Json) -> bool:
    """Store a change that leaves the same turn to be played."""
    return _write(game, state=state)


def keep_notebook(seat: Seat, notebook: Json) -> None:
    Seat.objects.filter(pk=seat.pk).update(notebook=notebook)


@transaction.atomic
def start_rematch(game: SavedGame, state: Json, seats: Iterable[Seat]) -> SavedGame | None:
    """None if the game has changed, as when both players ask at once."""
    if not _write(game, turn=game.turn + 1):
        return None
    rematch = SavedGame.objects.create(learner=game.learner, sharing=game.sharing, state=state)
    for seat in seats:
        met = {"met": seat.notebook.get("met", [])}
        rematch.seats.create(learner=seat.learner, side=seat.side, name=seat.name, notebook=met)
    SavedGame.objects.filter(id=game.id).update(rematch=rematch, updated=game.updated)
    return rematch


def remove(game: SavedGame, token: str) -> None:
    """A shared game stays with the other player."""
    if game.sharing:
        learners.give_up(learners.owned(Seat, token).filter(game=game), Sharing.LEFT)
    else:
        game.delete()


def _write(game: SavedGame, **values: Any) -> bool:
    same_turn = SavedGame.objects.filter(id=game.id, turn=game.turn)
    return same_turn.update(updated=timezone.now(), **values) == 1
