"""The Practice page, and puzzles one at a time: on the site, or in a frame on another."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.course import Standing
from tutorial.engine import Rule
from tutorial.exercises.grading import Mode, grade
from tutorial.practice.addresses import from_fields, listed
from tutorial.practice.bank import LEVELS
from tutorial.practice.rounds import Kind, Round, read_set
from tutorial.practice.themes import theme_of, themes
from tutorial.progress.memory import REVIEWED_RULES
from tutorial.web.common import visitor
from tutorial.web.common.middleware import may_be_framed
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.exercise.panel import read_state, render_panel
from tutorial.web.progress.standing import Today

from . import daily, keeping, presenters, rounds
from .results import question_address

_FIRST_THEMES = 6


@require_safe
@cache_control(private=True, no_cache=True)
def theme_list(request: HttpRequest) -> HttpResponse:
    today, listed_themes = Today(request), list(themes().values())
    run = keeping.unfinished(request, Kind.RUN) or Round(Kind.RUN, due=rounds.due_in_a_run(today))
    left_set = keeping.unfinished(request, Kind.SET)
    context = {
        "today": today,
        "daily": daily.Daily(request, today.date),
        "run": run,
        "places": rounds.places(run),
        "new_count": run.size - len(run.due),
        "best_streak": keeping.best_streak(request),
        "streak": keeping.unfinished(request, Kind.STREAK),
        "test": keeping.unfinished(request, Kind.TEST),
        "set": left_set,
        "set_address": question_address(left_set) if left_set else "",
        "first_themes": listed_themes[:_FIRST_THEMES],
        "other_themes": listed_themes[_FIRST_THEMES:],
        "chosen_level": presenters.level_of(request),
        "levels": LEVELS,
        "variant": Standing.VARIANT,
        "advice": Standing.ADVICE,
    }
    return render(request, "practice/themes.html", context)


@require_safe
@never_cache
def fresh_puzzle(request: HttpRequest, theme: str) -> HttpResponse:
    """With no `level`, one that suits the learner's rating."""
    if theme not in themes():
        raise Http404
    level, picker = presenters.level_of(request), presenters.picker(request)
    fitting = visitor.tally(request).rating.fitting_difficulty
    if (rule := request.GET.get("rule", "")) in REVIEWED_RULES:
        puzzle = picker.on_rule(Rule(rule), fitting)
        theme = theme_of(puzzle, theme)
    else:
        puzzle = picker.from_theme(theme, level, fitting)
    return redirect(presenters.puzzle_address(puzzle, theme, level))


@require_http_methods(["GET", "HEAD", "POST"])
@visitor.checks_for_cookies
@presenters.explains_broken_links
def puzzle_page(request: HtmxRequest) -> HttpResponse:
    puzzle = from_fields(request.GET.dict())
    exercise, known, level = puzzle.exercise(), themes(), presenters.level_of(request)
    theme = known.get(request.GET.get("theme", ""), known[theme_of(puzzle)])
    graded = grade(exercise, read_state(request, exercise), Mode.PRACTICE)
    saved = presenters.record_puzzle(request, puzzle, graded)
    identity = presenters.puzzle_fields(puzzle, theme.slug, level)
    context: dict[str, object] = {
        "theme": theme,
        "level": level,
        "title": theme.title,
        "projector": presenters.projector_address([puzzle], {"theme": theme.slug}),
        "next_address": reverse(
            "theme", args=[theme.slug], query={"level": level} if level else {}
        ),
    }
    if day := daily.day_of(request, puzzle):
        identity["day"] = day.isoformat()
        context |= {"title": gettext("Daily puzzle"), "day": day, "projector": ""}
        context["next_address"] = daily.result_address(day, graded.state.earned)
    panel = presenters.panel_of(request, puzzle, graded, identity, saved)
    context["why"] = presenters.why(puzzle, panel)
    return render_panel(panel, "practice/puzzle.html", "practice/_fragment.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@may_be_framed
@presenters.explains_broken_links
def embed(request: HtmxRequest) -> HttpResponse:
    """One puzzle or, with `puzzles`, a whole set, of which `number` is the one to show."""
    context: dict[str, object] = {"is_framed": True}
    if "puzzles" in request.GET:
        deck = read_set(request.GET["puzzles"])
        numbers = {str(number): number for number in range(1, len(deck) + 1)}
        number = numbers.get(request.GET.get("number", ""), 1)
        puzzle, identity = deck[number - 1], {"puzzles": listed(deck), "number": str(number)}
        context |= {"number": number, "total": len(deck)}
        context["on_the_site"] = reverse("round", query=Round(Kind.SET, deck).fields)
        if number < len(deck):
            context["next_address"] = reverse("embed", query=identity | {"number": str(number + 1)})
    else:
        puzzle = from_fields(request.GET.dict())
        identity = puzzle.fields
        context["on_the_site"] = reverse("puzzle", query=identity)
    exercise = puzzle.exercise()
    graded = grade(exercise, read_state(request, exercise), Mode.EMBED)
    panel = presenters.panel_of(request, puzzle, graded, identity, saved=None)
    return render_panel(panel, "practice/embed.html", "practice/_embedded.html", context)
