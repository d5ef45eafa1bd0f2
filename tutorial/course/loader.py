"""Reads a lesson file. docs/lessons.md describes the format."""

from dataclasses import replace
from pathlib import Path

from .blocks import blaming, block, opening, read_pieces, standing
from .boards import read_board
from .demonstrations import read_demonstration
from .markdown import Fence, Heading, Piece, TermLinks
from .model import Block, Lesson, Prose, Screen, Stage, Standing, Subheading
from .outline import QUICK_PATH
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
    blocks: list[Block | Stage] = []
    for line, piece in found[2:end]:
        with blaming(f"{path.name}, line {line}"):
            if isinstance(piece, Fence) and piece.name in ("exercise", "demo"):
                blocks.append(_stage(path.stem, piece, blocks, overall))
            else:
                blocks.append(block(piece))
    return Lesson(path.stem, title.text, summary.text, tuple(blocks), recap, overall)


def _is_recap(piece: Piece) -> bool:
    return isinstance(piece, Heading) and piece.english == "Recap"


def _stage(
    lesson: str, fence: Fence, before: list[Block | Stage], overall: Standing | None
) -> Stage:
    """The heading above it gives its label."""
    stage: Stage
    if fence.name == "demo":
        stage = read_demonstration(lesson, fence.table)
    else:
        stage = _screen(lesson, fence.table, before)
    if any(isinstance(each, Stage) and each.id == stage.id for each in before):
        raise ValueError(f"the id `{stage.id}` is used twice")
    label = next((each.standing for each in reversed(before) if isinstance(each, Subheading)), None)
    return replace(stage, standing=label or overall)


def _screen(lesson: str, table: TomlTable, before: list[Block | Stage]) -> Screen:
    """The paragraph just before an exercise is its teaching."""
    position, roll, view = read_board(table)
    exercise = read_exercise(table, position, roll, view.stakes)
    table.finish()
    teaching = tuple(each for each in before[-1:] if isinstance(each, Prose) and each.is_paragraph)
    return Screen(lesson, exercise, view, teaching, f"{lesson}/{exercise.id}" in QUICK_PATH)
