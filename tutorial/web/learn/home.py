"""The home page: a board to try for a newcomer, and the next step for someone who comes back."""

from dataclasses import replace

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext, pgettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods

from tutorial.course import View
from tutorial.diagram import Arrow, Callout
from tutorial.engine import Position, Roll
from tutorial.exercises import PlayExercise
from tutorial.exercises.grading import Mode, grade
from tutorial.web.common import visitor
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.exercise.panel import Panel, read_state, render_panel
from tutorial.web.practice.daily import Daily
from tutorial.web.progress.standing import Today

from .course_progress import CourseProgress

_SUGGESTED = Arrow(13, 8)


@require_http_methods(["GET", "HEAD", "POST"])
@cache_control(private=True, no_cache=True)
def home(request: HtmxRequest) -> HttpResponse:
    exercise = _first_turn()
    state = read_state(request, exercise)
    is_trying = request.htmx or state.fields
    if not is_trying and (today := Today(request)).tally.has_answers:
        return _welcome_back(request, today)
    panel = Panel(request, "home", grade(exercise, state, Mode.EMBED), View(guided=True))
    if panel.is_untouched:
        words = pgettext("label on the board", "Move me")
        callout = Callout(_SUGGESTED.origin, words, is_wrong=False)
        panel.scene = replace(panel.scene, arrows=(_SUGGESTED,), callout=callout)
    context: dict[str, object] = {}
    if not request.htmx or panel.graded.is_over:
        progress = CourseProgress("")
        context = {"progress": progress, "next_address": progress.quick.stops[0].address}
    return render_panel(panel, "learn/home.html", "learn/_first_turn.html", context)


def _first_turn() -> PlayExercise:
    return PlayExercise(
        id="first-turn",
        position=Position.start(),
        roll=Roll(5, 3),
        model="13/8 13/10",
        prompt=gettext(
            "You rolled 5 and 3. The light checkers are yours: tap one to see where it can go."
        ),
        hint=gettext("Tap a light checker. The blue dots show where it can land."),
        why=gettext("That is a whole turn of backgammon. The lessons go on from here."),
    )


def _welcome_back(request: HtmxRequest, today: Today) -> HttpResponse:
    context = {
        "progress": CourseProgress(visitor.token(request)),
        "today": today,
        "daily": Daily(request, today.date),
    }
    return render(request, "learn/welcome_back.html", context)
