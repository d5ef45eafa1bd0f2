"""Reads the questions of “Test what I know”, each of which stands for some lessons."""

from pathlib import Path
from typing import NamedTuple

from tutorial.exercises import Exercise

from .blocks import blaming, read_pieces
from .boards import read_board
from .markdown import Fence
from .model import View
from .outline import LESSONS
from .questions import read_exercise
from .tables import Translate, untranslated


class PlacementQuestion(NamedTuple):
    exercise: Exercise
    view: View
    #: What someone who misses it should take.
    lessons: tuple[str, ...]

    @property
    def key(self) -> str:
        """What its answers are stored under."""
        return f"placement:{self.exercise.id}"


def load_placement(path: Path, translate: Translate = untranslated) -> list[PlacementQuestion]:
    questions = []
    for line, piece in read_pieces(path, translate):
        with blaming(f"{path.name}, line {line}"):
            if not isinstance(piece, Fence) or piece.name != "exercise":
                raise ValueError("expected an `exercise` block")
            table = piece.table
            position, roll, view = read_board(table)
            exercise = read_exercise(table, position, roll, view.stakes, has_hint=False)
            lessons = table.words("lessons")
            if not lessons or not set(lessons) <= set(LESSONS):
                raise ValueError("`lessons` must name lessons of the course")
            table.finish()
            questions.append(PlacementQuestion(exercise, view, lessons))
    return questions
