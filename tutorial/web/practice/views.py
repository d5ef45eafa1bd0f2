"""The themes, and one puzzle."""

from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.course import Standing
from tutorial.engine import NotationError, Rule
from tutorial.exercises.grading import Mode, grade
from tutorial.practice import serving
from tutorial.practice.addresses import from_fields
from tutorial.practice.bank import LEVELS
from tutorial.practice.themes import MIXED, theme_of
from tutorial.practice.themes import themes as all_themes
from tutorial.progress.memory import REVIEWED_RULES, remember
from tutorial.web.common import visitor
from tutorial.web.common.middleware import may_be_framed
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.exercise.panel import read_state, render_panel
from tutorial.web.exercise.recording import record

from . import presenters


@require_safe
@cache_control(private=True, no_cache=True)
def themes(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    memories = remember(visitor.history(request)).values()
    context = {
        "themes": all_themes().values(),
        "levels": LEVELS,
        "variant": Standing.VARIANT,
        "today": now.date(),
        "due": sum(memory.is_due(now) for memory in memories),
    }
    return render(request, "practice/themes.html", context)


@require_safe
@never_cache
def fresh_puzzle(request: HttpRequest, theme: str) -> HttpResponse:
    if theme not in all_themes():
        raise Http404
    level, seen = presenters.level_of(request), visitor.answered(request)
    if (rule := request.GET.get("rule", "")) in REVIEWED_RULES:
        puzzle = serving.on_rule(Rule(rule), level or LEVELS[0], Random(), seen)
        theme = theme_of(puzzle, theme)
    else:
        puzzle = serving.from_theme(theme, level, Random(), seen)
    return redirect(presenters.puzzle_address(puzzle, theme, level))


@require_safe
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    return redirect(presenters.puzzle_address(serving.of_the_day(timezone.now().date()), MIXED))


@require_http_methods(["GET", "HEAD", "POST"])
@visitor.checks_for_cookies
def puzzle_page(request: HtmxRequest) -> HttpResponse:
    try:
        puzzle = from_fields(request.GET.dict())
    except NotationError as error:
        return presenters.broken_link(request, error)
    exercise, known, level = puzzle.exercise(), all_themes(), presenters.level_of(request)
    theme = known.get(request.GET.get("theme", ""), known[theme_of(puzzle)])
    graded = grade(exercise, read_state(request, exercise), Mode.PRACTICE)
    saved = record(request, puzzle.key, graded) if request.method == "POST" else None
    identity = presenters.puzzle_fields(puzzle, theme.slug, level)
    panel = presenters.panel_of(request, puzzle, graded, identity, saved)
    is_daily = theme.slug == MIXED and puzzle == serving.of_the_day(timezone.now().date())
    context = {
        "theme": theme,
        "level": level,
        "title": gettext("Puzzle of the day") if is_daily else theme.title,
        "projector": reverse("projector", query=puzzle.fields),
        "why": presenters.why(puzzle, panel),
        "next_address": reverse(
            "theme", args=[theme.slug], query={"level": level} if level else {}
        ),
    }
    return render_panel(panel, "practice/puzzle.html", "practice/_fragment.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@may_be_framed
def embed(request: HtmxRequest) -> HttpResponse:
    try:
        puzzle = from_fields(request.GET.dict())
    except NotationError as error:
        return presenters.broken_link(request, error, "practice/broken_embed.html")
    exercise = puzzle.exercise()
    graded = grade(exercise, read_state(request, exercise), Mode.EMBED)
    panel = presenters.panel_of(request, puzzle, graded, puzzle.fields, saved=None)
    context = {"on_the_site": reverse("puzzle", query=puzzle.fields), "is_framed": True}
    return render_panel(panel, "practice/embed.html", "practice/_embedded.html", context)
