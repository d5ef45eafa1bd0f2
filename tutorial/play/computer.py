"""What a computer opponent decides, and how the built-in one does."""

from statistics import NormalDist
from typing import Protocol

from tutorial.engine import BAR, HOME, Action, Play, Position, Roll, Side, Stakes, Turn, pip_count
from tutorial.engine.dice import FACES

from . import heuristic

_DOUBLE_FROM, _TAKE_FROM, _RAISE_FROM = 0.70, 0.25, 0.60
_RAISES = (Action.BEAVER, Action.RACCOON, Action.OTTER)


class Player(Protocol):
    """Positions and stakes are as the player who decides sees them."""

    def play(self, turn: Turn, stakes: Stakes) -> Play | None: ...
    def double_to_name(self, position: Position) -> int: ...
    def doubles(self, position: Position, stakes: Stakes) -> bool: ...
    def answer(self, position: Position, stakes: Stakes) -> Action: ...


class BuiltInPlayer:
    def play(self, turn: Turn, stakes: Stakes) -> Play | None:
        return heuristic.choose(turn)

    def double_to_name(self, position: Position) -> int:
        """The highest that can be played in full, since only then comes another roll."""
        plays = {die: Turn(position, Roll(die, die)).legal_plays for die in reversed(FACES)}
        in_full = (
            die for die, legal in plays.items() if any(len(each.steps) == 4 for each in legal())
        )
        return next(in_full, 6)

    def doubles(self, position: Position, stakes: Stakes) -> bool:
        if stakes.match and stakes.match.needs(Side.THEIRS) == 1:
            return True  # Losing costs the match at any value.
        return winning_chance(position) >= _DOUBLE_FROM

    def answer(self, position: Position, stakes: Stakes) -> Action:
        chance = 1 - winning_chance(position.flipped())
        raises = [action for action in stakes.actions(Side.MINE) if action in _RAISES]
        if raises and chance >= _RAISE_FROM:
            return raises[0]
        is_all_or_nothing = stakes.is_dead_for(Side.THEIRS)
        return Action.TAKE if chance >= _TAKE_FROM or is_all_or_nothing else Action.PASS


def winning_chance(position: Position) -> float:
    """A rough figure for the side on roll: its lead in the race, against the luck still to come."""
    mine, theirs = _pips_to_win(position), _pips_to_win(position.flipped())
    lead = theirs - mine + 4  # Being on roll is worth half a roll.
    luck = 1.35 * (mine + theirs) ** 0.5 * (1.6 if position.has_contact else 1)
    return NormalDist(0, luck).cdf(lead)


def _pips_to_win(position: Position) -> float:
    """The pip count, plus what is wasted in bearing off and while waiting on the bar."""
    closed = sum(position.theirs[BAR - point] > 1 for point in HOME)
    return pip_count(position) + 2 * position.mine[1] + position.mine[BAR] * closed**2
