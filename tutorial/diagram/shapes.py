"""The few shapes that a board is made of. Each names its looks, as a style sheet's classes do."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from .geometry import XY, Box, between

_CURVE_PIECES = 16


class Rect(NamedTuple):
    box: Box
    classes: str
    corner: float = 0


class Circle(NamedTuple):
    spot: XY
    radius: float
    classes: str


class Polygon(NamedTuple):
    corners: tuple[XY, ...]
    classes: str


class Text(NamedTuple):
    """Centred vertically on `spot`."""

    spot: XY
    words: str
    classes: str


class Line(NamedTuple):
    start: XY
    #: Each is an end point, after the one or two control points of a curve if it has any.
    segments: tuple[tuple[XY, ...], ...]
    classes: str

    def flattened(self) -> Iterator[XY]:
        """Spots along it, close enough to be joined by straight lines."""
        start = self.start
        yield start
        for *controls, end in self.segments:
            for piece in range(1, _CURVE_PIECES) if controls else ():
                spots = [start, *controls, end]
                while len(spots) > 1:
                    spots = [between(a, b, piece / _CURVE_PIECES) for a, b in pairwise(spots)]
                yield spots[0]
            yield (start := end)


class Batch(NamedTuple):
    """Many shapes with the same looks, which SVG holds in one element."""

    parts: tuple[Polygon | Line, ...]
    classes: str


class Group(NamedTuple):
    classes: str
    children: tuple[Shape, ...]
    #: Its children are drawn about (0, 0), turned by `tilt` degrees and then moved to `spot`.
    spot: XY = (0, 0)
    tilt: float = 0
    #: For a mark that draws a verdict's reason: what it shows.
    evidence: str = ""


#: For a checker that moves: for each flight in turn, the spots that it passes.
Track = tuple[tuple[XY, ...], ...]


class Checker(NamedTuple):
    """A copy of one of `pieces.CHECKERS`."""

    spot: XY
    colour: str
    classes: str
    scale: float = 1
    #: Where it stands. None for one that is only an emblem.
    place: int | None = None
    #: Under the top checker of a stack that is taller than it is drawn, and so with no shadow.
    is_buried: bool = False
    track: Track = ()

    @property
    def design(self) -> str:
        return f"{self.colour}-face" if self.is_buried else f"{self.colour}-checker"


Shape = Rect | Circle | Polygon | Text | Line | Batch | Group | Checker
