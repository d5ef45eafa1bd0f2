"""What the pages with a puzzle share: its address, and the explanation after an answer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from tutorial.course import Lesson, RuleEntry, View, course, rule_entry
from tutorial.engine import NotationError, read_play
from tutorial.engine.formats.setting_fields import ParameterError
from tutorial.practice.addresses import AnyPuzzle, exercise_of, listed
from tutorial.practice.bank import LEVELS, MOST_PLAYS
from tutorial.practice.puzzle import duty
from tutorial.practice.quiz import Quiz
from tutorial.practice.quiz_exercises import shown_stakes
from tutorial.web.common.board_links import Case, Fields
from tutorial.web.common.legal_plays import Pictured, pictured
from tutorial.web.exercise.panel import Sitting
from tutorial.wording.explanations import explain
from tutorial.wording.unreadable import unclear


def level_of(request: HttpRequest) -> int | None:
    return {str(level): level for level in LEVELS}.get(request.GET.get("level", ""))


def puzzle_fields(puzzle: AnyPuzzle, theme: str, level: int | None = None) -> dict[str, str]:
    return {"theme": theme} | puzzle.fields | ({"level": str(level)} if level else {})


def puzzle_address(puzzle: AnyPuzzle, theme: str, level: int | None = None) -> str:
    return reverse("puzzle", query=puzzle_fields(puzzle, theme, level))


def projector_address(deck: Iterable[AnyPuzzle]) -> str:
    return reverse("projector", query={"puzzles": listed(deck), "slide": "1"})


def view_of(puzzle: AnyPuzzle) -> View:
    view = Case(puzzle.setting).view
    return replace(view, stakes=shown_stakes(puzzle)) if isinstance(puzzle, Quiz) else view


class PuzzleSitting(Sitting):
    def __init__(self, request: HttpRequest, puzzle: AnyPuzzle, identity: Fields) -> None:
        self.puzzle = puzzle
        super().__init__(request, exercise_of(puzzle), view_of(puzzle), puzzle.key, identity)

    @property
    def case(self) -> Case:
        return Case(self.puzzle.setting)


def broken_link(
    request: HttpRequest, error: NotationError, template: str = "practice/broken_link.html"
) -> HttpResponse:
    cause = unclear(error.error if isinstance(error, ParameterError) else error).text
    cause = cause if error.fragment else ""
    return render(request, template, {"cause": cause}, status=400)


class Why(NamedTuple):
    answer: str
    rule: RuleEntry
    lesson: Lesson
    plays: Sequence[Pictured] = ()
    unshown: int = 0


def why(puzzle: AnyPuzzle, sitting: Sitting) -> Why | None:
    if not sitting.attempt.is_judged:
        return None
    entry = sitting.rule_entry or rule_entry(sitting.exercise.rule or "")
    lesson = course().lessons[entry.lesson]
    if isinstance(puzzle, Quiz):
        return Why(sitting.exercise.why, entry, lesson)
    case = puzzle.situation
    board = sitting.view.scene(puzzle.position, puzzle.roll, sitting.scene.home_left)
    plays = [pictured(board, play) for play in case.plays[:MOST_PLAYS]]
    fault = None if puzzle.shown is None else case.turn.judge_legs(read_play(puzzle.shown)).fault
    return Why(
        explain(fault) if fault else duty(case), entry, lesson, plays, len(case.plays) - len(plays)
    )
