"""The invitation to a game. Its link is the game's own address, for as long as a seat is open."""

import secrets
from random import Random
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRefresh

from tutorial.engine import Side
from tutorial.play import saving
from tutorial.progress import games
from tutorial.web.common import limits, visitor
from tutorial.web.common.passing_on import for_other_devices, in_any_language, opens_only_here
from tutorial.web.common.responses import HtmxRequest

from . import terms
from .forms import JoinForm
from .seating import Seating, not_here

#: Shorter than this, a claim was not made by our form, and could be guessed.
_SHORTEST_CLAIM = 32


def waiting_room(request: HtmxRequest, seating: Seating) -> HttpResponse:
    """The host's page, until someone joins."""
    if request.htmx:
        return HttpResponseClientRefresh()
    invitation = for_other_devices(request, in_any_language(request.path))
    context = {
        "share": invitation,
        "terms": terms.in_full(seating.table.game),
        "is_local": opens_only_here(invitation),
        "game_id": seating.stored.id,
        "turn": seating.stored.turn,
    }
    return render(request, "play/invite.html", context)


@visitor.checks_for_cookies
def invitation(request: HtmxRequest, game_id: UUID, dice: Random) -> HttpResponse:
    """For someone with no seat. Only a POST takes one, so a link's preview never does."""
    is_joining = "claim" in request.POST
    claim = request.POST.get("claim", "") if is_joining else secrets.token_urlsafe()
    claim = claim if len(claim) >= _SHORTEST_CLAIM else ""
    if is_joining:
        limits.spend(request, limits.Allowance.LINKS)
    stored, token = games.awaited(game_id), None
    if stored and not request.htmx:
        table, form = saving.load(stored.state), JoinForm(request.POST if is_joining else None)
        if visitor.blocks_cookies(request) or not form.is_valid():
            context = {
                "form": form,
                "claim": claim,
                "host": stored.seats.filter(side=Side.MINE).values_list("name", flat=True).first(),
                "terms": terms.in_full(table.game),
                "blocks_cookies": visitor.blocks_cookies(request),
            }
            return render(request, "play/join.html", context, status=400 if is_joining else 200)
        state = saving.dump(table.run_on(dice))
        token = games.join(stored, visitor.token(request), form.cleaned_data["name"], claim, state)
    token = token or (games.join_again(game_id, claim) if is_joining and claim else None)
    if token is None:
        return not_here(request)
    response = redirect("game", game_id)
    visitor.remember(request, response, visitor.LEARNER_COOKIE, token)
    return response
