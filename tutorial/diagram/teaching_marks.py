"""What a demonstration draws: the points that a checker has counted, and a side's way round."""

import math
from collections.abc import Iterator

from tutorial.engine import BAR, OFF, POINTS, Side

from .geometry import MIDDLE, XY, Layout
from .marks import GUIDE, dot, height_of
from .motion import Motion, points_between
from .scene import Scene
from .shapes import Group, Line, Polygon, Shape

#: How far from the middle of the board a route runs, and the size of its arrowhead.
_ROUTE_SPREAD, _HEAD = 10.5, 13


def tallies(scene: Scene, motion: Motion, layout: Layout) -> Iterator[Shape]:
    """A number on each point of each move. Where a later move crosses, only its numbers stay."""
    ways = [
        []
        if flight.target in (BAR, OFF)
        else [*points_between(scene.position, flight), flight.target]
        for flight in motion.flights
    ]
    for index, (flight, way) in enumerate(zip(motion.flights, ways, strict=True)):
        is_crossed = any(set(way).intersection(later) for later in ways[index + 1 :])
        classes = f"{GUIDE if flight.mine else 'opposing'} tally flight-{index}"
        for count, point in enumerate(way, 1):
            spot = layout.above(point, height_of(scene, point))
            yield dot(spot, count, f"{classes} gone" if is_crossed else classes)


def route(scene: Scene, side: Side, layout: Layout) -> Group:
    """One long arrow, from a side's 24 point round the corner to its 1 point."""
    rules = scene.position.rules

    def beside(own_number: int) -> XY:
        point = own_number if side is Side.MINE else rules.their_number(own_number)
        x, y = layout.inwards(point, 0)
        return x, MIDDLE + math.copysign(_ROUTE_SPREAD, y - MIDDLE)

    start, out, turning, turned, back, end = map(beside, (max(POINTS), 14, 13, 12, 11, 1))
    onwards = math.copysign(_HEAD, end[0] - back[0])
    neck = (end[0] - onwards, end[1])
    head = Polygon((end, (neck[0], neck[1] - _HEAD / 2), (neck[0], neck[1] + _HEAD / 2)), "head")
    segments = ((out,), (turning, (turning[0], MIDDLE)), (turned, back), (neck,))
    casing, shaft = (Line(start, segments, part) for part in ("casing", "shaft"))
    return Group(
        "arrow route" if side is Side.MINE else "arrow route opposing", (casing, head, shaft)
    )
