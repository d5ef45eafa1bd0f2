"""Reads the files that are looked things up in: the rules, the glossary and plain pages."""

from pathlib import Path

from .blocks import blaming, block, opening, read_pieces, standing
from .markdown import Fence, Heading, Paragraph
from .model import Page, Prose, RuleEntry, RuleSection, Term
from .tables import Translate, untranslated


def load_rules(path: Path, translate: Translate = untranslated) -> list[RuleSection]:
    sections: list[RuleSection] = []
    for line, piece in read_pieces(path, translate):
        with blaming(f"{path.name}, line {line}"):
            match piece:
                case Heading(level=2):
                    sections.append(RuleSection(piece.text, []))
                case Heading(level=3, anchor=str(anchor), words=[lesson, *rest]) if sections:
                    entry = RuleEntry(anchor, piece.text, lesson, [], standing(rest))
                    sections[-1].entries.append(entry)
                case Paragraph() | Prose() | Fence() if sections and sections[-1].entries:
                    sections[-1].entries[-1].blocks.append(block(piece))
                case _:
                    raise ValueError("expected `## Section` or `### Rule {#id lesson}`")
    return sections


def load_glossary(path: Path, translate: Translate = untranslated) -> dict[str, Term]:
    found = read_pieces(path, translate)
    terms = {}
    for (line, heading), (_, definition) in zip(found[::2], found[1::2], strict=False):
        with blaming(f"{path.name}, line {line}"):
            match heading, definition:
                case Heading(anchor=str(anchor), words=[lesson]) as title, Paragraph() as text:
                    names = tuple(name.strip() for name in title.text.split(","))
                    terms[anchor] = Term(anchor, names, text.text, lesson)
                case _:
                    raise ValueError("expected `### name, synonym {#id lesson}` and a paragraph")
    return terms


def load_page(path: Path, translate: Translate = untranslated) -> Page:
    found = read_pieces(path, translate)
    with blaming(path.name):
        title, summary = opening(found)
        return Page(title.text, summary.text, tuple(block(piece) for _, piece in found[2:]))
