"""The rules of the game: positions, turns, verdicts, the cube and matches. No prose, no I/O."""

from .aims import Aim
from .chouette import Chouette, ChouetteGame, Settlement
from .counting import (
    THROWS,
    finishing_rolls,
    hitting_rolls,
    is_take,
    pip_count,
    ways,
    winning_throws_after_last_roll,
)
from .cube import Cube, CubeFault, IllegalCubeError, Side
from .dice import Roll
from .errors import AmbiguousPlayError, IllegalMoveError, NotationError, PositionError, Problem
from .evidence import Evidence, Landing, evidence_of
from .faults import CHECKER_RULES, Cause, Fault, Outlook, Rule
from .formats.play_text import read_play
from .formats.vocabulary import VOCABULARY, Vocabulary
from .game import Game, OutOfTurnError, Phase
from .match import Match
from .match_record import MatchRecord, RecordError
from .plays import Leg, Play, Step, written
from .points import BAR, CHECKERS, HOME, OFF, PLACES, POINTS, RESERVE, landing
from .position import Position
from .record import GameRecord
from .scoring import Outcome, Win, win_of
from .setting import Setting
from .stakes import Action, Option, Stakes
from .turn import Turn, Verdict
from .variants import ROTATIONS, STANDARD, VARIANT_RULES, VARIANTS, Bonus, Variant

__all__ = [
    "BAR",
    "CHECKERS",
    "CHECKER_RULES",
    "HOME",
    "OFF",
    "PLACES",
    "POINTS",
    "RESERVE",
    "ROTATIONS",
    "STANDARD",
    "THROWS",
    "VARIANTS",
    "VARIANT_RULES",
    "VOCABULARY",
    "Action",
    "Aim",
    "AmbiguousPlayError",
    "Bonus",
    "Cause",
    "Chouette",
    "ChouetteGame",
    "Cube",
    "CubeFault",
    "Evidence",
    "Fault",
    "Game",
    "GameRecord",
    "IllegalCubeError",
    "IllegalMoveError",
    "Landing",
    "Leg",
    "Match",
    "MatchRecord",
    "NotationError",
    "Option",
    "OutOfTurnError",
    "Outcome",
    "Outlook",
    "Phase",
    "Play",
    "Position",
    "PositionError",
    "Problem",
    "RecordError",
    "Roll",
    "Rule",
    "Setting",
    "Settlement",
    "Side",
    "Stakes",
    "Step",
    "Turn",
    "Variant",
    "Verdict",
    "Vocabulary",
    "Win",
    "evidence_of",
    "finishing_rolls",
    "hitting_rolls",
    "is_take",
    "landing",
    "pip_count",
    "read_play",
    "ways",
    "win_of",
    "winning_throws_after_last_roll",
    "written",
]
