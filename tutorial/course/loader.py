"""Reads a lesson file. docs/lessons.md describes the format."""

from pathlib import Path

from .blocks import blaming, block, opening, read_pieces, standing
from .boards import read_board
from .markdown import Fence, Heading, Piece, TermLinks
from .model import Block, Lesson, Prose, Screen, Standing, Subheading
from .questions import read_exercise
from .tables import TomlTable, Translate, untranslated


def load_lesson(
    path: Path, translate: Translate = untranslated, terms: TermLinks | None = None
) -> Lesson:
    found = read_pieces(path, translate, terms)
    with blaming(path.name):
        title, summary = opening(found)
        overall = standing(title.words)
        end = next((i for i, (_, piece) in enumerate(found[:-1]) if _is_recap(piece)), None)
        if end is None:
            raise ValueError("a lesson ends with `## Recap` and its text")
        recap = tuple(block(piece) for _, piece in found[end:])
    blocks: list[Block | Screen] = []
    for line, piece in found[2:end]:
        with blaming(f"{path.name}, line {line}"):
            if isinstance(piece, Fence) and piece.name == "exercise":
                blocks.append(_screen(path.stem, piece.table, blocks, overall))
            else:
                blocks.append(block(piece))
    return Lesson(path.stem, title.text, summary.text, tuple(blocks), recap, overall)


def _is_recap(piece: Piece) -> bool:
    return isinstance(piece, Heading) and piece.english == "Recap"


def _screen(
    lesson: str, table: TomlTable, before: list[Block | Screen], overall: Standing | None
) -> Screen:
    """The paragraph just before an exercise is its teaching, and its heading gives its label."""
    position, roll, view = read_board(table)
    exercise = read_exercise(table, position, roll, view.stakes)
    if any(isinstance(each, Screen) and each.exercise.id == exercise.id for each in before):
        raise ValueError(f"the id `{exercise.id}` is used twice")
    teaching = tuple(each for each in before[-1:] if isinstance(each, Prose) and each.is_paragraph)
    label = next((each.standing for each in reversed(before) if isinstance(each, Subheading)), None)
    screen = Screen(
        lesson, exercise, view, teaching, table.get("essential", False), label or overall
    )
    table.finish()
    return screen
