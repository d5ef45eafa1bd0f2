"""Finds terms and lessons by their names, whatever the case, the accents or the language."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import get_language

from ..library import course, glossary
from .once import once_for_each_language
from .words import LONGEST_QUERY, plain, prose_of

_MOST_OF_A_KIND = 4
_EXACT, _NAME, _TERMS_NAME, _TEXT = range(4)


class Hit(NamedTuple):
    #: `term` or `lesson`.
    kind: str
    id: str
    title: str
    text: str


class _Entry(NamedTuple):
    hit: Hit
    #: Its titles and synonyms in every language.
    names: tuple[str, ...]
    body: str
    #: The lesson that teaches it.
    lesson: str


def find_by_name(query: str) -> list[Hit]:
    """The best few of each kind: terms, and then lessons."""
    wanted = plain(query[:LONGEST_QUERY])
    if not wanted:
        return []
    index = _index(get_language() or settings.LANGUAGE_CODE)
    # A synonym or a foreign word also finds what this language's own name for it would,
    # and the lesson that teaches the term.
    terms = [e for e in index if e.hit.kind == "term" and wanted in e.names]
    also = [plain(term.hit.title.partition("(")[0]) for term in terms]
    lessons = {term.lesson for term in terms}
    found: dict[str, list[tuple[int, Hit]]] = {"term": [], "lesson": []}
    for entry in index:
        rank = _rank(entry, wanted, also)
        if entry.hit.kind != "term" and entry.lesson in lessons:
            rank = min(_TERMS_NAME, _TEXT if rank is None else rank)
        if rank is not None:
            found[entry.hit.kind].append((rank, entry.hit))
    best = (sorted(hits, key=lambda pair: pair[0])[:_MOST_OF_A_KIND] for hits in found.values())
    return [hit for hits in best for _, hit in hits]


def _rank(entry: _Entry, wanted: str, also: list[str]) -> int | None:
    if wanted in entry.names:
        return _EXACT
    if any(_holds(name, wanted) for name in entry.names):
        return _NAME
    if any(_holds(plain(entry.hit.title), name) for name in also):
        return _TERMS_NAME
    return _TEXT if any(f" {phrase}" in entry.body for phrase in (wanted, *also)) else None


def _holds(text: str, query: str) -> bool:
    """Whether each word of the query begins some word of the text."""
    return all(f" {word}" in f" {text}" for word in query.split())


def _names(names: Iterable[str]) -> tuple[str, ...]:
    """Each name, with and without the note in brackets that some have."""
    return tuple(plain(form) for name in names for form in (name, name.partition("(")[0]))


@once_for_each_language
def _index(language: str) -> list[_Entry]:
    return list(_entries(language))


def _entry(hit: Hit, names: Iterable[str], body: str, lesson: str) -> _Entry:
    return _Entry(hit, _names(names), f" {plain(body)}", lesson)


def _entries(language: str) -> Iterator[_Entry]:
    codes = [code for code, _ in settings.LANGUAGES]
    for term in glossary(language).values():
        names = [name for code in codes for name in glossary(code)[term.id].names]
        hit = Hit("term", term.id, term.name, term.definition)
        yield _entry(hit, names, term.definition, term.lesson)
    for lesson in course(language).lessons.values():
        titles = [course(code).lessons[lesson.slug].title for code in codes]
        body = f"{lesson.summary} {prose_of(lesson.blocks)} {prose_of(lesson.recap)}"
        hit = Hit("lesson", lesson.slug, lesson.title, lesson.summary)
        yield _entry(hit, titles, body, lesson.slug)
