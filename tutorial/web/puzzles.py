"""What the pages with a puzzle share: its address, and the explanation after an answer."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from tutorial.course import Lesson, RuleEntry, course, rule_entry
from tutorial.diagram import Arrow, Scene
from tutorial.engine import NotationError
from tutorial.exercises import words
from tutorial.exercises.unclear import unclear
from tutorial.practice.puzzle import Puzzle, duty
from tutorial.practice.shelf import LEVELS, MOST_PLAYS

from . import boards
from .sitting import Sitting


def level_of(request: HttpRequest) -> int | None:
    return {str(level): level for level in LEVELS}.get(request.GET.get("level", ""))


def puzzle_fields(puzzle: Puzzle, theme: str, level: int | None = None) -> dict[str, str]:
    fields = {"theme": theme, "position": str(puzzle.position), "roll": str(puzzle.roll)}
    if puzzle.shown is not None:
        fields["shown"] = puzzle.shown or "pass"
    return fields | ({"level": str(level)} if level else {})


def puzzle_address(puzzle: Puzzle, theme: str, level: int | None = None) -> str:
    return reverse("puzzle", query=puzzle_fields(puzzle, theme, level))


def broken_link(request: HttpRequest, error: NotationError) -> HttpResponse:
    cause = unclear(error).text if error.fragment else ""
    return render(request, "practice/broken_link.html", {"cause": cause}, status=400)


class Why(NamedTuple):
    duty: str
    rule: RuleEntry
    lesson: Lesson
    #: Each legal play as a picture and in words.
    plays: list[tuple[SafeString, str]]
    unshown: int


def why(puzzle: Puzzle, sitting: Sitting) -> Why | None:
    if not sitting.attempt.is_judged:
        return None
    case = puzzle.situation
    entry = sitting.rule_entry or rule_entry(sitting.exercise.rule or case.rule)
    plays = []
    for play in case.plays[:MOST_PLAYS]:
        legs = [(step.origin, step.target) for step in play.steps]
        arrows = tuple(Arrow(*leg) for leg in legs)
        scene = Scene(
            puzzle.position, puzzle.roll, home_left=sitting.scene.home_left, arrows=arrows
        )
        caption = gettext("Move %(moves)s.") % {"moves": words.moves(legs)}
        plays.append((boards.picture(scene), caption))
    unshown = len(case.plays) - len(plays)
    return Why(duty(case), entry, course().lessons[entry.lesson], plays, unshown)
