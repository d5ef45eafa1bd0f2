"""The rules of a single step. Each game played on this board has one such object."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .errors import PositionError, Problem
from .faults import Cause
from .points import BAR, HOME, OFF

if TYPE_CHECKING:
    from .position import Position


class Variant:
    """Standard backgammon. Another game overrides what it does differently."""

    name = "standard"
    setup = "24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2"

    def is_blocked(self, position: Position, point: int) -> bool:
        return position.theirs[point] > 1

    def obstacle(self, position: Position, origin: int, die: int) -> Cause | None:
        """What stops the checker on `origin` from taking `die`: the one test of a step."""
        mine = position.mine
        if mine[BAR] and origin != BAR:
            return Cause.ON_THE_BAR
        if origin > die:
            if not self.is_blocked(position, origin - die):
                return None
            return Cause.ENTRY_BLOCKED if origin == BAR else Cause.BLOCKED
        if any(mine[HOME.stop :]):
            return Cause.NOT_ALL_HOME
        if origin < die and any(mine[origin + 1 : HOME.stop]):
            return Cause.HIGHER_CHECKER
        return None

    def after(self, position: Position, origin: int, target: int) -> Position:
        """The position once a legal step is made."""
        mine, theirs = bytearray(position.mine), position.theirs
        mine[origin] -= 1
        if target != OFF:
            mine[target] += 1
            if theirs[target]:
                hit = bytearray(theirs)
                hit[target] = 0
                hit[BAR] += 1
                theirs = bytes(hit)
        return type(position)(bytes(mine), theirs, position.variant)


_VARIANTS = {variant.name: variant for variant in (Variant(),)}


def variant_named(name: str) -> Variant:
    try:
        return _VARIANTS[name]
    except KeyError:
        raise PositionError(Problem.UNKNOWN_VARIANT, name[:40]) from None
