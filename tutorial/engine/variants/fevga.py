"""Fevga: both sides travel the same way round, and one checker closes a point."""

from ..board import Board
from ..faults import Cause, Fault, Rule
from ..points import POINTS
from .tavli import Portes

_MY_START, _THEIR_START = 24, 12
_PRIME = 6
_START_QUARTER = tuple(range(_MY_START, _MY_START - _PRIME, -1))


class Fevga(Portes):
    name = "fevga"
    setup = "24:15 | 12:15"
    own_rules = (
        Rule.FEVGA_BLOCK,
        Rule.FEVGA_FIRST_CHECKER,
        Rule.FEVGA_START_QUARTER,
        Rule.FEVGA_UNBLOCK,
    )
    has_bar = has_ids = False
    same_direction = True
    one_blocks = True

    def their_number(self, place: int) -> int:
        return (place + 11) % 24 + 1 if place in POINTS else place

    def is_blocked(self, position: Board, point: int) -> bool:
        return position.theirs[point] > 0

    def obstacle(self, position: Board, origin: int, die: int) -> Cause | None:
        fault = self.hold(position, origin)
        return fault.cause if fault else super().obstacle(position, origin, die)

    def hold(self, position: Board, origin: int) -> Fault | None:
        if origin != _MY_START or any(position.mine[:_THEIR_START]) or position.my_off:
            return None
        first = position.occupied()[-1]
        if first == _MY_START:
            return None
        cause = Cause.FIRST_ONLY_LEVEL if first == _THEIR_START else Cause.FIRST_NOT_PAST
        return Fault(cause, points=(first,))

    def block(self, position: Board, point: int) -> Fault:
        return Fault(Cause.CLOSED_BY_ONE, points=(point,), count=position.theirs[point])

    def forbidden_end(self, result: Board) -> Fault | None:
        is_full = all(result.mine[point] for point in _START_QUARTER)
        return Fault(Cause.START_QUARTER_FULL, points=_START_QUARTER) if is_full else None

    def unmet_duty(self, start: Board, result: Board) -> Fault | None:
        stacks = [point for point in POINTS if start.theirs[point]]
        if len(stacks) != 1 or (behind := self.their_number(stacks[0])) <= _PRIME:
            return None
        wall = tuple(self.their_number(behind - step) for step in range(1, _PRIME + 1))
        still_stands = all(start.mine[point] and result.mine[point] for point in wall)
        return Fault(Cause.STILL_TRAPPED, points=wall) if still_stands else None
