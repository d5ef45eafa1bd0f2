"""Cuts a Markdown file into headings, prose and fenced tables, translating as it goes."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from .model import Prose, Term
from .tables import TomlTable, Translate

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_ANCHOR = re.compile(r"\s*\{(.*)\}$")


class Heading(NamedTuple):
    level: int
    text: str
    english: str
    #: From the braces at its end, as in `### Holland {#holland crawford optional}`.
    anchor: str | None
    words: list[str]


class TermLinks(NamedTuple):
    """What `[text](term:id)` links to."""

    page: str
    terms: Mapping[str, Term]
    #: For each term: its synonyms and its names in other languages, as `terms.js` reads them.
    other_names: Mapping[str, str] = MappingProxyType({})


class Paragraph(NamedTuple):
    text: str
    prose: Prose


class Fence(NamedTuple):
    name: str
    table: TomlTable


Piece = Heading | Paragraph | Prose | Fence


def pieces(
    source: str, translate: Translate, terms: TermLinks | None
) -> Iterator[tuple[int, Piece]]:
    """Each top-level block, with the line on which it starts."""
    group: list[Token] = []
    for token in _MARKDOWN.parse(source):
        group.append(token)
        if token.level == 0 and token.nesting <= 0:
            line = group[0].map[0] + 1 if group[0].map else 0
            try:
                piece = _piece(group, translate, terms)
            except ValueError as error:
                raise ValueError(f"block at line {line}: {error}") from error
            yield line, piece
            group = []


def _piece(group: list[Token], translate: Translate, terms: TermLinks | None) -> Piece:
    first = group[0]
    if first.type == "fence":
        return Fence(
            first.info.strip(), TomlTable(tomllib.loads(first.content), translate, first.info)
        )
    if first.type == "heading_open":
        anchor = _ANCHOR.search(group[1].content)
        english = _ANCHOR.sub("", group[1].content)
        words = anchor[1].split() if anchor else []
        name = words.pop(0)[1:] if words and words[0].startswith("#") else None
        note = f"heading #{name}" if name else "heading"
        return Heading(int(first.tag[1]), translate(english, note), english, name, words)
    is_paragraph = first.type == "paragraph_open"
    note = {"paragraph_open": "paragraph", "table_open": "table cell"}.get(first.type, "list item")
    for token in group:
        if token.type == "inline":
            token.content = translate(" ".join(token.content.split()), note)
            # Parsed inline, a translation that starts with "1. " cannot turn into a list.
            token.children = _MARKDOWN.parseInline(token.content)[0].children
            for child in token.children or ():
                if terms and child.type == "link_open":
                    _link_term(child, terms)
    if first.type == "table_open":
        _label_cells(group)
    inlines = (each for each in group if each.type == "inline" and first.type == "bullet_list_open")
    prose = Prose(_html(group), is_paragraph, tuple(_html([each]) for each in inlines))
    return Paragraph(group[1].content, prose) if is_paragraph else prose


def _html(tokens: list[Token]) -> str:
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _label_cells(table: list[Token]) -> None:
    """A row's first cell names it. The rest carry their column's name, for narrow screens."""
    cells = [index for index, token in enumerate(table) if token.type in ("th_open", "td_open")]
    columns = [table[index + 1].content for index in cells if table[index].tag == "th"]
    for number, index in enumerate(cells[len(columns) :]):
        if column := number % len(columns):
            table[index].attrSet("data-column", columns[column])
        else:
            table[index].tag = table[index + 2].tag = "th"
            table[index].attrSet("scope", "row")


def _link_term(link: Token, links: TermLinks) -> None:
    scheme, _, name = str(link.attrs["href"]).partition(":")
    if scheme != "term" or name not in links.terms:
        raise ValueError(f"the link `{link.attrs['href']}` is not to a term of the glossary")
    link.attrs = {
        "class": "term",
        "href": f"{links.page}#{name}",
        "data-definition": links.terms[name].definition,
        "data-names": links.other_names.get(name, "[]"),
    }
