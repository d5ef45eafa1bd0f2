"""The themes, one puzzle, and runs of puzzles: a set, the rules test and review."""

from collections.abc import Sequence
from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.course import Standing, course, rule_entry
from tutorial.engine import Rule
from tutorial.exercises.grading import Mode, grade
from tutorial.practice import serving
from tutorial.practice.addresses import from_fields
from tutorial.practice.bank import LEVELS
from tutorial.practice.puzzle import Puzzle
from tutorial.practice.rounds import Kind, Round, RoundResult
from tutorial.practice.themes import MIXED, theme_of, themes
from tutorial.progress.memory import REVIEWED_RULES, remember, review_round
from tutorial.web.common import visitor
from tutorial.web.common.middleware import may_be_framed
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.exercise.panel import read_state, render_panel
from tutorial.web.exercise.recording import record

from . import presenters

_TITLES = {
    Kind.SET: gettext_lazy("Set of puzzles"),
    Kind.TEST: gettext_lazy("Rules test"),
    Kind.REVIEW: gettext_lazy("Review"),
}
#: Where a theme's picture does not have the theme's own name.
_PICTURES = {
    "blocked": "blocked-points",
    "entry": "entering",
    "bear-off": "bearing-off",
    "scoring": "winning",
}


@require_safe
@cache_control(private=True, no_cache=True)
def theme_list(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    memories = remember(visitor.history(request)).values()
    context = {
        "themes": [(each, _PICTURES.get(each.slug, each.slug)) for each in themes().values()],
        "chosen_level": presenters.level_of(request) or LEVELS[0],
        "levels": LEVELS,
        "variant": Standing.VARIANT,
        "today": now.date(),
        "due": sum(memory.is_due(now) for memory in memories),
    }
    return render(request, "practice/themes.html", context)


@require_safe
@never_cache
def fresh_puzzle(request: HttpRequest, theme: str) -> HttpResponse:
    if theme not in themes():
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
@presenters.explains_broken_links
def puzzle_page(request: HtmxRequest) -> HttpResponse:
    puzzle = from_fields(request.GET.dict())
    exercise, known, level = puzzle.exercise(), themes(), presenters.level_of(request)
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
@presenters.explains_broken_links
def embed(request: HtmxRequest) -> HttpResponse:
    puzzle = from_fields(request.GET.dict())
    exercise = puzzle.exercise()
    graded = grade(exercise, read_state(request, exercise), Mode.EMBED)
    panel = presenters.panel_of(request, puzzle, graded, puzzle.fields, saved=None)
    context = {"on_the_site": reverse("puzzle", query=puzzle.fields), "is_framed": True}
    return render_panel(panel, "practice/embed.html", "practice/_embedded.html", context)


@require_safe
@never_cache
def new_test(request: HttpRequest) -> HttpResponse:
    return _begin(request, Kind.TEST, serving.a_test(Random()))


@require_safe
@never_cache
def new_set(request: HttpRequest) -> HttpResponse:
    theme = request.GET.get("theme", MIXED)
    if theme not in themes():
        raise Http404
    chosen = serving.a_set(theme, presenters.level_of(request), Random())
    return _begin(request, Kind.SET, chosen)


@require_safe
@never_cache
def new_review(request: HttpRequest) -> HttpResponse:
    answers = visitor.history(request)
    memories = remember(answers)
    planned = review_round(memories, timezone.now())
    if not planned:
        next_due = min((memory.due for memory in memories.values() if memory.due), default=None)
        return render(request, "practice/nothing_due.html", {"next_due": next_due})
    wanted = [(each.rule, LEVELS[round(each.mastery * (len(LEVELS) - 1))]) for each in planned]
    seen = {answer.exercise for answer in answers}
    review = Round(Kind.REVIEW, tuple(serving.on_rules(wanted, Random(), seen)))
    return redirect(_question_address(review))


@require_http_methods(["GET", "HEAD", "POST"])
@visitor.checks_for_cookies
@presenters.explains_broken_links
def round_page(request: HtmxRequest) -> HttpResponse:
    query = request.GET
    run = Round.read(query.get("kind", ""), query.get("puzzles", ""), query.get("marks", ""))
    context: dict[str, object] = {"run": run, "title": _TITLES[run.kind]}
    if run.current and (run.marks or "begun" in query):
        return _question(request, run, run.current, context)
    context["projector"] = presenters.projector_address(run.puzzles)
    context["share"] = request.build_absolute_uri(reverse("round", query=run.afresh().fields))
    if run.current:
        return render(request, "practice/start.html", context | {"start": _question_address(run)})
    return render(request, "practice/summary.html", context | _summary(run))


def _begin(request: HttpRequest, kind: Kind, chosen: Sequence[Puzzle]) -> HttpResponse:
    """A teacher asks with `share`, and gets the link and its QR code unfolded."""
    share = {"share": "1"} if "share" in request.GET else {}
    return redirect(reverse("round", query=Round(kind, tuple(chosen)).fields | share))


def _question_address(run: Round) -> str:
    return reverse("round", query=run.begun_fields)


def _question(
    request: HtmxRequest, run: Round, puzzle: Puzzle, context: dict[str, object]
) -> HttpResponse:
    exercise, mode = puzzle.exercise(), Mode.TEST if run.kind is Kind.TEST else Mode.PRACTICE
    graded = grade(exercise, read_state(request, exercise), mode)
    saved = record(request, puzzle.key, graded) if request.method == "POST" else None
    panel = presenters.panel_of(request, puzzle, graded, run.begun_fields, saved)
    context |= {
        "number": len(run.marks) + 1,
        "why": presenters.why(puzzle, panel) if mode.offers_help or graded.is_over else None,
        "next_address": _question_address(run.marked(RoundResult.of(graded))),
    }
    return render_panel(panel, "practice/question.html", "practice/_fragment.html", context)


def _summary(run: Round) -> dict[str, object]:
    entries = [(rule_entry(rule), results) for rule, results in run.by_rule().items()]
    return {
        "share_right": run.score / len(run.puzzles),
        "rules": [
            (entry, course().lessons[entry.lesson], results, sum(results))
            for entry, results in entries
        ],
        "questions": [
            (presenters.puzzle_address(puzzle, MIXED), mark.is_right)
            for puzzle, mark in zip(run.puzzles, run.marks, strict=True)
        ],
    }
