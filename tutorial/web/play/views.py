"""Whole games: starting one, and playing it."""

from dataclasses import replace
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from tutorial.engine import Phase
from tutorial.exercises.grading import Mode, grade
from tutorial.exercises.state import ExerciseState
from tutorial.play import saving
from tutorial.play.table import Opponent, Table
from tutorial.progress import games
from tutorial.progress.models import SavedGame
from tutorial.web.common import legal_plays, limits, visitor
from tutorial.web.common.responses import HtmxRequest, respond
from tutorial.web.exercise.panel import Panel, read_state, render_panel
from tutorial.web.exercise.recording import record

from .forms import NewGameForm
from .presenters import TablePresenter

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
        "unfinished": [(each, _presenter(request, each)) for each in unfinished],
    }
    return render(request, "play/lobby.html", context, status=400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def game_page(request: HtmxRequest, game_id: UUID) -> HttpResponse:
    stored = games.find(visitor.token(request), game_id)
    if stored is None and request.htmx:
        return HttpResponseClientRefresh()
    if stored is None:
        return render(request, "play/not_yours.html", status=404)
    if request.GET.get("turn") != str(stored.turn):
        return _afresh(request, stored, is_stale=request.method == "POST" or "steps" in request.GET)
    shown = _presenter(request, stored)
    table, action = shown.table, request.POST.get("action", "")
    if request.method == "POST" and table.opponent is Opponent.EXPERT:
        limits.spend(request, limits.Allowance.COACH)
    if table.game.phase is Phase.MOVE:
        return _move(request, stored, shown)
    if action in table.open_actions:
        return _advance(request, stored, table.acted(action, DICE))
    return _afresh(request, stored)


def _move(request: HtmxRequest, stored: SavedGame, shown: TablePresenter) -> HttpResponse:
    turn, saved = shown.turn, None
    graded = grade(turn, read_state(request, turn), Mode.GAME)
    if request.method == "POST":
        saved = record(request, _key(stored), graded)
        table = replace(shown.table, tripped=shown.table.tripped | graded.state.tripped)
        if graded.attempt.is_solved and graded.attempt.turn:
            return _advance(request, stored, table.played(graded.attempt.turn.play, DICE))
        games.amend(stored, saving.dump(table))
    panel = Panel(request, _key(stored), graded, shown.view, {"turn": str(stored.turn)}, saved)
    return _render_turn(panel, shown, {})


def _advance(request: HtmxRequest, stored: SavedGame, table: Table) -> HttpResponse:
    """If another request got there first, the dice thrown for this one are never shown."""
    is_stored = games.advance(stored, saving.dump(table), table.is_finished)
    if not request.htmx:
        return redirect("game", stored.id)
    stored.refresh_from_db()
    return _afresh(request, stored, is_stale=not is_stored)


def _afresh(request: HtmxRequest, stored: SavedGame, is_stale: bool = False) -> HttpResponse:
    """The game as it is stored, whatever steps the request holds."""
    shown = _presenter(request, stored)
    context: dict[str, Any] = {"is_stale": is_stale, "is_news": True}
    if shown.game.phase is Phase.MOVE:
        graded = grade(shown.turn, ExerciseState(shown.turn.input), Mode.GAME)
        panel = Panel(request, _key(stored), graded, shown.view, {"turn": str(stored.turn)})
        return _render_turn(panel, shown, context)
    context |= {"table": shown, "turn": stored.turn}
    return respond(request, "play/page.html", "play/_fragment.html", context, request.path)


def _render_turn(panel: Panel, shown: TablePresenter, context: dict[str, Any]) -> HttpResponse:
    request, turn = panel.request, shown.game.turn
    if panel.is_untouched:
        panel.scene = shown.with_their_arrows(panel.scene)
    context |= {"table": shown, "has_expert": legal_plays.has_expert(turn)}
    if "show" in request.GET:
        board = shown.view.scene(turn.start, turn.roll, shown.home_left)
        context["listing"] = legal_plays.listing(request, turn, board, shown.stakes)
        context["here"] = panel.address_with(panel.step_fields | {"show": "plays"})
    return render_panel(panel, "play/page.html", "play/_fragment.html", context)


def _key(stored: SavedGame) -> str:
    return f"game:{stored.id}:{stored.turn}"


def _presenter(request: HttpRequest, stored: SavedGame) -> TablePresenter:
    return TablePresenter(saving.load(stored.state), visitor.home_left(request))
