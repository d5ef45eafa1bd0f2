"""A run of puzzles with a result at the end. All of it fits in an address."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from tutorial.engine import NotationError, Problem, Rule
from tutorial.exercises.grading import Graded

from .addresses import from_code, listed
from .puzzle import Puzzle

LONGEST = 40


class Kind(StrEnum):
    SET = "set"
    TEST = "test"
    REVIEW = "review"


class RoundResult(NamedTuple):
    """How one question went: the rule it was passed on, or the rule it was failed on."""

    rule: Rule
    is_right: bool

    @classmethod
    def of(cls, graded: Graded) -> RoundResult:
        state, trained = graded.state, graded.task.rule or Rule.MUST_PLAY
        if state.earned or trained in state.mistakes:
            return cls(trained, state.earned)
        return cls(min(state.mistakes, default=trained), False)

    @classmethod
    def read(cls, text: str) -> RoundResult:
        if text[:1] not in ("0", "1") or text[1:] not in tuple(Rule):
            raise NotationError(Problem.UNKNOWN_TEXT, text[:20])
        return cls(Rule(text[1:]), text[0] == "1")

    def __str__(self) -> str:
        return f"{self.is_right:d}{self.rule}"


@dataclass(frozen=True)
class Round:
    kind: Kind
    puzzles: tuple[Puzzle, ...]
    marks: tuple[RoundResult, ...] = ()

    @classmethod
    def read(cls, kind: str, puzzles: str, marks: str) -> Round:
        codes = puzzles.split("~")
        if kind not in tuple(Kind):
            raise NotationError(Problem.UNKNOWN_TEXT, kind[:20])
        if len(codes) > LONGEST:
            raise NotationError(Problem.TOO_LONG, puzzles[:20] + "…")
        given = tuple(map(RoundResult.read, marks.split("."))) if marks else ()
        if len(given) > len(codes):
            raise NotationError(Problem.TOO_LONG, marks[:20] + "…")
        return cls(Kind(kind), tuple(map(from_code, codes)), given)

    @property
    def fields(self) -> dict[str, str]:
        # The codes come first, where no full stop can get stuck to them.
        fields = {"puzzles": listed(self.puzzles), "kind": str(self.kind)}
        return fields | ({"marks": ".".join(map(str, self.marks))} if self.marks else {})

    @property
    def begun_fields(self) -> dict[str, str]:
        return self.fields if self.marks else self.fields | {"begun": "1"}

    @property
    def current(self) -> Puzzle | None:
        """The first puzzle without a mark; None once the round is finished."""
        return next(iter(self.puzzles[len(self.marks) :]), None)

    @property
    def score(self) -> int:
        return sum(mark.is_right for mark in self.marks)

    def marked(self, mark: RoundResult) -> Round:
        return replace(self, marks=(*self.marks, mark))

    def afresh(self) -> Round:
        return replace(self, marks=())

    def by_rule(self) -> dict[Rule, list[bool]]:
        """The results on each rule, the weakest rule first."""
        results: dict[Rule, list[bool]] = defaultdict(list)
        for rule, is_right in self.marks:
            results[rule].append(is_right)
        return dict(sorted(results.items(), key=lambda item: sum(item[1]) / len(item[1])))
