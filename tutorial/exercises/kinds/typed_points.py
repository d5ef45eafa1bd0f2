"""Reads a list of points as people type it, and writes one."""

import re
from collections.abc import Iterable, Iterator

from tutorial.engine import POINTS, NotationError, Problem
from tutorial.engine.formats.tokens import DASHES, Token, check_length, tokens
from tutorial.engine.formats.vocabulary import visible
from tutorial.wording.typed_words import vocabulary

_COUNTED = re.compile(r"\b([0-9]{1,3})\s*:\s*([0-9]{1,2})\b")
#: Two numbers with a dash are a range, but more are a list.
_DASHED_LIST = re.compile(rf"[0-9]+(?:\s*[{DASHES}]\s*[0-9]+){{2,}}")
_DOTS = re.compile(r"(?<=[0-9])(?:\.{2,}|…)(?=[0-9])")


def read_points(text: str) -> list[int]:
    """Points to pick, in the order given. `1-6` and `1 to 6` are all six."""
    points: list[int] = []
    for first, link, last in _entries(text):
        if link is None or last is None:
            points.append(_point(first))
        elif link.text == "/":
            points += [_point(first), _point(last)]
        else:
            start, end = _point(first), _point(last)
            step = 1 if start <= end else -1
            points += range(start, end + step, step)
    return points


def read_checkers(text: str) -> list[int]:
    """One point for each checker to be placed. `13:5` and `5 on 13` are point 13 five times."""
    points: list[int] = []
    for first, link, last in _entries(text):
        if link is None or last is None:
            points.append(_point(first))
        elif link.text[0].isalpha() and len(first.text) <= 2:
            points += [_point(last)] * int(first.text)
        else:
            raise NotationError(Problem.UNKNOWN_TEXT, first.text + link.text + last.text)
    return points


def written_points(points: Iterable[int]) -> str:
    return " ".join(map(str, points))


def _entries(text: str) -> Iterator[tuple[Token, Token | None, Token | None]]:
    """Each number alone, or with the link and the number that follow it."""
    text = visible(text)
    check_length(text)
    text = _COUNTED.sub(lambda found: f"{found[1]} " * int(found[2]), _DOTS.sub("-", text))
    text = _DASHED_LIST.sub(lambda found: re.sub(f"[{DASHES}]", " ", found[0]), text)
    first = link = previous = None
    for token in tokens(text, vocabulary()):
        if token.kind == "number" and first and link:
            yield first, link, token
            first = link = None
        elif token.kind == "number":
            if first:
                yield first, None, None
            first = token
        elif token.kind == "link":
            # In "5 e a 7" the "a" is an article: only a link straight after a number joins.
            link = token if previous is first and first else link
        elif token.kind not in ("filler", "separator"):
            raise NotationError(Problem.UNKNOWN_TEXT, text[token.start : token.end])
        previous = token
    if first and link:
        raise NotationError(Problem.UNKNOWN_TEXT, text[first.start : link.end])
    if first:
        yield first, None, None


def _point(token: Token) -> int:
    if len(token.text) > 3 or int(token.text) not in POINTS:
        raise NotationError(Problem.NO_SUCH_POINT, token.text)
    return int(token.text)
