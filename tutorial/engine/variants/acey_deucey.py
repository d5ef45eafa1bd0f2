"""American acey-deucey: checkers enter from a reserve, and a roll of 1-2 earns more."""

from ..board import Board
from ..cube import Side
from ..dice import Roll
from ..faults import Cause, Fault, Rule
from ..points import BAR, RESERVE
from ..scoring import Outcome
from .backgammon import Bonus, HasSteps, Variant


class AceyDeucey(Variant):
    name = "acey-deucey"
    setup = "res:15 | res:15"
    own_rules = (Rule.ACEY_ENTER, Rule.ACEY_BAR, Rule.ACEY_BEAR_OFF)
    score_rule = Rule.ACEY_SCORE
    has_reserve = has_named_doubles = True
    has_cube = has_ids = False
    fresh_first_roll = True

    def obstacle(self, position: Board, origin: int, die: int) -> Cause | None:
        if origin != RESERVE:
            return super().obstacle(position, origin, die)
        if fault := self.hold(position, origin):
            return fault.cause
        return Cause.RESERVE_ENTRY_BLOCKED if self.is_blocked(position, BAR - die) else None

    def hold(self, position: Board, origin: int) -> Fault | None:
        if origin != RESERVE or not position.mine[BAR]:
            return None
        return Fault(Cause.RESERVE_BEFORE_BAR, points=(BAR,), count=position.mine[BAR])

    def bear_off_ban(self, position: Board) -> Fault | None:
        waiting = position.mine[RESERVE]
        return Fault(Cause.OFF_WITH_RESERVE, points=(RESERVE,), count=waiting) if waiting else None

    def bonus(self, roll: Roll, play: HasSteps, was_named: bool) -> Bonus | None:
        if len(play.steps) < len(roll.dice):
            return None
        if was_named:
            return Bonus.ROLL_AGAIN
        return Bonus.NAME_DOUBLE if roll == Roll(2, 1) else None

    def outcome(self, position: Board) -> Outcome | None:
        if any(position.mine):
            return None
        return Outcome(Side.MINE, sum(position.theirs), self.score_rule)

    def worst_loss(self, position: Board) -> int:
        return sum(position.mine)
