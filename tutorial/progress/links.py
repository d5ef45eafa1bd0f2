"""Carrying on with another device, through a private link."""

import hmac
from datetime import UTC, datetime

from django.db import transaction
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from . import answers, learners
from .models import Learner, Link


def create(learner: Learner, device_token: str) -> str:
    """A new link's token. It replaces the learner's earlier link."""
    made = timezone.now()
    token = _token(device_token, made)
    Link.objects.update_or_create(
        learner=learner, defaults={"token_hash": learners.hashed(token), "created": made}
    )
    return token


def made_by(device_token: str) -> str | None:
    """The token of the learner's link, if this is the device that made it."""
    link = learners.owned(Link, device_token).first()
    token = _token(device_token, link.created) if link else ""
    return token if link and learners.hashed(token) == link.token_hash else None


def _token(device_token: str, made: datetime) -> str:
    """Only its hash is stored, but the device's own secret can work it out again."""
    digest = hmac.digest(device_token.encode(), made.astimezone(UTC).isoformat().encode(), "sha256")
    return urlsafe_base64_encode(digest)


def revoke(learner: Learner) -> None:
    Link.objects.filter(learner=learner).delete()


@transaction.atomic
def disconnect_others(learner: Learner, device_token: str) -> None:
    """The link goes too, or a device that has it could simply join again."""
    revoke(learner)
    learner.devices.exclude(token_hash=learners.hashed(device_token)).delete()


def owner(link_token: str) -> Learner | None:
    return Learner.objects.filter(link__token_hash=learners.hashed(link_token)).first()


@transaction.atomic
def join(link_token: str, device_token: str) -> str | None:
    """Make a device one of the link's learner's. Returns its token, or None for a dead link."""
    learner, visitor = owner(link_token), learners.find(device_token)
    if learner is None:
        return None
    if visitor is None:
        return learners.add_device(learner)
    if visitor != learner:
        _merge(visitor, into=learner)
    return device_token


def _merge(learner: Learner, into: Learner) -> None:
    repeats = into.answers.values("attempt_id")
    learner.answers.exclude(attempt_id__in=repeats).update(learner=into)
    for sitting in learner.sittings.filter(key__in=into.sittings.values("key")):
        # Both have sat the same set or test. The one that got further stays.
        if not into.sittings.filter(key=sitting.key, answered__lt=sitting.answered).delete()[0]:
            sitting.delete()
    learner.sittings.update(learner=into)
    learner.games.update(learner=into)
    learner.seats.update(learner=into)
    learner.devices.update(learner=into)
    into.created = min(into.created, learner.created)
    into.save()
    learner.delete()
    answers.add_up_again(into)
