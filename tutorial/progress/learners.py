"""Finds a learner by the token in their cookie, makes new ones, and erases idle ones."""

import hashlib
import secrets
from datetime import datetime
from typing import TypeVar

from django.db import transaction
from django.db.models import Exists, F, Model, OuterRef, QuerySet, Subquery

from .health import checkpoint
from .models import Answer, Device, Learner, Link, SavedGame, Seat, Sharing

Owned = TypeVar("Owned", bound=Model)

#: Few enough for the site's own writes never to wait long.
_ERASED_AT_ONCE = 200


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hashed(token: str) -> str:
    """A token is 256 random bits, so a fast hash without salt is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def find(token: str) -> Learner | None:
    if not token:
        return None
    return Learner.objects.filter(devices__token_hash=hashed(token)).first()


def owned(model: type[Owned], token: str) -> QuerySet[Owned]:
    """The rows of the learner with this token. With no token, no query is made."""
    if not token:
        return model._default_manager.none()
    return model._default_manager.filter(learner=owner_of(token))


def owner_of(token: str) -> Subquery:
    """Asked for as a value, the learner leads the database straight to their end of an index."""
    return Subquery(Device.objects.filter(token_hash=hashed(token)).values("learner")[:1])


def create() -> tuple[Learner, str]:
    learner = Learner.objects.create()
    return learner, add_device(learner)


def find_or_create(token: str) -> tuple[Learner, str]:
    """A token that is not known is never adopted: the new learner gets a new one."""
    learner = find(token)
    return (learner, token) if learner else create()


def add_device(learner: Learner) -> str:
    token = new_token()
    Device.objects.create(learner=learner, token_hash=hashed(token))
    return token


@transaction.atomic
def erase(learners: QuerySet[Learner]) -> int:
    """Returns how many there were. A game that they shared stays with the other player."""
    ids = list(learners.values_list("pk", flat=True))
    give_up(Seat.objects.filter(learner__in=ids), Sharing.ERASED)
    # SQLite's write-ahead log would keep what has been erased readable for a long time.
    transaction.on_commit(checkpoint, robust=True)
    return Learner.objects.filter(pk__in=ids).delete()[1].get("progress.Learner", 0)


@transaction.atomic
def give_up(seats: QuerySet[Seat], why: Sharing) -> None:
    """The new turn tells a player who is waiting. A game with no seat left is deleted."""
    games = SavedGame.objects.filter(pk__in=list(seats.values_list("game", flat=True)))
    games.update(sharing=why, turn=F("turn") + 1)
    seats.delete()
    games.filter(seats=None).delete()


def idle_since(moment: datetime) -> QuerySet[Learner]:
    idle = Learner.objects.filter(created__lt=moment)
    for recent in (
        Answer.objects.filter(created__gte=moment),
        SavedGame.objects.filter(updated__gte=moment),
        Seat.objects.filter(game__updated__gte=moment),
        Device.objects.filter(created__gte=moment),
        Link.objects.filter(created__gte=moment),
    ):
        idle = idle.exclude(Exists(recent.filter(learner=OuterRef("pk"))))
    return idle


def erase_idle(moment: datetime) -> int:
    erased, after = 0, 0
    idle = idle_since(moment).order_by("pk").values_list("pk", flat=True)
    while batch := list(idle.filter(pk__gt=after)[:_ERASED_AT_ONCE]):
        erased, after = erased + erase(idle_since(moment).filter(pk__in=batch)), batch[-1]
    return erased
