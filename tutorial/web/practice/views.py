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
from tutorial.engine import NotationError, Rule, Setting
from tutorial.practice import serving
from tutorial.practice.addresses import AnyPuzzle, from_fields
from tutorial.practice.bank import LEVELS
from tutorial.practice.puzzle import Puzzle
from tutorial.practice.themes import MIXED
from tutorial.practice.themes import themes as all_themes
from tutorial.progress.memory import REVIEWED_RULES, remember
from tutorial.web.common import visitor
from tutorial.web.common.board_links import Case
from tutorial.web.common.middleware import may_be_framed

from . import presenters
from .presenters import PuzzleSitting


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
        theme = puzzle.position.variant if puzzle.position.rules.own_rules else theme
    else:
        puzzle = serving.from_theme(theme, level, Random(), seen)
    return redirect(presenters.puzzle_address(puzzle, theme, level))


@require_safe
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    return redirect(presenters.puzzle_address(serving.of_the_day(timezone.now().date()), MIXED))


@require_http_methods(["GET", "HEAD", "POST"])
def puzzle_page(request: HttpRequest) -> HttpResponse:
    query = request.GET
    try:
        puzzle = from_fields(query.dict())
    except NotationError as error:
        return presenters.broken_link(request, error)
    known = all_themes()
    fallback = known.get(puzzle.position.variant, known[MIXED])
    theme, level = known.get(query.get("theme", ""), fallback), presenters.level_of(request)
    identity = presenters.puzzle_fields(puzzle, theme.slug, level)
    sitting = PuzzleSitting(request, puzzle, identity)
    is_daily = theme.slug == MIXED and puzzle == serving.of_the_day(timezone.now().date())
    context = {
        "theme": theme,
        "level": level,
        "title": gettext("Puzzle of the day") if is_daily else theme.title,
        "projector": _projector(puzzle),
        "why": presenters.why(puzzle, sitting),
        "next_address": reverse(
            "theme", args=[theme.slug], query={"level": level} if level else {}
        ),
    }
    return sitting.respond("practice/puzzle.html", "practice/_fragment.html", context)


def _projector(puzzle: AnyPuzzle) -> str:
    """A code holds no cube or colours for a turn to play, but a case does."""
    if isinstance(puzzle, Puzzle) and puzzle.setting != Setting(puzzle.position, puzzle.roll):
        return Case(puzzle.setting, play=puzzle.fields.get("shown")).address("projector")
    return presenters.projector_address([puzzle])


class EmbeddedSitting(PuzzleSitting):
    template = "practice/_embedded.html"
    records = False


@require_http_methods(["GET", "HEAD", "POST"])
@may_be_framed
def embed(request: HttpRequest) -> HttpResponse:
    try:
        puzzle = from_fields(request.GET.dict())
    except NotationError as error:
        return presenters.broken_link(request, error, "practice/broken_embed.html")
    sitting = EmbeddedSitting(request, puzzle, puzzle.fields)
    context = {"on_the_site": reverse("puzzle", query=puzzle.fields), "is_framed": True}
    return sitting.respond("practice/embed.html", sitting.template, context)
