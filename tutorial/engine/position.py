"""Where the checkers stand, as the side that moves sees them."""

from __future__ import annotations

from collections.abc import Mapping

from .board import NO_PINS, Board, Pins
from .cube import Side
from .formats import ids, position_text
from .formats.pasted import find_id
from .points import BAR, CHECKERS, POINTS, RESERVE, SLOTS, point_name
from .problems import PositionError, Problem
from .scoring import Outcome
from .variants import STANDARD, Variant, variant_named


class Position(Board):
    """A board that knows its rules, and can be read and written. It has no colour.

    The constructor trusts its arguments, for speed; `parse` and `of` check theirs.
    """

    __slots__ = ()

    @classmethod
    def parse(cls, text: str, variant: str = "standard") -> Position:
        """Read position text, an XGID or a GNU Backgammon id, as people paste them."""
        if found := find_id(text):
            return cls.of(*ids.sides(found), variant=variant)
        mine, theirs, pins = position_text.read(text)
        return cls.of(mine, theirs, variant, pins)

    @classmethod
    def of(
        cls,
        mine: Mapping[int, int],
        theirs: Mapping[int, int],
        variant: str = "standard",
        pins: Pins = NO_PINS,
    ) -> Position:
        """Build a position from checker counts by point, and refuse an impossible one."""
        rules = variant_named(variant)
        position = cls(_slots(mine), _slots(theirs), variant, pins)
        for place, exists in ((BAR, rules.has_bar), (RESERVE, rules.has_reserve)):
            if not exists and (position.mine[place] or position.theirs[place]):
                raise PositionError(Problem.NOT_IN_VARIANT, point_name(place))
        _check_pins(position)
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
        if any(self.pins) or self.mine[RESERVE] or self.theirs[RESERVE]:
            raise ValueError("a Position ID cannot hold a pin or a reserve")
        return ids.position_id(self.mine, self.theirs)

    @property
    def has_contact(self) -> bool:
        """Whether some checker has yet to pass an opposing one."""
        if _has_to_pass(self):
            return True
        return self.rules.same_direction and _has_to_pass(self.flipped())

    @property
    def outcome(self) -> Outcome | None:
        """How the game has ended, if it has, once a whole play has left the board like this."""
        if outcome := self.rules.outcome(self):
            return outcome
        outcome = self.rules.outcome(self.flipped())
        return outcome and outcome._replace(winner=Side.THEIRS)

    def flipped(self) -> Position:
        """The same board, as the opponent sees it."""
        their_number = self.rules.their_number
        mine, theirs = (
            bytes(side[their_number(place)] for place in range(SLOTS))
            for side in (self.theirs, self.mine)
        )
        their_pins, my_pins = (frozenset(map(their_number, points)) for points in self.pins)
        return Position(mine, theirs, self.variant, (my_pins, their_pins))

    def __str__(self) -> str:
        return position_text.write(self.mine, self.theirs, self.pins)

    def __repr__(self) -> str:
        variant = "" if self.rules is STANDARD else f", variant={self.variant!r}"
        return f"Position.parse({str(self)!r}{variant})"


def _slots(counts: Mapping[int, int]) -> bytes:
    for point, count in counts.items():
        if not 0 < point < SLOTS or count < 0:
            raise PositionError(Problem.NO_SUCH_POINT, str(point))
    if (total := sum(counts.values())) > CHECKERS:
        raise PositionError(Problem.TOO_MANY_CHECKERS, str(total))
    return bytes(counts.get(point, 0) for point in range(SLOTS))


def _check_pins(position: Position) -> None:
    mine, theirs, (my_pins, their_pins) = position.mine, position.theirs, position.pins
    shared = {point for point in POINTS if mine[point] and theirs[point]}
    for point in sorted(shared | my_pins | their_pins):
        if not position.rules.has_pins:
            if point in my_pins | their_pins:
                raise PositionError(Problem.NOT_IN_VARIANT, f"{point_name(point)}p")
            raise PositionError(Problem.SHARED_POINT, str(point))
        beneath = mine if point in my_pins else theirs
        if point not in shared or point not in my_pins ^ their_pins or beneath[point] > 1:
            raise PositionError(Problem.NOT_A_PIN, point_name(point))


def _has_to_pass(position: Position) -> bool:
    rearmost = min(max(position.occupied(), default=0), BAR)
    theirs = position.theirs
    return bool(rearmost and (any(theirs[BAR:]) or any(theirs[1:rearmost]) or any(position.pins)))
