"""What the pages with a puzzle share: its address, and the explanation after an answer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial, wraps
from random import Random
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from tutorial.course import Lesson, RuleEntry, View, course, rule_entry
from tutorial.engine import NotationError
from tutorial.exercises.grading import Graded
from tutorial.practice.addresses import listed
from tutorial.practice.bank import LEVELS, MOST_PLAYS, entry_of
from tutorial.practice.puzzle import Puzzle
from tutorial.practice.serving import Picker
from tutorial.web.common import visitor
from tutorial.web.common.board_links import BoardLink, Fields
from tutorial.web.common.legal_plays import Pictured, pictured
from tutorial.web.common.passing_on import for_other_devices, frame_around
from tutorial.web.common.responses import Handler, HtmxRequest
from tutorial.web.exercise.panel import Panel
from tutorial.web.exercise.recording import Saved, record
from tutorial.wording.unreadable import unreadable


def level_of(request: HttpRequest) -> int | None:
    return {str(level): level for level in LEVELS}.get(request.GET.get("level", ""))


def puzzle_fields(puzzle: Puzzle, theme: str, level: int | None = None) -> dict[str, str]:
    return {"theme": theme} | puzzle.fields | ({"level": str(level)} if level else {})


def puzzle_address(puzzle: Puzzle, theme: str, level: int | None = None) -> str:
    return reverse("puzzle", query=puzzle_fields(puzzle, theme, level))


def projector_address(deck: Iterable[Puzzle], origin: Fields) -> str:
    """`origin` says what page the projector goes back to. See `teaching.views`."""
    return reverse("projector", query={"puzzles": listed(deck), **origin, "slide": "1"})


def embed_code(request: HttpRequest, fields: Fields) -> str:
    address = for_other_devices(request, reverse("embed", query=fields))
    return frame_around(address)


def picker(request: HttpRequest, seed: str | None = None) -> Picker:
    return Picker(Random(seed), partial(visitor.seen, request))


def record_puzzle(request: HttpRequest, puzzle: Puzzle, graded: Graded) -> Saved | None:
    if request.method != "POST":
        return None
    entry = entry_of(puzzle)
    return record(request, puzzle.key, graded, entry.difficulty if entry else None)


def view_of(puzzle: Puzzle) -> View:
    return replace(BoardLink(puzzle.setting).view, stakes=puzzle.shown_stakes, rails=False)


def panel_of(
    request: HtmxRequest, puzzle: Puzzle, graded: Graded, identity: Fields, saved: Saved | None
) -> Panel:
    link = BoardLink(puzzle.setting)
    return Panel(request, puzzle.key, graded, view_of(puzzle), identity, saved, link)


def explains_broken_links(view: Handler) -> Handler:
    """For a view that reads puzzles or a board from its address."""

    @wraps(view)
    def explaining(request: HttpRequest) -> HttpResponse:
        try:
            return view(request)
        except NotationError as error:
            page = "embed" if request.path == reverse("embed") else "link"
            cause = unreadable(error) if error.fragment else ""
            return render(request, f"practice/broken_{page}.html", {"cause": cause}, status=400)

    return explaining


class Why(NamedTuple):
    answer: str
    rule: RuleEntry
    lesson: Lesson
    plays: Sequence[Pictured] = ()
    unshown: int = 0
    #: Whether the plays are only those that meet a goal, among others that are legal.
    has_goal: bool = False


def why(puzzle: Puzzle, panel: Panel) -> Why | None:
    if not panel.attempt.is_judged:
        return None
    entry = panel.rule_entry or rule_entry(puzzle.topic)
    answer, plays = puzzle.explanation()
    board = panel.view.scene(puzzle.position, panel.task.roll, panel.scene.home_left)
    shown = [pictured(board, play) for play in plays[:MOST_PLAYS]]
    lesson, unshown = course().lessons[entry.lesson], len(plays) - len(shown)
    return Why(answer, entry, lesson, shown, unshown, "goal" in puzzle.fields)
