"""What a puzzle can ask of a play, beyond being legal. An aim looks only at the result."""

from enum import StrEnum
from itertools import groupby

from .cube import Side
from .points import BAR, POINTS
from .position import Position

#: Fewer blocked points in a row than this are no wall.
_SHORTEST_WALL = 3


class Aim(StrEnum):
    """The values are in addresses and in stored answers, so each keeps its meaning."""

    WIN = "win"
    HIT_TWO = "hit-two"
    ENTER_AND_HIT = "enter-and-hit"
    HIT = "hit"
    PIN = "pin"
    OFF_FOUR = "off-four"
    OFF_THREE = "off-three"
    OFF_TWO = "off-two"
    OFF_ONE = "off-one"
    WALL = "wall"
    POINT = "point"
    #: These two are for a game in which one checker holds a point.
    HOLD_TWO_MORE = "hold-two-more"
    HOLD_ONE_MORE = "hold-one-more"
    SAFE = "safe"

    @property
    def number(self) -> int:
        """How many hits, checkers or points it asks for."""
        return _NUMBERS.get(self, 1)

    @property
    def is_a_hit(self) -> bool:
        return self in (Aim.HIT, Aim.HIT_TWO, Aim.ENTER_AND_HIT)

    @property
    def is_bearing_off(self) -> bool:
        return self in (Aim.OFF_ONE, Aim.OFF_TWO, Aim.OFF_THREE, Aim.OFF_FOUR)

    @property
    def is_holding(self) -> bool:
        return self in (Aim.HOLD_ONE_MORE, Aim.HOLD_TWO_MORE)

    def fits(self, position: Position) -> bool:
        """Whether it makes sense to ask for it in this game and on this board."""
        rules = position.rules
        if self is Aim.ENTER_AND_HIT:
            return position.mine[BAR] > 0 and 1 in position.theirs[:BAR]
        if self.is_a_hit:
            return rules.has_bar and 1 in position.theirs[:BAR]
        if self in (Aim.POINT, Aim.SAFE):
            return rules.has_bar and position.has_contact
        if self.is_holding:
            return rules.one_blocks
        if self is Aim.WALL:
            return bool(wall_ahead(position))
        return self is not Aim.PIN or rules.has_pins

    def is_met(self, before: Position, after: Position) -> bool:
        if self is Aim.WIN:
            return after.outcome is not None and after.outcome.winner is Side.MINE
        if self is Aim.SAFE:
            return not blots(after) and not after.mine[BAR]
        if self is Aim.ENTER_AND_HIT and after.mine[BAR]:
            return False
        return self.achieved(before, after) >= self.number

    def achieved(self, before: Position, after: Position) -> int:
        """For an aim that counts something: how much of it a play has done."""
        if self.is_a_hit:
            return after.theirs[BAR] - before.theirs[BAR]
        if self.is_bearing_off:
            return after.my_off - before.my_off
        if self.is_holding:
            return len(after.occupied()) - len(before.occupied())
        if self is Aim.PIN:
            return len(after.pins[1] - before.pins[1])
        if self is Aim.WALL:
            front = min(wall_ahead(before), default=0)
            return sum(before.mine[front:]) - sum(after.mine[front:])
        return len(new_points(before, after))


_NUMBERS = {Aim.HIT_TWO: 2, Aim.OFF_TWO: 2, Aim.OFF_THREE: 3, Aim.OFF_FOUR: 4, Aim.HOLD_TWO_MORE: 2}


def blots(position: Position) -> list[int]:
    """The mover's lone checkers, from the rearmost forwards."""
    return [point for point in reversed(POINTS) if position.mine[point] == 1]


def new_points(before: Position, after: Position) -> list[int]:
    """The points on which the mover has two checkers or more, and had not before."""
    return [point for point in reversed(POINTS) if before.mine[point] < 2 <= after.mine[point]]


def wall_ahead(position: Position) -> list[int]:
    """The first long run of blocked points in front of the mover's rearmost checker."""
    rearmost = min(max(position.occupied(), default=0), BAR)
    ahead = range(rearmost - 1, 0, -1)
    for is_blocked, run in groupby(ahead, lambda point: position.rules.is_blocked(position, point)):
        if is_blocked and len(points := list(run)) >= _SHORTEST_WALL:
            return points
    return []
