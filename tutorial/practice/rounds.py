"""A run of puzzles with a result at the end. All of it fits in an address."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from tutorial.engine import NotationError, Problem, Rule

from .puzzle import Puzzle

LONGEST = 40

#: Addresses hold these letters, so they may be added to but never changed.
_LETTERS = {
    Rule.STEP: "s",
    Rule.OPEN_POINT: "o",
    Rule.TWO_DICE: "t",
    Rule.BAR_FIRST: "b",
    Rule.ENTER: "e",
    Rule.MUST_PLAY: "m",
    Rule.LARGER_DIE: "l",
    Rule.BEAR_OFF_READY: "r",
    Rule.BEAR_OFF_EXACT: "x",
    Rule.BEAR_OFF_HIGHER: "h",
}
_RULES = {letter: rule for rule, letter in _LETTERS.items()}


class Kind(StrEnum):
    SET = "set"
    TEST = "test"
    REVIEW = "review"


class Mark(NamedTuple):
    """How one question went: the rule it was passed on, or the rule it was failed on."""

    rule: Rule
    is_right: bool


@dataclass(frozen=True)
class Round:
    kind: Kind
    puzzles: tuple[Puzzle, ...]
    marks: tuple[Mark, ...] = ()

    @classmethod
    def read(cls, kind: str, puzzles: str, marks: str) -> Round:
        codes = puzzles.split("~")
        if kind not in tuple(Kind):
            raise NotationError(Problem.UNKNOWN_TEXT, kind[:20])
        if len(codes) > LONGEST:
            raise NotationError(Problem.TOO_LONG, puzzles[:20] + "…")
        if len(marks) > len(codes) or not set(marks.lower()) <= set(_RULES):
            raise NotationError(Problem.UNKNOWN_TEXT, marks[:LONGEST])
        return cls(
            Kind(kind),
            tuple(map(Puzzle.from_code, codes)),
            tuple(Mark(_RULES[letter.lower()], letter.isupper()) for letter in marks),
        )

    @property
    def fields(self) -> dict[str, str]:
        letters = (
            _LETTERS[rule].upper() if is_right else _LETTERS[rule] for rule, is_right in self.marks
        )
        fields = {"kind": str(self.kind), "puzzles": "~".join(each.code for each in self.puzzles)}
        return fields | ({"marks": "".join(letters)} if self.marks else {})

    @property
    def current(self) -> Puzzle | None:
        """The first puzzle without a mark; None once the round is finished."""
        return next(iter(self.puzzles[len(self.marks) :]), None)

    @property
    def score(self) -> int:
        return sum(mark.is_right for mark in self.marks)

    def marked(self, mark: Mark) -> Round:
        return replace(self, marks=(*self.marks, mark))

    def afresh(self) -> Round:
        return replace(self, marks=())

    def by_rule(self) -> dict[Rule, list[bool]]:
        """The results on each rule, the weakest rule first."""
        results: dict[Rule, list[bool]] = defaultdict(list)
        for rule, is_right in self.marks:
            results[rule].append(is_right)
        return dict(sorted(results.items(), key=lambda item: sum(item[1]) / len(item[1])))
