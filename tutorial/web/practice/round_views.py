"""Runs of puzzles: a set, the rules test and review."""

from collections.abc import Sequence
from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.course import course, rule_entry
from tutorial.engine import NotationError
from tutorial.exercises.grading import Mode, grade
from tutorial.practice import serving
from tutorial.practice.bank import LEVELS
from tutorial.practice.puzzle import Puzzle
from tutorial.practice.rounds import Kind, Round, RoundResult
from tutorial.practice.themes import MIXED, themes
from tutorial.progress.memory import remember, review_round
from tutorial.web.common import visitor
from tutorial.web.common.board_links import Fields
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.exercise.panel import read_state, render_panel
from tutorial.web.exercise.recording import record

from . import presenters


@require_safe
@never_cache
def new_test(request: HttpRequest) -> HttpResponse:
    return _begin(Kind.TEST, serving.a_test(Random()))


@require_safe
@never_cache
def new_set(request: HttpRequest) -> HttpResponse:
    theme = request.GET.get("theme", MIXED)
    if theme not in themes():
        raise Http404
    return _begin(Kind.SET, serving.a_set(theme, presenters.level_of(request), Random()))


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
def round_page(request: HtmxRequest) -> HttpResponse:
    query = request.GET
    try:
        run = Round.read(query.get("kind", ""), query.get("puzzles", ""), query.get("marks", ""))
    except NotationError as error:
        return presenters.broken_link(request, error)
    context: dict[str, object] = {"run": run, "title": _title(run.kind)}
    if run.current and (run.marks or "begun" in query):
        return _question(request, run, run.current, context)
    context["projector"] = presenters.projector_address(run.puzzles)
    context["share"] = request.build_absolute_uri(reverse("round", query=run.afresh().fields))
    if run.current:
        return render(request, "practice/start.html", context | {"start": _question_address(run)})
    return render(request, "practice/summary.html", context | _summary(run))


def _begin(kind: Kind, chosen: Sequence[Puzzle]) -> HttpResponse:
    return redirect(reverse("round", query=Round(kind, tuple(chosen)).fields))


def _question_fields(run: Round) -> Fields:
    return run.fields if run.marks else run.fields | {"begun": "1"}


def _question_address(run: Round) -> str:
    return reverse("round", query=_question_fields(run))


def _question(
    request: HtmxRequest, run: Round, puzzle: Puzzle, context: dict[str, object]
) -> HttpResponse:
    exercise, mode = puzzle.exercise(), Mode.TEST if run.kind is Kind.TEST else Mode.PRACTICE
    graded = grade(exercise, read_state(request, exercise), mode)
    saved = record(request, puzzle.key, graded) if request.method == "POST" else None
    panel = presenters.panel_of(request, puzzle, graded, _question_fields(run), saved)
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


def _title(kind: Kind) -> str:
    return {
        Kind.SET: gettext("Set of puzzles"),
        Kind.TEST: gettext("Rules test"),
        Kind.REVIEW: gettext("Review"),
    }[kind]
