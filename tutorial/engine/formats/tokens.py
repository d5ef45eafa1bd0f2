"""Splits typed text into places, links and the other parts of a play."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..problems import NotationError, Problem
from .vocabulary import Vocabulary, fold

MAX_LENGTH = 200
DASHES = "-‐‑‒–—−"

_LETTER = r"[^\W\d_]"


class Token(NamedTuple):
    #: `number`, `bar`, `reserve`, `off`, `link`, `no_move`, `separator`, `filler`, `repeat` for
    #: `(2)` or `x2`, and `times` for `2x` or words.
    kind: str
    #: Folded. For `times`, it holds the number of times.
    text: str
    start: int
    end: int


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise NotationError(Problem.TOO_LONG, text[:20] + "…")


def tokens(text: str, vocabulary: Vocabulary) -> Iterator[Token]:
    """Spaces and the `*` of a hit are left out."""
    lexer, meanings = _lexer(vocabulary)
    for match in lexer.finditer(fold(text).replace("’", "'")):
        kind, found = match.lastgroup or "", match[0]
        if kind == "unknown":
            raise NotationError(Problem.UNKNOWN_TEXT, text[match.start() : match.end()])
        if kind == "phrase":
            kind, found = meanings.get(" ".join(found.split()), ("filler", found))
        if kind != "space":
            yield Token(kind, found, *match.span())


@lru_cache(maxsize=16)
def _lexer(vocabulary: Vocabulary) -> tuple[re.Pattern[str], dict[str, tuple[str, str]]]:
    # Where two languages give a word different meanings, the later one here holds.
    by_kind = {
        "link": vocabulary.links,
        "off": vocabulary.off,
        "reserve": vocabulary.reserve,
        "bar": vocabulary.bar,
        "no_move": vocabulary.no_move,
    }
    repeats = {"2": vocabulary.twice, "3": vocabulary.three_times, "4": vocabulary.four_times}
    meanings = {each: (kind, each) for kind, phrases in by_kind.items() for each in phrases}
    meanings |= {each: ("times", times) for times, phrases in repeats.items() for each in phrases}
    kinds = {
        # A lone "o" is short for "off" after a slash, and a Portuguese article elsewhere.
        "off": rf"(?<=[-/])o(?!{_LETTER})",
        "link": rf"[-=]+>|[{DASHES}/\\>→⁄]",
        "space": r"[\s*]+",
        "phrase": _any_of({*meanings, *vocabulary.fillers}),
        "repeat": r"[(\[]\s*[x×]?\s*[1-9]\s*[x×]?\s*[)\]]|[x×]\s*[1-9](?![0-9])",
        "times": r"(?<![-/])[2-4][x×](?![0-9])",
        "number": r"[0-9]+",
        "separator": r"""[,;.+&|!?'"‘“”«»`]|:(?![0-9])""",
        "unknown": r"[^\s,;/0-9]+",
    }
    pattern = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items())
    return re.compile(pattern), meanings


def _any_of(phrases: set[str]) -> str:
    longest_first = sorted(phrases, key=len, reverse=True)
    options = "|".join(r"\s+".join(map(re.escape, phrase.split())) for phrase in longest_first)
    options = options.replace(re.escape("#"), "[0-9]+")
    return rf"(?:{options})(?!{_LETTER})" if options else "(?!)"
