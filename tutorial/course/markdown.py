"""Cuts a Markdown file into headings, prose and fenced tables, translating as it goes."""

import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from .model import Prose
from .tables import Table, Translate

_MARKDOWN = MarkdownIt("commonmark", {"html": False})
_ANCHOR = re.compile(r"\s*\{(.*)\}$")


class Heading(NamedTuple):
    level: int
    text: str
    english: str
    #: What stands in braces at the end, as in `### Doubles {#doubles doubles}`.
    attributes: list[str]


class Paragraph(NamedTuple):
    text: str
    prose: Prose


class Fence(NamedTuple):
    name: str
    table: Table


Piece = Heading | Paragraph | Prose | Fence


def pieces(source: str, translate: Translate) -> Iterator[tuple[int, Piece]]:
    """Each top-level block, with the line on which it starts."""
    group: list[Token] = []
    for token in _MARKDOWN.parse(source):
        group.append(token)
        if token.level == 0 and token.nesting <= 0:
            line = group[0].map[0] + 1 if group[0].map else 0
            try:
                piece = _piece(group, translate)
            except tomllib.TOMLDecodeError as error:
                raise ValueError(f"block at line {line}: {error}") from error
            yield line, piece
            group = []


def heading_html(heading: Heading) -> Prose:
    return Prose(f"<h{heading.level}>{_MARKDOWN.renderInline(heading.text)}</h{heading.level}>")


def _piece(group: list[Token], translate: Translate) -> Piece:
    first = group[0]
    if first.type == "fence":
        return Fence(first.info.strip(), Table(tomllib.loads(first.content), translate, first.info))
    if first.type == "heading_open":
        anchor = _ANCHOR.search(group[1].content)
        english = _ANCHOR.sub("", group[1].content)
        attributes = anchor[1].split() if anchor else []
        return Heading(int(first.tag[1]), translate(english, "heading"), english, attributes)
    is_paragraph = first.type == "paragraph_open"
    for token in group:
        if token.type == "inline":
            note = "paragraph" if is_paragraph else "list item"
            token.content = translate(" ".join(token.content.split()), note)
            # Parsed inline, a translation that starts with "1. " cannot turn into a list.
            token.children = _MARKDOWN.parseInline(token.content)[0].children
    prose = Prose(_MARKDOWN.renderer.render(group, _MARKDOWN.options, {}), is_paragraph)
    return Paragraph(group[1].content, prose) if is_paragraph else prose
