"""A roll of two dice."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import accumulate

from .formats.vocabulary import visible
from .problems import NotationError, Problem

FACES = range(1, 7)
_ROLL = re.compile(r"\s*([1-6])\s*[-–,:/x ]?\s*([1-6])\s*")


@dataclass(frozen=True, slots=True, init=False)
class Roll:
    """Two dice in no order: `Roll(4, 6) == Roll(6, 4)`."""

    high: int
    low: int

    def __init__(self, first: int, second: int) -> None:
        if first not in FACES or second not in FACES:
            raise NotationError(Problem.NOT_A_ROLL, f"{first}-{second}")
        object.__setattr__(self, "high", max(first, second))
        object.__setattr__(self, "low", min(first, second))

    @classmethod
    def parse(cls, text: str) -> Roll:
        match = _ROLL.fullmatch(visible(text[:20]))
        if match is None or len(text) > 20:
            raise NotationError(Problem.NOT_A_ROLL, text[:20])
        return cls(int(match[1]), int(match[2]))

    @classmethod
    def all(cls) -> list[Roll]:
        """The 21 different rolls."""
        return [cls(high, low) for high in FACES for low in range(1, high + 1)]

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    @property
    def dice(self) -> tuple[int, ...]:
        """One number for each step that the roll gives, the highest first."""
        return (self.high,) * 4 if self.is_double else (self.high, self.low)

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    """The dice that are left once `die` is played."""
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]


def distances(dice: tuple[int, ...]) -> set[int]:
    """How far one checker could go with one of these dice, or with several."""
    return {*dice, *accumulate(dice)}


def runs(dice: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Every run of dice that one checker could take, the shortest first."""
    found = (order[:size] for size in range(1, len(dice) + 1) for order in (dice, dice[::-1]))
    return list(dict.fromkeys(found))
