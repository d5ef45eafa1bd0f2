"""The rules of the game: positions, turns and verdicts. No prose for learners, no I/O."""

from .dice import Roll
from .errors import (
    AmbiguousPlayError,
    IllegalMoveError,
    NotationError,
    PositionError,
    Problem,
)
from .faults import Cause, Fault, Rule, Verdict
from .plays import Play, Step
from .points import BAR, CHECKERS, HOME, OFF, POINTS
from .position import Position
from .reading import Leg, read_play
from .scoring import Win, win_of
from .turn import Turn
from .vocabulary import VOCABULARY, Vocabulary

__all__ = [
    "BAR",
    "CHECKERS",
    "HOME",
    "OFF",
    "POINTS",
    "VOCABULARY",
    "AmbiguousPlayError",
    "Cause",
    "Fault",
    "IllegalMoveError",
    "Leg",
    "NotationError",
    "Play",
    "Position",
    "PositionError",
    "Problem",
    "Roll",
    "Rule",
    "Step",
    "Turn",
    "Verdict",
    "Vocabulary",
    "Win",
    "read_play",
    "win_of",
]
