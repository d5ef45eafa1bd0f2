"""Reads a lesson file or the rules file. docs/lessons.md describes the format."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .boards import read_board, read_figure
from .markdown import Fence, Heading, Paragraph, Piece, heading_html, pieces
from .model import Figure, Lesson, Prose, RuleEntry, RuleSection, Screen
from .questions import read_exercise
from .tables import CourseFileError, Table, Translate, untranslated


def load_lesson(path: Path, translate: Translate = untranslated) -> Lesson:
    with _blaming(path.name):
        found = list(pieces(path.read_text(encoding="utf-8"), translate))
        match [piece for _, piece in found[:2]]:
            case [Heading(level=1) as title, Paragraph() as summary]:
                pass
            case _:
                raise ValueError("a lesson starts with `# Title` and a one-paragraph summary")
        ends = [i for i, (_, piece) in enumerate(found) if _is_recap(piece)]
        if not ends:
            raise ValueError("a lesson ends with `## Recap`")
    blocks: list[Prose | Figure | Screen] = []
    for line, piece in found[2 : ends[0]]:
        with _blaming(f"{path.name}, line {line}"):
            if isinstance(piece, Fence) and piece.name == "exercise":
                blocks.append(_screen(path.stem, piece.table, blocks))
            else:
                blocks.append(_block(piece))
    with _blaming(path.name):
        recap = [_block(piece) for _, piece in found[ends[0] :]]
        prose = tuple(block for block in recap if isinstance(block, Prose))
        if len(prose) < max(len(recap), 2):
            raise ValueError("the recap is text, and must not be empty")
    return Lesson(path.stem, title.text, summary.text, tuple(blocks), prose)


def load_rules(path: Path, translate: Translate = untranslated) -> list[RuleSection]:
    with _blaming(path.name):
        found = list(pieces(path.read_text(encoding="utf-8"), translate))
    sections: list[RuleSection] = []
    for line, piece in found:
        with _blaming(f"{path.name}, line {line}"):
            match piece:
                case Heading(level=2):
                    sections.append(RuleSection(piece.text, []))
                case Heading(level=3, attributes=[anchor, lesson]) if sections:
                    sections[-1].entries.append(RuleEntry(anchor[1:], piece.text, lesson, []))
                case Paragraph() | Prose() | Fence() if sections and sections[-1].entries:
                    sections[-1].entries[-1].blocks.append(_block(piece))
                case _:
                    raise ValueError("expected `## Section` or `### Rule {#id lesson}`")
    return sections


def _is_recap(piece: Piece) -> bool:
    return isinstance(piece, Heading) and piece.english == "Recap"


def _block(piece: Piece) -> Prose | Figure:
    match piece:
        case Heading():
            return heading_html(piece)
        case Paragraph():
            return piece.prose
        case Fence(name="diagram"):
            return read_figure(piece.table)
        case Fence():
            raise ValueError(f"a `{piece.name}` block cannot stand here")
    return piece


def _screen(lesson: str, table: Table, before: list[Prose | Figure | Screen]) -> Screen:
    """The paragraph just before an exercise is its teaching."""
    position, roll, view = read_board(table)
    exercise = read_exercise(table, position, roll)
    if any(isinstance(block, Screen) and block.exercise.id == exercise.id for block in before):
        raise ValueError(f"the id `{exercise.id}` is used twice")
    teaching = tuple(b for b in before[-1:] if isinstance(b, Prose) and b.is_paragraph)
    screen = Screen(lesson, exercise, view, teaching, table.get("essential", False))
    table.finish()
    return screen


@contextmanager
def _blaming(where: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise CourseFileError(f"{where}: {error}") from error
