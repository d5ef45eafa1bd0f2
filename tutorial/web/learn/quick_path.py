"""How the quick path ends: a coached game, a finish, and the card for a real board."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.engine import written
from tutorial.exercises.grading import Mode, grade
from tutorial.play.coached import TURNS, CoachedGame
from tutorial.play.events import Played
from tutorial.web.common import visitor
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.exercise.panel import Panel, read_state, render_panel
from tutorial.web.exercise.recording import record

from . import coaching
from .course_progress import COACHED_GAME_WON, CourseProgress
from .demonstrations import scene_of

#: Between the learner's plays, in the address.
_AND_THEN = "~"


@require_http_methods(["GET", "HEAD", "POST"])
@visitor.checks_for_cookies
def coached_game(request: HtmxRequest) -> HttpResponse:
    game = CoachedGame.after_all(request.GET.get("plays", "").split(_AND_THEN)[:TURNS])
    if game.is_won:
        return redirect("quick-finish")
    context: dict[str, object] = {"turns": range(TURNS), "played": len(game.plays)}
    if game.reply and "their-turn" in request.GET:
        return _their_turn(request, game, game.reply, context)
    exercise = coaching.exercise_of(game)
    graded, key = grade(exercise, read_state(request, exercise), Mode.LESSON), _key(game)
    context["advice"] = coaching.advice(game)
    if graded.is_over and (turn := graded.attempt.turn):
        after = game.after(turn.play)
        graded = replace(graded, attempt=graded.attempt.telling(coaching.praise(turn)))
        context["next_address"] = _address_after(after)
        key = COACHED_GAME_WON if after.is_won else key
    saved = record(request, key, graded) if request.method == "POST" else None
    panel = Panel(request, _key(game), graded, coaching.VIEW, _fields(game), saved)
    return render_panel(panel, "learn/coached.html", "learn/_coached_turn.html", context)


def _their_turn(
    request: HtmxRequest, game: CoachedGame, reply: Played, context: dict[str, object]
) -> HttpResponse:
    frame = coaching.frame_of(reply)
    context |= {
        "frame": frame,
        "scene": scene_of(frame, visitor.home_left(request)),
        "next_address": reverse("coached-game", query=_fields(game)),
    }
    return render(request, "learn/coached.html", context)


def _key(game: CoachedGame) -> str:
    return f"coached:{len(game.plays) + 1}"


def _fields(game: CoachedGame) -> dict[str, str]:
    return {"plays": _AND_THEN.join(written(play.legs) for play in game.plays)}


def _address_after(game: CoachedGame) -> str:
    if game.is_won:
        return reverse("quick-finish")
    return reverse("coached-game", query=_fields(game) | {"their-turn": "1"})


@require_safe
@cache_control(private=True, no_cache=True)
def finish(request: HttpRequest) -> HttpResponse:
    """It may be reached by skipping, so it says how much is really solved."""
    context = {"stretch": CourseProgress(visitor.token(request)).quick}
    return render(request, "learn/quick_finish.html", context)
