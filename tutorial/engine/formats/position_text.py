"""Position text: `24 8 1:13 | 19:11 18:2 14:2`, the mover and then the opponent."""

import re

from ..board import NO_PINS, Pins
from ..points import BAR, PLACES, POINTS, RESERVE, point_name
from ..problems import PositionError, Problem
from .vocabulary import visible

Counts = dict[int, int]

_ENTRY = re.compile(r"(bar|res|[0-9]{1,3})(p?)(?::([0-9]{1,3}))?", re.IGNORECASE)
_QUOTED = 40
#: What a message may put round the text.
_AROUND = " \t\r\n\"'`‘’“”«»()[]<>*."


def read(text: str) -> tuple[Counts, Counts, Pins]:
    """`20p` is a pinned checker."""
    sides = visible(text).strip(_AROUND).partition("|")[::2]
    (mine, my_pins), (theirs, their_pins) = map(_read_side, sides)
    return mine, theirs, (my_pins, their_pins)


def write(mine: bytes, theirs: bytes, pins: Pins = NO_PINS) -> str:
    """A side with everything off is empty, which leaves a space at that end."""
    return f"{_write_side(mine, pins[0])} | {_write_side(theirs, pins[1])}"


def _read_side(text: str) -> tuple[Counts, frozenset[int]]:
    counts: Counts = {}
    pins = set()
    for entry in text.replace(",", " ").split():
        match = _ENTRY.fullmatch(entry)
        if match is None:
            raise PositionError(Problem.UNKNOWN_TEXT, entry[:_QUOTED])
        name, pinned, count = match.groups()
        if name.isdigit() and int(name) not in POINTS:
            raise PositionError(Problem.NO_SUCH_POINT, name)
        point = {"bar": BAR, "res": RESERVE}.get(name.lower()) or int(name)
        if point in counts:
            raise PositionError(Problem.REPEATED_POINT, name)
        counts[point] = int(count or 1)
        if pinned:
            pins.add(point)
    return counts, frozenset(pins)


def _write_side(side: bytes, pinned: frozenset[int]) -> str:
    names = {place: point_name(place) for place in PLACES if side[place]}
    names |= {place: f"{place}p" for place in pinned}
    return " ".join(f"{name}:{side[p]}" if side[p] > 1 else name for p, name in names.items())
