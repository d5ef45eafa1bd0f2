"""A puzzle of either sort: a turn to play or judge, or a question to answer."""

from collections.abc import Mapping

from tutorial.exercises import Exercise

from . import quiz_exercises
from .puzzle import Puzzle
from .quiz import Quiz

AnyPuzzle = Puzzle | Quiz


def from_fields(fields: Mapping[str, str]) -> AnyPuzzle:
    if "ask" in fields:
        return Quiz.read(fields)
    position, roll = fields.get("position", ""), fields.get("roll", "")
    return Puzzle.read(position, roll, fields.get("shown"), fields.get("variant") or "standard")


def from_code(code: str) -> AnyPuzzle:
    """After the position comes a roll, in digits, or a question, in letters."""
    is_quiz = code.partition(".")[2][:1].isalpha()
    return Quiz.from_code(code) if is_quiz else Puzzle.from_code(code)


def exercise_of(puzzle: AnyPuzzle) -> Exercise:
    return quiz_exercises.exercise(puzzle) if isinstance(puzzle, Quiz) else puzzle.exercise()
