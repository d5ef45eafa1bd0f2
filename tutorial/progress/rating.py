"""A learner's rating: Elo's, against the difficulty of each puzzle at the first try."""

from dataclasses import dataclass
from math import log10
from typing import Self

START = 1000
#: The share of puzzles that a learner should get right: enough to enjoy, and not all.
AIM = 0.775
_SCALE = 400
_LOWEST = 400


@dataclass(frozen=True)
class Rating:
    points: float = START
    #: How many puzzles it rests on.
    puzzles: int = 0

    def chance_against(self, difficulty: float) -> float:
        return float(1 / (1 + 10 ** ((difficulty - self.points) / _SCALE)))

    def after(self, difficulty: int, is_right: bool) -> Self:
        """The first puzzles move it far, so that it soon finds the learner's level."""
        weight = max(1500 / (self.puzzles + 6), 32)
        points = self.points + weight * (is_right - self.chance_against(difficulty))
        return type(self)(round(max(points, _LOWEST), 1), self.puzzles + 1)

    @property
    def fitting_difficulty(self) -> int:
        """That of a puzzle which this learner should solve as often as `AIM` says."""
        return round(self.points - _SCALE * log10(AIM / (1 - AIM)))
