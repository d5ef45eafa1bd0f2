"""The pages on either side of a round's questions: its start, and its result."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy

from tutorial.course import Lesson, RuleEntry, course, rule_entry
from tutorial.practice.addresses import listed
from tutorial.practice.rounds import Kind, Round, new_sitting
from tutorial.web.common.passing_on import for_other_devices
from tutorial.web.progress.standing import Today

from . import keeping, presenters

TITLES = {
    Kind.SET: gettext_lazy("Set of puzzles"),
    Kind.TEST: gettext_lazy("Rules test"),
    Kind.REVIEW: gettext_lazy("Review"),
    Kind.RUN: gettext_lazy("Run of ten"),
    Kind.STREAK: gettext_lazy("Streak"),
}


class RuleResult(NamedTuple):
    entry: RuleEntry
    lesson: Lesson
    results: list[bool]
    right: int
    #: Whether the learner has still to make up for a miss, here or elsewhere.
    is_flagged: bool


def question_address(run: Round) -> str:
    """Of the question that is open or, at the end, of the result."""
    return reverse("round", query=run.begun_fields)


def start(request: HttpRequest, run: Round) -> HttpResponse:
    """`run` has marks if this learner has begun it before."""
    context = {"start": question_address(run), "number": len(run.marks) + 1}
    return render(request, "practice/start.html", _common(request, run) | context)


def summary(request: HttpRequest, run: Round) -> HttpResponse:
    today = Today(request)
    rules = _by_rule(run, today)
    context = {
        "today": today,
        "share_right": run.score / len(run.marks),
        "rules": rules,
        "questions": [
            (reverse("round", query=run.fields | {"see": str(number)}), mark.is_right)
            for number, mark in enumerate(run.marks, 1)
        ],
    }
    if run.kind is Kind.STREAK:
        context["best"] = keeping.best_streak(request)
    return render(request, "practice/summary.html", _common(request, run) | context)


def _by_rule(run: Round, today: Today) -> list[RuleResult]:
    """What is flagged comes from the same memory as review, for anyone who has one."""
    found = []
    for rule, results in run.by_rule().items():
        entry, memory = rule_entry(rule), today.tally.memories.get(rule)
        is_flagged = memory.passes_owed > 0 if memory else not all(results)
        lesson = course().lessons[entry.lesson]
        found.append(RuleResult(entry, lesson, results, sum(results), is_flagged))
    return sorted(found, key=lambda each: not each.is_flagged)


def _common(request: HttpRequest, run: Round) -> dict[str, object]:
    context: dict[str, object] = {"run": run, "title": TITLES[run.kind]}
    if not run.kind.is_for_sharing:
        return context
    deck = {"puzzles": listed(run.puzzles)}
    return context | {
        "again": question_address(run.afresh(new_sitting())),
        "share": for_other_devices(request, reverse("round", query=run.afresh().fields)),
        "projector": presenters.projector_address(run.puzzles, {"kind": run.kind}),
        "worksheet": reverse("worksheet", query=deck | {"kind": run.kind}),
        "embed_code": presenters.embed_code(request, deck),
    }
