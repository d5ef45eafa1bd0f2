"""What a computer opponent decides, and how the built-in one does."""

import math
from random import Random
from statistics import NormalDist
from typing import Protocol

from tutorial.engine import (
    BAR,
    HOME,
    Action,
    Play,
    Position,
    Roll,
    Side,
    Stakes,
    Turn,
    Win,
    pip_count,
)
from tutorial.engine.dice import FACES

from . import heuristic

_DOUBLE_FROM, _TAKE_FROM, _RAISE_FROM = 0.70, 0.25, 0.60
_RAISES = (Action.BEAVER, Action.RACCOON, Action.OTTER)
#: An average roll, and what it takes off the board once all are home.
_PIPS_A_ROLL, _CHECKERS_A_ROLL = 8.17, 2.3
#: A loser who needs this share of the winner's rolls to save the gammon is in danger of one.
_DANGER = 0.85
#: A backgammon is hoped for only this near the end.
_LAST_ROLLS = 3
#: The gentle opponent makes the best of this many plays, drawn at random.
_GLANCED_AT = 3


class Player(Protocol):
    """Positions and stakes are as the player who decides sees them."""

    def play(self, turn: Turn, stakes: Stakes) -> Play | None: ...
    def double_to_name(self, position: Position) -> int: ...
    def doubles(self, position: Position, stakes: Stakes) -> bool: ...
    def answer(self, position: Position, stakes: Stakes) -> Action: ...
    def accepts(self, points: int, position: Position, stakes: Stakes) -> bool: ...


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

    def accepts(self, points: int, position: Position, stakes: Stakes) -> bool:
        """Whether a resignation for `points` gives all that it may fairly hope to win."""
        hoped = stakes.worth(_likely_win(position))
        needed = stakes.match.needs(Side.MINE) if stakes.match else hoped
        return stakes.worth(points) >= min(hoped, needed)


class GentlePlayer(BuiltInPlayer):
    """For a first game: it overlooks most of its plays, and never raises the stakes."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def play(self, turn: Turn, stakes: Stakes) -> Play | None:
        legal = turn.legal_plays()
        seen = self._random.choices(legal, k=_GLANCED_AT) if legal else []
        return max(seen, key=lambda play: heuristic.worth(play.result), default=None)

    def doubles(self, position: Position, stakes: Stakes) -> bool:
        return False

    def answer(self, position: Position, stakes: Stakes) -> Action:
        answer = super().answer(position, stakes)
        return Action.TAKE if answer in _RAISES else answer


def _likely_win(position: Position) -> int:
    """What the mover may well win, with the cube on 1, going by the race."""
    loser = position.flipped()
    worst = position.rules.worst_loss(loser)
    rolls = max(_pips_to_win(position) / _PIPS_A_ROLL, sum(position.mine) / _CHECKERS_A_ROLL)
    if position.rules.has_reserve:  # Each checker that is left counts.
        share_left = 1 - rolls * _PIPS_A_ROLL / _pips_to_win(loser)
        return max(1, min(worst, math.ceil(worst * share_left)))

    def rolls_to_reach(point: int) -> float:
        pips = sum(max(place - point, 0) * loser.mine[place] for place in loser.occupied())
        return (pips + _waiting_on_the_bar(loser)) / _PIPS_A_ROLL

    # Once all are home, one more roll takes a checker off.
    if rolls_to_reach(max(HOME)) + 1 < _DANGER * rolls:
        return Win.SINGLE
    to_escape = math.ceil(rolls_to_reach(BAR - HOME.stop))
    is_trapped = rolls <= _LAST_ROLLS and to_escape >= max(int(rolls), 1)
    return min(worst, Win.BACKGAMMON if is_trapped else Win.GAMMON)


def winning_chance(position: Position) -> float:
    """A rough figure for the side on roll: its lead in the race, against the luck still to come."""
    mine, theirs = _pips_to_win(position), _pips_to_win(position.flipped())
    lead = theirs - mine + 4  # Being on roll is worth half a roll.
    luck = 1.35 * (mine + theirs) ** 0.5 * (1.6 if position.has_contact else 1)
    return NormalDist(0, luck).cdf(lead)


def _pips_to_win(position: Position) -> float:
    """The pip count, plus what is wasted in bearing off and while waiting on the bar."""
    return pip_count(position) + 2 * position.mine[1] + _waiting_on_the_bar(position)


def _waiting_on_the_bar(position: Position) -> int:
    closed = sum(position.theirs[BAR - point] > 1 for point in HOME)
    return position.mine[BAR] * closed**2
