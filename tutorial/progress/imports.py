"""Stores an imported match once, however often its form is sent."""

import json
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from . import games, learners
from .models import SavedGame

#: Shorter than this, a claim was not made by our form, and could be guessed.
_SHORTEST_CLAIM = 32


@transaction.atomic
def store(token: str, state: games.Json, claim: str) -> tuple[SavedGame, str]:
    """As `games.create`. The match and `claim`, a random number in the form, make the id."""
    if len(claim) < _SHORTEST_CLAIM:
        return games.create(token, state, finished=True)
    game_id = UUID(learners.hashed(claim + json.dumps(state))[:32], version=4)
    game, is_new = SavedGame.objects.get_or_create(
        id=game_id, defaults={"state": state, "finished": True}
    )
    if is_new:
        game.learner, token = learners.find_or_create(token)
        game.save(update_fields=["learner"])
        return game, token
    sender, owner = learners.find(token), game.learner
    if sender == owner:
        return game, token
    if sender is None and owner and owner.created > timezone.now() - games.ECHO:
        # A browser drops the answer to a first tap, and with it the cookie.
        return game, learners.add_device(owner)
    return games.create(token, state, finished=True)
