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
from tutorial.engine import NotationError, Rule
from tutorial.exercises import Tone
from tutorial.practice import serving
from tutorial.practice.addresses import AnyPuzzle
from tutorial.practice.bank import LEVELS
from tutorial.practice.rounds import Kind, Mark, Round
from tutorial.practice.themes import MIXED, themes
from tutorial.progress.memory import remember, review_round
from tutorial.web.common import visitor
from tutorial.web.common.board_links import Fields

from . import presenters
from .presenters import PuzzleSitting


class RoundSitting(PuzzleSitting):
    @property
    def state(self) -> Fields:
        """A reload or a change of language must not wipe out a mistake that decides the mark."""
        return super().state | self.history

    @property
    def history(self) -> Fields:
        return super().history | ({"earned": "1"} if self._is_earned else {})

    @property
    def _is_earned(self) -> bool:
        """Once the first try was right, the learner may ask for help or try other answers."""
        is_flawless = self.attempt.is_solved and not self.tripped and not self.form.was_helped
        return is_flawless or self.form.is_on("earned")

    @property
    def mark(self) -> Mark:
        trained = self.exercise.rule or Rule.MUST_PLAY
        if self._is_earned or trained in self.tripped:
            return Mark(trained, self._is_earned)
        return Mark(min(self.tripped, default=trained), False)


class ExamSitting(RoundSitting):
    offers_help = offers_retry = False

    @property
    def is_over(self) -> bool:
        feedback = self.attempt.feedback
        is_slip = feedback and feedback.tone is Tone.ILLEGAL and feedback.rule is Rule.STEP
        return self.attempt.is_judged and not is_slip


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
def round_page(request: HttpRequest) -> HttpResponse:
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


def _begin(kind: Kind, chosen: Sequence[AnyPuzzle]) -> HttpResponse:
    return redirect(reverse("round", query=Round(kind, tuple(chosen)).fields))


def _question_fields(run: Round) -> Fields:
    return run.fields if run.marks else run.fields | {"begun": "1"}


def _question_address(run: Round) -> str:
    return reverse("round", query=_question_fields(run))


def _question(
    request: HttpRequest, run: Round, puzzle: AnyPuzzle, context: dict[str, object]
) -> HttpResponse:
    kind = ExamSitting if run.kind is Kind.TEST else RoundSitting
    sitting = kind(request, puzzle, _question_fields(run))
    context |= {
        "number": len(run.marks) + 1,
        "why": presenters.why(puzzle, sitting) if sitting.offers_help or sitting.is_over else None,
        "next_address": _question_address(run.marked(sitting.mark)),
    }
    return sitting.respond("practice/question.html", "practice/_fragment.html", context)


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
