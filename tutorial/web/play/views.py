"""Whole games: starting one, and playing it."""

from dataclasses import replace
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from tutorial.engine import Action, Phase
from tutorial.play import saving
from tutorial.play.table import Opponent, Table
from tutorial.progress import games
from tutorial.progress.models import SavedGame
from tutorial.web.common import legal_plays, limits, visitor
from tutorial.web.exercise.panel import respond

from .forms import NewGameForm
from .presenters import NAME, NEXT, ROLL, Screen
from .turn_panel import TurnSitting

DICE = SystemRandom()
_GAMES_LISTED = 5


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    token = visitor.token(request)
    sent = request.POST if request.method == "POST" else None
    form = NewGameForm(sent, request.GET.get("variant", ""))
    if form.is_valid():
        limits.spend(request, limits.Allowance.NEW_GAMES)
        table = Table.begin(form.game, form.opponent, DICE)
        saved, token = games.create(token, saving.dump(table))
        response = redirect("game", saved.id)
        visitor.remember(request, response, visitor.LEARNER_COOKIE, token)
        return response
    unfinished = games.unfinished(token)[:_GAMES_LISTED]
    context = {
        "form": form,
        "unfinished": [(each, Screen(saving.load(each.state), False)) for each in unfinished],
    }
    return render(request, "play/lobby.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def game_page(request: HttpRequest, game_id: UUID) -> HttpResponse:
    saved = games.find(visitor.token(request), game_id)
    if saved is None and getattr(request, "htmx", False):
        return HttpResponseClientRefresh()
    if saved is None:
        return render(request, "play/not_yours.html", status=404)
    screen, named_turn = _screen(request, saved), request.GET.get("turn")
    if named_turn != str(saved.turn):
        is_stale = request.method == "POST" or "steps" in request.GET
        return _afresh(request, saved, is_stale)
    if request.method == "POST" and screen.table.opponent is Opponent.EXPERT:
        limits.spend(request, limits.Allowance.COACH)
    if screen.game.phase is Phase.MOVE:
        return _move(request, saved, screen)
    if request.method == "POST" and (table := _acted(screen, request.POST.get("action", ""))):
        return _advance(request, saved, table)
    return _afresh(request, saved)


def _move(request: HttpRequest, saved: SavedGame, screen: Screen) -> HttpResponse:
    sitting = TurnSitting(request, saved, screen)
    if request.method == "POST" and sitting.attempt.is_judged:
        table = replace(screen.table, tripped=screen.table.tripped | sitting.broken)
        if sitting.attempt.is_solved and sitting.attempt.turn:
            return _advance(request, saved, table.played(sitting.attempt.turn.play, DICE))
        games.amend(saved, saving.dump(table))
    return _turn(request, sitting, {})


def _acted(screen: Screen, action: str) -> Table | None:
    """None for an action that is not on offer."""
    table = screen.table
    if action not in (button.action for button in screen.buttons):
        return None
    if action == ROLL:
        return table.rolled(DICE)
    if action == NEXT:
        return table.next_game(DICE)
    if action.startswith(NAME):
        return table.named(int(action.removeprefix(NAME)))
    return table.acted(Action(action), DICE)


def _advance(request: HttpRequest, saved: SavedGame, table: Table) -> HttpResponse:
    """If another request got there first, the dice thrown for this one are never shown."""
    is_stored = games.advance(saved, saving.dump(table), table.is_finished)
    if not getattr(request, "htmx", False):
        return redirect("game", saved.id)
    saved.refresh_from_db()
    return _afresh(request, saved, is_stale=not is_stored)


def _afresh(request: HttpRequest, saved: SavedGame, is_stale: bool = False) -> HttpResponse:
    """The game as it is stored, whatever steps the request holds."""
    screen = _screen(request, saved)
    context = {"screen": screen, "turn": saved.turn, "is_stale": is_stale, "is_news": True}
    if screen.game.phase is Phase.MOVE:
        return _turn(request, TurnSitting(request, saved, screen, QueryDict()), context)
    context["template"] = "play/_between.html"
    return respond(request, "play/page.html", "play/_fragment.html", context, request.path)


def _turn(request: HttpRequest, sitting: TurnSitting, context: dict[str, Any]) -> HttpResponse:
    screen, turn = sitting.screen, sitting.turn
    context |= {
        "screen": screen,
        "template": sitting.template,
        "has_expert": legal_plays.has_expert(turn),
    }
    if "show" in request.GET:
        board = screen.view.scene(turn.start, turn.roll, screen.home_left)
        context["listing"] = legal_plays.listing(request, turn, board, screen.stakes)
    return sitting.respond("play/page.html", "play/_fragment.html", context)


def _screen(request: HttpRequest, saved: SavedGame) -> Screen:
    return Screen(saving.load(saved.state), visitor.home_left(request))
