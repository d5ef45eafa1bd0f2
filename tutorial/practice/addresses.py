"""A puzzle of either sort: a turn to play or judge, or a question to answer."""

from collections.abc import Iterable, Mapping

from tutorial.engine import NotationError, Problem
from tutorial.exercises import Exercise

from . import quiz_exercises
from .puzzle import Puzzle
from .quiz import Quiz

AnyPuzzle = Puzzle | Quiz


def from_fields(fields: Mapping[str, str]) -> AnyPuzzle:
    if not fields.get("position", "").strip():
        raise NotationError(Problem.NOT_A_POSITION, "")
    return Quiz.read(fields) if "ask" in fields else Puzzle.read(fields)


def listed(puzzles: Iterable[AnyPuzzle]) -> str:
    """Puzzles as the `puzzles` of an address.

    The code of a pass ends in a full stop, and is spelled out here because a chat app may add one.
    """
    return "~".join(
        each.code + "pass" if each.code.endswith(".") else each.code for each in puzzles
    )


def from_code(code: str) -> AnyPuzzle:
    """After the position comes a roll, in digits, or a question, in letters."""
    is_quiz = code.partition(".")[2][:1].isalpha()
    return Quiz.from_code(code) if is_quiz else Puzzle.from_code(code)


def exercise_of(puzzle: AnyPuzzle) -> Exercise:
    return quiz_exercises.exercise(puzzle) if isinstance(puzzle, Quiz) else puzzle.exercise()
