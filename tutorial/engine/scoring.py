"""What a finished game is worth."""

from enum import IntEnum

from .points import BAR, HOME
from .position import Position


class Win(IntEnum):
    """A way to win. The value is the points it scores with the cube on 1."""

    SINGLE = 1
    GAMMON = 2
    BACKGAMMON = 3


def win_of(position: Position) -> Win | None:
    """How the mover has won, or None while the mover has checkers left."""
    if any(position.mine):
        return None
    if position.their_off:
        return Win.SINGLE
    left_behind = any(position.theirs[place] for place in (BAR, *HOME))
    return Win.BACKGAMMON if left_behind else Win.GAMMON
