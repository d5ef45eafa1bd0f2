"""Position text: `24 8 1:13 | 19:11 18:2 14:2`, the mover and then the opponent."""

import re

from .errors import PositionError, Problem
from .points import BAR, POINTS, RESERVE, point_name

Counts = dict[int, int]

_ENTRY = re.compile(r"(bar|res|[0-9]{1,3})(p?)(?::([0-9]{1,3}))?", re.IGNORECASE)
_ORDER = (BAR, RESERVE, *reversed(POINTS))
_QUOTED = 40


def read(text: str) -> tuple[Counts, Counts]:
    mine, _, theirs = text.partition("|")
    return _read_side(mine), _read_side(theirs)


def write(mine: bytes, theirs: bytes) -> str:
    return f"{_write_side(mine)} | {_write_side(theirs)}".strip()


def _read_side(text: str) -> Counts:
    counts: Counts = {}
    for entry in text.replace(",", " ").split():
        match = _ENTRY.fullmatch(entry)
        if match is None:
            raise PositionError(Problem.UNKNOWN_TEXT, entry[:_QUOTED])
        name, pinned, count = match.groups()
        if name.isdigit() and int(name) not in POINTS:
            raise PositionError(Problem.NO_SUCH_POINT, name)
        if pinned:
            raise PositionError(Problem.NOT_IN_VARIANT, entry)
        point = {"bar": BAR, "res": RESERVE}.get(name.lower()) or int(name)
        if point in counts:
            raise PositionError(Problem.REPEATED_POINT, name)
        counts[point] = int(count or 1)
    return counts


def _write_side(side: bytes) -> str:
    return " ".join(
        point_name(point) + (f":{side[point]}" if side[point] > 1 else "")
        for point in _ORDER
        if side[point]
    )
