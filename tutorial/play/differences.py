"""What a better play does that the one made does not, where the two boards plainly show it."""

from typing import NamedTuple

from tutorial.engine import BAR, Play, Position, hitting_rolls, ways
from tutorial.engine.aims import new_points

#: Points that block the opponent's way out, and anchors. A deep point is rarely the reason.
_WORTH_MAKING = (5, 4, 7, 6, 20, 21, 18, 8, 3, 9, 22, 10, 11)
#: Out of 36. A smaller gain in safety is rarely the reason either.
_MANY_SHOTS = 5


class MissedHit(NamedTuple):
    points: tuple[int, ...]


class MissedPoint(NamedTuple):
    point: int


class MoreShots(NamedTuple):
    """In how many of the 36 throws the opponent can hit, after each play."""

    made: int
    better: int


class FewerOff(NamedTuple):
    made: int
    better: int


Difference = MissedHit | MissedPoint | MoreShots | FewerOff


def plain_difference(start: Position, made: Play, better: Play) -> Difference | None:
    """None where nothing stands out. Both plays are legal ones from `start`."""
    if better.hits and not made.hits:
        return MissedHit(tuple(sorted(better.hits)))
    if not start.has_contact:
        off_made, off_better = (play.result.my_off - start.my_off for play in (made, better))
        return FewerOff(off_made, off_better) if off_better > off_made else None
    if point := _point_not_made(start, made.result, better.result):
        return MissedPoint(point)
    shots = MoreShots(*(ways(hitting_rolls(play.result.flipped())) for play in (made, better)))
    return shots if shots.made - shots.better >= _MANY_SHOTS else None


def _point_not_made(start: Position, made: Position, better: Position) -> int | None:
    """Only where the play made no such point of its own, and an opposing checker has it to pass."""

    def useful(result: Position) -> list[int]:
        new, theirs = new_points(start, result), result.theirs
        return [
            each for each in _WORTH_MAKING if each in new and (theirs[BAR] or any(theirs[:each]))
        ]

    return None if useful(made) else next(iter(useful(better)), None)
