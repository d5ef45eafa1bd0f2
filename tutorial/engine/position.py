"""Where the checkers stand, as the side that moves sees them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from . import ids, position_text
from .errors import PositionError, Problem
from .points import BAR, CHECKERS, POINTS, RESERVE, SLOTS, point_name
from .variants import Variant, variant_named


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Both sides in the mover's numbering. A position has a variant, but no colour.

    `mine[p]` and `theirs[p]` count the checkers on point p, on the bar (25) or in reserve (26).
    Checkers that are not counted have been borne off. The constructor trusts its arguments, for
    speed; `parse` and `of` check theirs.
    """

    mine: bytes
    theirs: bytes
    variant: str = "standard"
    #: Points where the mover's checker is pinned, and points where the opponent's is.
    pins: tuple[frozenset[int], frozenset[int]] = (frozenset(), frozenset())

    @classmethod
    def parse(cls, text: str, variant: str = "standard") -> Position:
        """Read position text, an XGID or a GNU Backgammon id."""
        sides = position_text.read(text) if "|" in text else ids.read(text)
        return cls.of(*sides, variant=variant)

    @classmethod
    def of(
        cls, mine: Mapping[int, int], theirs: Mapping[int, int], variant: str = "standard"
    ) -> Position:
        """Build a position from checker counts by point, and refuse an impossible one."""
        variant_named(variant)
        position = cls(_slots(mine), _slots(theirs), variant)
        for point in POINTS:
            if position.mine[point] and position.theirs[point]:
                raise PositionError(Problem.SHARED_POINT, str(point))
        if position.mine[RESERVE] or position.theirs[RESERVE]:
            raise PositionError(Problem.NOT_IN_VARIANT, point_name(RESERVE))
        return position

    @classmethod
    def start(cls, variant: str = "standard") -> Position:
        return cls.parse(variant_named(variant).setup, variant)

    @property
    def rules(self) -> Variant:
        return variant_named(self.variant)

    @property
    def position_id(self) -> str:
        """The GNU Backgammon Position ID, with the mover on roll."""
        return ids.position_id(self.mine, self.theirs)

    @property
    def my_off(self) -> int:
        return CHECKERS - sum(self.mine)

    @property
    def their_off(self) -> int:
        return CHECKERS - sum(self.theirs)

    @property
    def has_contact(self) -> bool:
        """Whether some checker has yet to pass an opposing one."""
        rearmost = max(self.occupied(), default=0)
        return bool(rearmost and (self.theirs[BAR] or any(self.theirs[1:rearmost])))

    def occupied(self) -> list[int]:
        """Where the mover has checkers, the bar included, from the rearmost forwards."""
        return [point for point in range(BAR, 0, -1) if self.mine[point]]

    def flipped(self) -> Position:
        """The same board, as the opponent sees it."""
        return Position(_mirrored(self.theirs), _mirrored(self.mine), self.variant)

    def __str__(self) -> str:
        return position_text.write(self.mine, self.theirs)

    def __repr__(self) -> str:
        variant = "" if self.variant == "standard" else f", variant={self.variant!r}"
        return f"Position.parse({str(self)!r}{variant})"


def _slots(counts: Mapping[int, int]) -> bytes:
    for point, count in counts.items():
        if not 0 < point < SLOTS or count < 0:
            raise PositionError(Problem.NO_SUCH_POINT, str(point))
    if (total := sum(counts.values())) > CHECKERS:
        raise PositionError(Problem.TOO_MANY_CHECKERS, str(total))
    return bytes(counts.get(point, 0) for point in range(SLOTS))


def _mirrored(side: bytes) -> bytes:
    return side[:1] + side[24:0:-1] + side[BAR:]
