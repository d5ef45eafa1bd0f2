"""How hard a puzzle is, from what can be measured in it. docs/practice.md explains the features.

The result is on the scale of a learner's rating: someone rated the same solves it half the time.
"""

from math import log2

from tutorial.engine import STANDARD

from ..goal_puzzle import BestPlayPuzzle, GoalPuzzle
from ..movers import MoversPuzzle
from ..turn_puzzle import PlayPuzzle, RollPuzzle, TrialPuzzle
from .careless import survey

_BASE = 300
#: What one unit of each feature adds.
WEIGHTS = {
    "risk": 400,
    "look-ahead": 300,
    "search": 130,
    "extra moves": 100,
    "combination": 150,
    "temptation": 100,
    "hidden verdict": 250,
    "points to check": 50,
    "advice": 200,
    "other game": 200,
}
_QUIZ_BASES = {"scoring": 300, "cube": 400, "pip-count": 500, "shots": 600}
_A_QUIZ_LEVEL = 200


def of(puzzle: RollPuzzle) -> int:
    return _BASE + round(sum(WEIGHTS[name] * size for name, size in features(puzzle).items()))


def of_a_quiz(theme: str, level: int) -> int:
    return _QUIZ_BASES[theme] + _A_QUIZ_LEVEL * level


def features(puzzle: RollPuzzle) -> dict[str, float]:
    found = {"risk": survey(puzzle.turn).risk, "other game": puzzle.position.rules is not STANDARD}
    found["look-ahead"] = (
        bool(puzzle.situation.stranding_steps) or puzzle.situation.is_either_not_both
    )
    if isinstance(puzzle, PlayPuzzle):
        found |= _of_a_play(puzzle)
    elif isinstance(puzzle, TrialPuzzle):
        rule = puzzle.turn.judge(puzzle.shown).rule
        found["hidden verdict"] = rule is None or rule.waits_for_done
    elif isinstance(puzzle, MoversPuzzle):
        found["points to check"] = len(puzzle.position.occupied()) + len(puzzle.stuck)
    return found


def _of_a_play(puzzle: PlayPuzzle) -> dict[str, float]:
    right, situation = puzzle.right_plays, puzzle.situation
    if not right:
        return {}
    return {
        "search": log2(len(situation.plays) / len(right)),
        "extra moves": max(situation.steps - 2, 0),
        "combination": all(len(play.journeys()) < len(play.steps) for play in right),
        "temptation": isinstance(puzzle, GoalPuzzle) and puzzle.temptation is not None,
        "advice": isinstance(puzzle, BestPlayPuzzle),
    }
