"""Plakoto: a lone checker is pinned where it stands, not hit."""

from ..board import Board
from ..cube import Side
from ..faults import Cause, Fault, Rule
from ..points import OFF
from ..scoring import Outcome
from .backgammon import AnyBoard
from .tavli import Portes

_MY_START, _THEIR_START = 24, 1


class Plakoto(Portes):
    name = "plakoto"
    setup = "24:15 | 1:15"
    own_rules = (Rule.PLAKOTO_PIN, Rule.PLAKOTO_BLOCK, Rule.PLAKOTO_BEAR_OFF)
    has_bar = has_ids = False
    has_pins = True

    def is_blocked(self, position: Board, point: int) -> bool:
        return position.theirs[point] > 1 or point in position.pins[0]

    def obstacle(self, position: Board, origin: int, die: int) -> Cause | None:
        fault = self.hold(position, origin) or (origin <= die and self.bear_off_ban(position))
        return fault.cause if fault else super().obstacle(position, origin, die)

    def after(self, position: AnyBoard, origin: int, target: int) -> AnyBoard:
        mine, (my_pins, their_pins) = bytearray(position.mine), position.pins
        mine[origin] -= 1
        if not mine[origin]:
            their_pins -= {origin}
        if target != OFF:
            mine[target] += 1
            if position.theirs[target]:
                their_pins |= {target}
        return type(position)(bytes(mine), position.theirs, position.variant, (my_pins, their_pins))

    def hold(self, position: Board, origin: int) -> Fault | None:
        if origin not in position.pins[0]:
            return None
        return Fault(Cause.PINNED, points=(origin,), count=position.theirs[origin])

    def block(self, position: Board, point: int) -> Fault:
        cause = Cause.CLOSED_BY_PIN if point in position.pins[0] else Cause.CLOSED_BY_TWO
        return Fault(cause, points=(point,), count=position.theirs[point])

    def bear_off_ban(self, position: Board) -> Fault | None:
        pinned = tuple(sorted(position.pins[0], reverse=True))
        return Fault(Cause.OFF_WHILE_PINNED, points=pinned, count=len(pinned)) if pinned else None

    def outcome(self, position: Board) -> Outcome | None:
        """A checker pinned on its starting point is the mother."""
        my_pins, their_pins = position.pins
        if _THEIR_START in their_pins and _MY_START in my_pins:
            return Outcome(None, 0, Rule.PLAKOTO_DRAW)
        if _THEIR_START in their_pins and not position.mine[_MY_START]:
            return Outcome(Side.MINE, 2, Rule.PLAKOTO_MOTHER)
        return super().outcome(position)
