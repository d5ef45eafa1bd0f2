"""A round of puzzles with a result at the end. All of it fits in an address."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from hashlib import sha256
from secrets import token_hex
from typing import NamedTuple

from tutorial.engine import NotationError, Problem, Rule
from tutorial.exercises import Input
from tutorial.exercises.grading import Graded, Mode

from .addresses import from_code, listed
from .puzzle import Puzzle

LONGEST = 40
RUN_SIZE = 10
#: By then the bank has nothing harder.
LONGEST_STREAK = 60
#: What the site itself writes as an answer, and as the name of a sitting. Both may be stored.
_ANSWER = re.compile(r"[a-z0-9 /:-]{1,200}")
_SITTING = re.compile(r"[a-z0-9]{1,20}")
_RULES = {str(rule): rule for rule in Rule}


class Kind(StrEnum):
    SET = "set"
    TEST = "test"
    REVIEW = "review"
    RUN = "run"
    STREAK = "streak"

    @property
    def adapts(self) -> bool:
        """Whether each puzzle is picked only when the one before has been answered."""
        return self in _SIZES

    @property
    def is_for_sharing(self) -> bool:
        return self in (Kind.SET, Kind.TEST)

    @property
    def mode(self) -> Mode:
        return {Kind.TEST: Mode.TEST, Kind.STREAK: Mode.STREAK}.get(self, Mode.PRACTICE)


#: The kinds that adapt have a size of their own. The others have as many puzzles as they list.
_SIZES = {Kind.RUN: RUN_SIZE, Kind.STREAK: LONGEST_STREAK}


def new_sitting() -> str:
    return token_hex(6)


def read_set(codes: str) -> tuple[Puzzle, ...]:
    """The `puzzles` of an address, with the limit and the errors of a round."""
    return Round.read({"kind": Kind.SET, "puzzles": codes}).puzzles


class Mark(NamedTuple):
    """How one question went."""

    is_right: bool
    #: Each rule that it met, and whether that was passed. Review counts the very same.
    rules: tuple[tuple[Rule, bool], ...] = ()
    #: The learner's last answer. None in a link that did not keep it.
    answer: str | None = None

    @classmethod
    def of(cls, graded: Graded) -> Mark:
        state, trained = graded.state, graded.task.rule
        missed = set() if state.earned else set(state.mistakes)
        if trained and state.helped and not state.earned:
            missed.add(trained)
        rules = [(rule, False) for rule in sorted(missed)]
        if trained and trained not in missed and (state.earned or graded.attempt.is_solved):
            rules.append((trained, True))
        attempt = graded.attempt
        answer = attempt.answer
        if answer is None and attempt.turn and attempt.fault:
            answer = attempt.turn.write(attempt.judged)  # A refused move has ended a streak.
        if answer and graded.task.input is Input.NUMBER:
            answer = "".join(filter(str.isdecimal, answer))  # Nothing that was typed is kept.
        return cls(state.earned, tuple(rules), answer)

    @classmethod
    def read(cls, text: str, answer: str | None = None) -> Mark:
        """Such as `1enter`, or `0open-point,1must-play`. A bare `0` is a goal that was missed."""
        parts = [(part[:1], part[1:]) for part in text.split(",")]
        if any(bit not in ("0", "1") or (name and name not in _RULES) for bit, name in parts):
            raise NotationError(Problem.UNKNOWN_TEXT, text[:20])
        rules = tuple((_RULES[name], bit == "1") for bit, name in parts if name)
        return cls(all(bit == "1" for bit, _ in parts), rules, answer)

    def __str__(self) -> str:
        parts = [f"{is_passed:d}{rule}" for rule, is_passed in self.rules]
        is_implied = parts and self.is_right == all(is_passed for _, is_passed in self.rules)
        return ",".join(parts if is_implied else [f"{self.is_right:d}", *parts])


@dataclass(frozen=True)
class Round:
    kind: Kind
    #: For a kind that adapts, only those that have been picked so far.
    puzzles: tuple[Puzzle, ...] = ()
    marks: tuple[Mark, ...] = ()
    #: Tells one go at the same puzzles from another, and seeds the picking.
    sitting: str = ""
    #: For a run: the rules that were due when it began, one for each puzzle that reviews one.
    due: tuple[Rule, ...] = ()

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> Round:
        name, puzzles, marks = (fields.get(each, "") for each in ("kind", "puzzles", "marks"))
        if name not in tuple(Kind):
            raise NotationError(Problem.UNKNOWN_TEXT, name[:20])
        kind = Kind(name)
        codes = puzzles.split("~") if puzzles or not kind.adapts else []
        if len(codes) > _SIZES.get(kind, LONGEST):
            raise NotationError(Problem.TOO_LONG, puzzles[:20] + "…")
        texts = marks.split(".") if marks else []
        if len(texts) > len(codes):
            raise NotationError(Problem.TOO_LONG, marks[:20] + "…")
        kept = dict(enumerate(fields.get("answers", "").split("~")))
        given = (Mark.read(text, _read_answer(kept.get(n, ""))) for n, text in enumerate(texts))
        due = [_RULES[each] for each in fields.get("due", "").split(".") if each in _RULES]
        sitting = named if _SITTING.fullmatch(named := fields.get("sitting", "")) else ""
        return cls(kind, tuple(map(from_code, codes)), tuple(given), sitting, tuple(due[:RUN_SIZE]))

    @property
    def fields(self) -> dict[str, str]:
        # The codes come first, where no full stop can get stuck to them.
        fields = {
            "puzzles": listed(self.puzzles),
            "answers": "~".join(_written_answer(mark.answer) for mark in self.marks),
            "kind": str(self.kind),
            "sitting": self.sitting,
            "due": ".".join(self.due),
            "marks": ".".join(map(str, self.marks)),
        }
        return {name: value for name, value in fields.items() if value}

    @property
    def begun_fields(self) -> dict[str, str]:
        return self.fields if self.marks else self.fields | {"begun": "1"}

    @property
    def key(self) -> str:
        """The same from its first question to its last."""
        puzzles = "" if self.kind.adapts else listed(self.puzzles)
        return sha256(f"{self.kind} {puzzles} {self.sitting}".encode()).hexdigest()[:32]

    @property
    def size(self) -> int:
        """How many questions it has, or for a streak can have."""
        return _SIZES.get(self.kind, len(self.puzzles))

    @property
    def is_finished(self) -> bool:
        is_broken = self.kind is Kind.STREAK and self.score < len(self.marks)
        return is_broken or len(self.marks) == self.size

    @property
    def current(self) -> Puzzle | None:
        """The first puzzle without a mark. None at the end, or while it is still to be picked."""
        return None if self.is_finished else next(iter(self.puzzles[len(self.marks) :]), None)

    @property
    def score(self) -> int:
        return sum(mark.is_right for mark in self.marks)

    def marked(self, mark: Mark) -> Round:
        return replace(self, marks=(*self.marks, mark))

    def followed_by(self, puzzle: Puzzle) -> Round:
        return replace(self, puzzles=(*self.puzzles, puzzle))

    def afresh(self, sitting: str = "") -> Round:
        return replace(self, marks=(), sitting=sitting)

    def after(self, earlier: Round) -> Round:
        """Where the two differ, what was done earlier stands: a question has one first try."""
        if earlier.is_finished:
            return earlier
        return replace(
            self,
            puzzles=earlier.puzzles + self.puzzles[len(earlier.puzzles) :],
            marks=earlier.marks + self.marks[len(earlier.marks) :],
        )

    def by_rule(self) -> dict[Rule, list[bool]]:
        """The results on each rule, the weakest rule first."""
        results: dict[Rule, list[bool]] = defaultdict(list)
        for mark in self.marks:
            for rule, is_passed in mark.rules:
                results[rule].append(is_passed)
        return dict(sorted(results.items(), key=lambda item: sum(item[1]) / len(item[1])))


def _written_answer(answer: str | None) -> str:
    """A pass is an empty answer, and here nothing stands for none."""
    return "" if answer is None else answer or "pass"


def _read_answer(text: str) -> str | None:
    return text if _ANSWER.fullmatch(text) else None
