"""What a finished game is worth."""

from enum import IntEnum
from typing import NamedTuple

from .board import Board
from .cube import Side
from .faults import Rule
from .points import BAR, HOME


class Win(IntEnum):
    """A way to win. The value is the points it scores with the cube on 1."""

    SINGLE = 1
    GAMMON = 2
    BACKGAMMON = 3


class Outcome(NamedTuple):
    """How a game of any variant has ended."""

    #: None for a draw.
    winner: Side | None
    #: With the cube on 1.
    points: int
    #: The rule that gives those points.
    rule: Rule


def win_of(position: Board) -> Win | None:
    """How the mover has won at backgammon, or None while the mover has checkers left.

    For any variant, ask `position.outcome`.
    """
    if any(position.mine):
        return None
    if position.their_off:
        return Win.SINGLE
    left_behind = any(position.theirs[place] for place in (BAR, *HOME))
    return Win.BACKGAMMON if left_behind else Win.GAMMON
