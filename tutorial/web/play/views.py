"""Playing a game: moving, rolling, the cube, resigning and the rematch."""

from dataclasses import replace
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from tutorial.engine import Rule, written
from tutorial.exercises.grading import Graded, Mode, grade
from tutorial.exercises.state import ExerciseState
from tutorial.exercises.turns import TurnController
from tutorial.play.notebook import Notebook, Refusal
from tutorial.play.table import NEXT, Opponent, Table
from tutorial.progress import games
from tutorial.web.common import legal_plays, limits, visitor
from tutorial.web.common.board_links import Fields
from tutorial.web.common.responses import HtmxRequest, respond
from tutorial.web.exercise.panel import Panel, read_state, render_panel
from tutorial.web.exercise.recording import Saved, record
from tutorial.wording import voice

from . import inviting, prompts
from .presenters import REMATCH, TablePresenter
from .seating import Seating, for_its_players, not_here

DICE = SystemRandom()


class GamePanel(Panel):
    @property
    def note_fields(self) -> Fields | None:
        """The review shows every refused move, so each is reported, with its steps."""
        is_a_tap = self.request.htmx and self.request.method == "GET" and not self.graded.reason
        if is_a_tap and self.attempt.fault and not self.attempt.is_judged:
            return self.state.fields | {"note": "1"}
        return super().note_fields


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def game_page(request: HtmxRequest, game_id: UUID) -> HttpResponse:
    seating = Seating.find(request, game_id)
    if seating is None:
        return inviting.invitation(request, game_id=game_id, dice=DICE)
    if seating.table.opponent is Opponent.IMPORTED:
        return redirect("game-review", game_id)
    if seating.is_awaiting_a_guest:
        return inviting.waiting_room(request, seating)
    table, action = seating.table, request.POST.get("action", "")
    if action in (REMATCH, NEXT) and table.is_finished and not seating.is_abandoned:
        return _rematch(request, seating)
    if request.GET.get("turn") != str(seating.stored.turn):
        is_stale = request.method == "POST" or "steps" in request.GET
        # Both players may press Next game, and the second has nothing to be told.
        return _afresh(request, seating, is_stale and action != NEXT)
    if request.method == "POST" and table.opponent is Opponent.EXPERT:
        limits.spend(request, limits.Allowance.COACH)
    if _presenter(request, seating).is_moving:
        with voice.naming(seating.named_players):
            return _move(request, seating)
    if action in seating.open_actions:
        return _advance(request, seating, table.acted(action, DICE))
    return _afresh(request, seating)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@for_its_players
def resign(request: HtmxRequest, seating: Seating) -> HttpResponse:
    table, offers = seating.table, {str(each): each for each in seating.resignations}
    points = offers.get(request.POST.get("points", ""))
    if points and request.GET.get("turn") == str(seating.stored.turn):
        return _advance(request, seating, table.resigned(seating.side, points, DICE))
    if not offers:
        return redirect("game", seating.stored.id)
    context = {
        "table": _presenter(request, seating),
        "name": seating.names.told(seating.side),
        "offers": [(each, _offer_in_words(table, each)) for each in offers.values()],
        "turn": seating.stored.turn,
        "is_stale": request.method == "POST",
    }
    return render(request, "play/resign.html", context)


def _offer_in_words(table: Table, base: int) -> str:
    points = table.game.stakes.worth(base)
    worth = ngettext("%(points)s point", "%(points)s points", points) % {"points": points}
    if table.game.position.rules.score_rule is not Rule.SCORE_SINGLE:
        return worth
    kinds = gettext("A single game"), gettext("A gammon"), gettext("A backgammon")
    return f"{kinds[base - 1]}: {worth}"


def _move(request: HtmxRequest, seating: Seating) -> HttpResponse:
    turn, saved = TurnController(seating.table.game.turn), None
    graded = grade(turn, read_state(request, turn), Mode.GAME)
    if request.method == "POST":
        saved = record(request, _key(seating), graded)
        table = replace(seating.table, notebook=_noted(seating.table, graded))
        if graded.attempt.is_solved and graded.attempt.turn:
            return _advance(request, seating, table.played(graded.attempt.turn.play, DICE))
        seating.keep(table.notebook)
    return _render_turn(request, seating, graded, saved, {})


def _noted(table: Table, graded: Graded) -> Notebook:
    notebook = table.notebook.having_tripped(table.number, graded.state.tripped)
    attempt = graded.attempt
    if attempt.fault is None or graded.reason:
        return notebook
    legs, when = written(attempt.judged), (table.number, len(table.records[-1].events))
    refusal = Refusal(*when, "", legs) if attempt.is_judged else Refusal(*when, legs, None)
    return notebook.with_refusal(refusal)


def _advance(request: HtmxRequest, seating: Seating, table: Table) -> HttpResponse:
    is_stored = seating.advance(table)
    if not request.htmx:
        return redirect("game", seating.stored.id)
    current = Seating.find(request, seating.stored.id)
    return _afresh(request, current, is_stale=not is_stored) if current else not_here(request)


def _rematch(request: HtmxRequest, seating: Seating) -> HttpResponse:
    """There is only one, whoever asks for it and however often."""
    stored, rematch = seating.stored, seating.rematch
    if rematch is None:
        limits.spend(request, limits.Allowance.NEW_GAMES)
        state = seating.state_of(seating.table.rematch(DICE))
        rematch = games.start_rematch(stored, state, seating.seats)
    address = reverse("game", args=[(rematch or stored).id])
    return HttpResponseClientRedirect(address) if request.htmx else redirect(address)


def _afresh(request: HtmxRequest, seating: Seating, is_stale: bool = False) -> HttpResponse:
    """The game as it is stored, whatever steps the request holds."""
    shown = _presenter(request, seating)
    context: dict[str, Any] = {"is_stale": is_stale, "is_news": True}
    with voice.naming(seating.named_players):
        if shown.is_moving:
            turn = TurnController(shown.game.turn)
            graded = grade(turn, ExerciseState(turn.input), Mode.GAME)
            return _render_turn(request, seating, graded, None, context)
        context |= {"table": shown, "turn": seating.stored.turn}
        return respond(request, "play/page.html", "play/_fragment.html", context, request.path)


def _render_turn(
    request: HtmxRequest,
    seating: Seating,
    graded: Graded,
    saved: Saved | None,
    context: dict[str, Any],
) -> HttpResponse:
    shown, turn = _presenter(request, seating), seating.table.game.turn
    identity = {"turn": str(seating.stored.turn)}
    panel = GamePanel(request, _key(seating), graded, shown.view, identity, saved)
    if panel.is_untouched:
        panel.scene = shown.with_their_arrows(panel.scene)
    # Against a friend who cannot see it, a program's advice would be unfair.
    has_expert = legal_plays.has_expert(turn) and not seating.has_a_distant_opponent
    context |= {
        "table": shown,
        "turn": seating.stored.turn,
        "prompt": prompts.dice_and_task(
            shown.game, seating.names.told(seating.side), graded.attempt.turn
        ),
        "has_expert": has_expert,
    }
    if "show" in request.GET:
        board = shown.view.scene(turn.start, turn.roll, shown.home_left)
        stakes = shown.stakes if has_expert else None
        context["listing"] = legal_plays.listing(request, turn, board, stakes)
        context["here"] = panel.address_with(panel.step_fields | {"show": "plays"})
    return render_panel(panel, "play/page.html", "play/_fragment.html", context)


def _key(seating: Seating) -> str:
    return f"game:{seating.stored.id}:{seating.stored.turn}"


def _presenter(request: HtmxRequest, seating: Seating) -> TablePresenter:
    return TablePresenter(seating, visitor.home_left(request), visitor.wants_dots(request))
