"""The sentences that a reader can pick from: those of the page that they came from, or any."""

import re
from copy import copy
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.http import Http404, HttpRequest, QueryDict
from django.template.loader import render_to_string
from django.urls import resolve
from django.utils import translation
from django.utils.translation import get_language

from tutorial.engine.formats.vocabulary import fold
from tutorial.i18n.entries import Entry, entries
from tutorial.web.common.passing_on import in_any_language

_MOST_FOUND = 40


class Sentence(NamedTuple):
    entry: Entry
    #: As it stood on the page.
    shown: str


class _Text(HTMLParser):
    """A page's words, one line for each block. Those of `<main>` come first."""

    _WITHIN_A_LINE = ("strong", "em", "b", "i", "code")
    _UNREAD = ("head", "script", "noscript")

    def __init__(self, page: str) -> None:
        super().__init__()
        self._main: list[str] = []
        self._rest: list[str] = []
        self._into, self._unread, self._is_in_a_term = self._rest, 0, False
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unread += tag in self._UNREAD
        self._into = self._main if tag == "main" else self._into
        if definition := dict(attrs).get("data-definition"):
            self._is_in_a_term = True
            self._rest.append(f"\n{definition}\n")
        elif tag not in self._WITHIN_A_LINE:
            self._into.append("\n")

    def handle_endtag(self, tag: str) -> None:
        self._unread -= tag in self._UNREAD
        self._into = self._rest if tag == "main" else self._into
        if self._is_in_a_term and tag == "a":
            self._is_in_a_term = False
        elif tag not in self._WITHIN_A_LINE:
            self._into.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._unread:
            self._into.append(data.replace("\n", " "))

    @property
    def lines(self) -> str:
        lines = (" ".join(each.split()) for each in "".join(self._main + self._rest).split("\n"))
        return "\n".join(filter(None, lines))


def on_page(request: HttpRequest, address: str) -> list[Sentence]:
    """In their order. It can ask the page's own view, since a GET changes nothing."""
    text, english = _Text(_page(request, address)).lines, entries(settings.LANGUAGE_CODE)
    with translation.override(settings.LANGUAGE_CODE):
        in_english = _Text(
            _page(request, f"/{settings.LANGUAGE_CODE}{in_any_language(address)}")
        ).lines

    def rank(found: tuple[re.Match[str], Entry]) -> tuple[int, int, bool]:
        """Two entries may have the same translation, and then the English page tells them apart."""
        at, entry = found
        is_confirmed = entry.key in english and english[entry.key].find_in(in_english) is not None
        return at.start(), -entry.own_length, not is_confirmed

    every = entries(get_language()).values()
    sentences, covered = [], 0
    for at, entry in sorted(((at, each) for each in every if (at := each.find_in(text))), key=rank):
        if at.start() >= covered:
            sentences.append(Sentence(entry, at[0]))
            covered = at.end()
    return sentences


def _page(request: HttpRequest, address: str) -> str:
    """Empty for anything but a page of ours."""
    parts, inner = urlsplit(address), copy(request)
    inner.path = inner.path_info = parts.path
    inner.GET = QueryDict(parts.query)
    inner.META = request.META | {"QUERY_STRING": parts.query}
    try:
        inner.resolver_match = match = resolve(parts.path)
        if match.url_name == "suggest":
            return ""
        response = match.func(inner, *match.args, **match.kwargs)
    except Http404:
        return render_to_string("404.html", request=request)
    return str(response.text) if response["Content-Type"].startswith("text/html") else ""


def holding(words: str) -> list[Sentence]:
    """The entries with all these words, the shortest first. Numbers may be blanks there."""
    wanted = [word.strip('.,:;!?“”"') for word in fold(words.replace("'", "’")).split()]
    wanted = [word for word in wanted if word and not word.isdecimal()]
    every = entries(get_language()).values() if wanted else ()
    found = (entry for entry in every if all(word in entry.folded for word in wanted))
    shortest = sorted(found, key=lambda entry: len(entry.plain))[:_MOST_FOUND]
    return [Sentence(entry, entry.plain) for entry in shortest]
