"""Rounds of puzzles: how each kind begins, and its questions. `results` has the other pages."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from tutorial.engine import Rule
from tutorial.exercises import Submission
from tutorial.exercises.grading import Graded, Mode, grade
from tutorial.exercises.state import ExerciseState
from tutorial.practice import serving
from tutorial.practice.bank import entry_of
from tutorial.practice.puzzle import Puzzle
from tutorial.practice.rounds import Kind, Mark, Round, new_sitting
from tutorial.practice.themes import MIXED, banked_theme, themes
from tutorial.progress.memory import review_round
from tutorial.progress.rating import Rating
from tutorial.web.common import visitor
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.exercise.panel import read_state, render_panel
from tutorial.web.exercise.recording import Saved
from tutorial.web.progress.standing import Today

from . import keeping, presenters, results
from .keeping import Kept
from .results import TITLES, question_address


def due_in_a_run(today: Today) -> tuple[Rule, ...]:
    """Each rule that is due has a place before any has two."""
    planned = review_round(today.due, today.now, size=None)
    turns = sorted(range(len(planned)), key=lambda n: planned[:n].count(planned[n]))
    return tuple(planned[n] for n in turns[: len(serving.REVIEW_PLACES)])


def places(run: Round) -> list[str]:
    """How to draw each question of a round: `done`, `missed`, `current` or not yet reached."""
    drawn = ["done" if mark.is_right else "missed" for mark in run.marks]
    return [*drawn, "current", *[""] * run.size][: run.size]


@require_safe
@never_cache
def new_run(request: HttpRequest) -> HttpResponse:
    run = keeping.unfinished(request, Kind.RUN)
    run = run or Round(Kind.RUN, sitting=new_sitting(), due=due_in_a_run(Today(request)))
    return redirect(question_address(_with_a_question(request, run)))


@require_safe
@never_cache
def new_streak(request: HttpRequest) -> HttpResponse:
    run = keeping.unfinished(request, Kind.STREAK) or Round(Kind.STREAK, sitting=new_sitting())
    return redirect(question_address(_with_a_question(request, run)))


@require_safe
@never_cache
def new_test(request: HttpRequest) -> HttpResponse:
    """A test that was left is offered again, unless a `new` one or one to `share` is asked for."""
    left = None if request.GET.keys() & {"new", "share"} else keeping.unfinished(request, Kind.TEST)
    run = left.afresh(left.sitting) if left else Round(Kind.TEST, tuple(serving.a_test(Random())))
    return _to_its_start(request, run)


@require_safe
@never_cache
def new_set(request: HttpRequest) -> HttpResponse:
    theme = request.GET.get("theme", MIXED)
    if theme not in themes():
        raise Http404
    chosen = serving.a_set(theme, presenters.level_of(request), Random())
    return _to_its_start(request, Round(Kind.SET, tuple(chosen)))


def _to_its_start(request: HttpRequest, run: Round) -> HttpResponse:
    """A teacher asks with `share`, and gets the link and its QR code unfolded."""
    share = {"share": "1"} if "share" in request.GET else {}
    return redirect(reverse("round", query=run.fields | share))


@require_safe
@never_cache
def new_review(request: HttpRequest) -> HttpResponse:
    today = Today(request)
    planned = review_round(today.due, today.now)
    if not planned:
        return render(request, "practice/nothing_due.html", {"today": today})
    chosen = presenters.picker(request).on_rules(planned, today.tally.rating.fitting_difficulty)
    return redirect(question_address(Round(Kind.REVIEW, tuple(chosen), sitting=new_sitting())))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@visitor.checks_for_cookies
@presenters.explains_broken_links
def round_page(request: HtmxRequest) -> HttpResponse:
    asked, query = Round.read(request.GET.dict()), request.GET
    # Moving a checker makes no query. Done looks the round up, so nothing counts twice.
    is_a_tap = request.htmx and request.method == "GET"
    kept = Kept(asked, {}) if is_a_tap else keeping.recall(request, asked)
    run, index = kept.run, len(asked.marks)
    if (number := query.get("see", "")) in map(str, range(1, len(run.marks) + 1)):
        return _seen_again(request, run, int(number) - 1)
    if run.is_finished and index >= len(run.marks):
        return results.summary(request, run)
    if not (asked.marks or asked.kind.adapts or "begun" in query):
        return results.start(request, run)
    if asked.current is None or asked.current != run.puzzles[index]:
        address = question_address(_with_a_question(request, run))
        return HttpResponseClientRedirect(address) if request.htmx else redirect(address)
    if index < len(run.marks):
        return _answered(request, asked, run)
    return _open_question(request, kept, asked.current)


def _with_a_question(request: HttpRequest, run: Round) -> Round:
    """The picking is seeded, so a reload or another device gets the same puzzle."""
    if run.current or run.is_finished:
        return run
    picker = presenters.picker(request, seed=f"{run.sitting} {len(run.puzzles)}")
    return run.followed_by(picker.next_in(run, _rating(request, run).fitting_difficulty))


def _rating(request: HttpRequest, run: Round) -> Rating:
    """With nothing stored, the run's own answers are all that there is to go by."""
    rating = visitor.tally(request).rating
    if rating.puzzles:
        return rating
    for entry, mark in zip(map(entry_of, run.puzzles), run.marks, strict=False):
        rating = rating.after(entry.difficulty, mark.is_right) if entry else rating
    return rating


def _open_question(request: HtmxRequest, kept: Kept, puzzle: Puzzle) -> HttpResponse:
    run, exercise = kept.run, puzzle.exercise()
    state = read_state(request, exercise).after(ExerciseState.read(kept.pending, exercise))
    graded = grade(exercise, state, run.kind.mode)
    saved = presenters.record_puzzle(request, puzzle, graded)
    onward = run.marked(Mark.of(graded))
    if saved and saved.token:
        keeping.keep(saved.token, run, onward if graded.is_over else run, graded.state)
    # A miss that was put right must not look like a success.
    is_put_right = graded.attempt.is_solved and not graded.state.earned
    context = {
        "next_address": question_address(onward),
        "counted": is_put_right and onward.marks[-1],
    }
    return _render(request, run, len(run.marks), graded, run.begun_fields, context, saved)


def _answered(request: HtmxRequest, asked: Round, run: Round) -> HttpResponse:
    """After Back, or on a page left open. Where there is help, it may be tried again for fun."""
    index = len(asked.marks)
    exercise, mode = run.puzzles[index].exercise(), run.kind.mode
    state = read_state(request, exercise)
    if mode.takes_one_answer or not state.fields:
        state = _as_answered(run, index, state)
    context = {"next_address": question_address(run), "counted": run.marks[index]}
    return _render(request, run, index, grade(exercise, state, mode), asked.begun_fields, context)


def _seen_again(request: HtmxRequest, run: Round, index: int) -> HttpResponse:
    exercise = run.puzzles[index].exercise()
    graded = grade(exercise, _as_answered(run, index, read_state(request, exercise)), Mode.TEST)
    context = {"next_address": question_address(run), "counted": run.marks[index]}
    return _render(request, run, index, graded, run.fields | {"see": str(index + 1)}, context)


def _as_answered(run: Round, index: int, sent: ExerciseState) -> ExerciseState:
    """The learner's answer or, in a link that did not keep it, the solution."""
    answer = run.marks[index].answer
    answer = run.puzzles[index].exercise().solution if answer is None else answer
    return ExerciseState(sent.input, Submission(answer=answer, why=sent.submission.why))


def _render(
    request: HtmxRequest,
    run: Round,
    index: int,
    graded: Graded,
    identity: dict[str, str],
    context: Mapping[str, object],
    saved: Saved | None = None,
) -> HttpResponse:
    puzzle = run.puzzles[index]
    panel = presenters.panel_of(request, puzzle, graded, identity, saved)
    is_explained = graded.mode.offers_help or graded.is_over
    shown = {
        **context,
        "run": run,
        "title": TITLES[run.kind],
        "number": index + 1,
        "places": places(replace(run, marks=run.marks[:index])),
        "theme": banked_theme(puzzle) if run.kind is Kind.RUN else None,
        "why": presenters.why(puzzle, panel) if is_explained else None,
    }
    return render_panel(panel, "practice/question.html", "practice/_fragment.html", shown)
