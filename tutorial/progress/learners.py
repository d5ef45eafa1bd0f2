"""Finds a learner by the token in their cookie, makes new ones, and erases idle ones."""

import hashlib
import secrets
from datetime import datetime
from typing import TypeVar

from django.db import transaction
from django.db.models import Exists, Model, OuterRef, QuerySet, Subquery

from .models import Answer, Device, Learner, Link, SavedGame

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
    # Asked for as a value, the learner leads the database straight to their end of an index.
    owner = Subquery(Device.objects.filter(token_hash=hashed(token)).values("learner")[:1])
    return model._default_manager.filter(learner=owner)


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


def idle_since(moment: datetime) -> QuerySet[Learner]:
    idle = Learner.objects.filter(created__lt=moment)
    for recent in (
        Answer.objects.filter(created__gte=moment),
        SavedGame.objects.filter(updated__gte=moment),
        Device.objects.filter(created__gte=moment),
        Link.objects.filter(created__gte=moment),
    ):
        idle = idle.exclude(Exists(recent.filter(learner=OuterRef("pk"))))
    return idle


def erase_idle(moment: datetime) -> int:
    erased, after = 0, 0
    idle = idle_since(moment).order_by("pk").values_list("pk", flat=True)
    while batch := list(idle.filter(pk__gt=after)[:_ERASED_AT_ONCE]):
        with transaction.atomic():
            _, counts = idle_since(moment).filter(pk__in=batch).delete()
        erased, after = erased + counts.get("progress.Learner", 0), batch[-1]
    return erased
