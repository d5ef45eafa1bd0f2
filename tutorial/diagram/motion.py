"""Works out the path of each checker that moves, so that a page need only follow it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from tutorial.engine import BAR, OFF, POINTS, Position
from tutorial.engine.points import pips

from .geometry import XY, Layout


class Pace(StrEnum):
    #: The scene shows the end, and the checkers get there.
    ARRIVE = "arrive"
    #: The scene shows the start; a checker sets out and is turned back.
    BOUNCE = "bounce"
    #: The scene shows the start; the play is shown slowly and then taken back.
    DEMO = "demo"
    #: The scene shows the end, and the checkers get there slowly enough to be followed.
    FOLLOW = "follow"
    #: The scene shows the end of a play that is being taken back.
    REWIND = "rewind"
    #: The scene shows the start; a checker counts out a move, hits nothing, and goes back.
    COUNT = "count"
    #: The scene shows the end, and the checkers count their way there, leaving numbers behind.
    TEACH = "teach"
    #: The scene shows the end of several turns, whose checkers fly straight to their places.
    HURRY = "hurry"

    @property
    def shows_the_end(self) -> bool:
        return self not in (Pace.BOUNCE, Pace.DEMO, Pace.COUNT)


class Flight(NamedTuple):
    origin: int
    target: int
    mine: bool = True


@dataclass(frozen=True)
class Motion:
    """Checkers that move one after another, from the position `start`."""

    start: Position
    flights: tuple[Flight, ...]
    pace: Pace

    @classmethod
    def of(
        cls, start: Position, legs: Iterable[tuple[int, int]], pace: Pace, mine: bool = True
    ) -> Motion:
        """One side's legs, each followed by the flight of any blot that it hits."""
        flights: list[Flight] = []
        for origin, target in legs:
            flights.append(Flight(origin, target, mine))
            hit = Flight(target, BAR, not mine)
            other = start.theirs if mine else start.mine
            is_blot = start.rules.has_bar and target in POINTS and other[target] == 1
            if is_blot and pace not in (Pace.BOUNCE, Pace.COUNT) and hit not in flights:
                flights.append(hit)
        return cls(start, tuple(flights), pace)

    def backwards(self, end: Position) -> Motion:
        flights = (Flight(each.target, each.origin, each.mine) for each in reversed(self.flights))
        return Motion(end, tuple(flights), self.pace)


@dataclass
class Track:
    """One checker's path: where it is before each flight, and after the last."""

    mine: bool
    #: The place at which the scene draws it.
    place: int
    path: list[XY]
    #: By the number of a flight, the spots over the points that it hops along on the way.
    hops: dict[int, list[XY]] = field(default_factory=dict)

    @property
    def flights(self) -> tuple[tuple[XY, ...], ...]:
        return tuple(
            (start, *self.hops.get(time, ()), end)
            for time, (start, end) in enumerate(pairwise(self.path))
        )


def beneath(position: Position, other: Sequence[int], place: int) -> int:
    """How many of the other side's checkers a checker on `place` is drawn on top of."""
    if place not in POINTS or (other[place] == 1 and position.rules.has_bar):
        return 0
    return other[place]


def points_between(position: Position, flight: Flight) -> list[int]:
    """The points that a checker passes on its way forwards. One that goes back passes none."""
    number = (lambda place: place) if flight.mine else position.rules.their_number
    origin, target = pips(number(flight.origin)), number(flight.target)
    return [number(point) for point in range(origin - 1, target, -1) if point in POINTS]


def tracks(motion: Motion, layout: Layout) -> list[Track]:
    start = motion.start
    counts = {True: list(start.mine), False: list(start.theirs)}
    counts[True][OFF] = start.my_off
    arrived: dict[tuple[bool, int], list[Track]] = defaultdict(list)
    found: list[Track] = []
    for time, (origin, target, mine) in enumerate(motion.flights):
        side, other = counts[mine], counts[not mine]
        if not side[origin] or origin in start.pins[not mine]:
            return []
        if arrived[mine, origin]:
            track = arrived[mine, origin].pop()
        else:
            height = side[origin] + beneath(start, other, origin)
            spot = layout.checker(origin, height - 1, height, mine)
            found.append(track := Track(mine, origin, [spot]))
        side[origin] -= 1
        side[target] += 1
        height = side[target] + beneath(start, other, target)
        track.path += [track.path[-1]] * (time + 1 - len(track.path))
        track.path.append(layout.checker(target, height - 1, height, mine))
        if motion.pace not in (Pace.REWIND, Pace.HURRY):
            passed = points_between(start, Flight(origin, target, mine))
            track.hops[time] = [layout.above(each, side[each] + other[each]) for each in passed]
        if motion.pace.shows_the_end:
            track.place = target
        arrived[mine, target].append(track)
    for track in found:
        track.path += [track.path[-1]] * (len(motion.flights) + 1 - len(track.path))
    return found
