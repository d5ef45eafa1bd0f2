"""A puzzle that asks which checkers may move at all."""

import re
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext, ngettext

from tutorial.engine import (
    POINTS,
    Fault,
    IllegalMoveError,
    NotationError,
    Play,
    Problem,
    Rule,
    Setting,
    landing,
)
from tutorial.engine.caching import cached_property
from tutorial.exercises import Exercise, PointsExercise
from tutorial.wording import words
from tutorial.wording.explanations import explain

from .turn_puzzle import RollPuzzle

#: Its `ask` in an address, and the end of its code.
MOVERS = "movers"


@dataclass(frozen=True)
class MoversPuzzle(RollPuzzle):
    @classmethod
    def of(cls, setting: Setting) -> Self:
        """Raises NotationError unless the answer is a list of points, and beyond dispute."""
        puzzle = cls(setting).checked()
        if puzzle.position.rules.own_rules:
            raise NotationError(Problem.NOT_IN_VARIANT, MOVERS)
        ever = {step.origin for play in puzzle.situation.plays for step in play.steps}
        is_later = ever & puzzle.stuck.keys()
        if not puzzle.movers or is_later or not set(puzzle.position.occupied()) <= set(POINTS):
            raise NotationError(Problem.NOT_A_QUESTION, MOVERS)
        return puzzle

    @cached_property
    def stuck(self) -> dict[int, list[Fault]]:
        """For each point from which no legal play begins, what is wrong with each number."""
        dice = dict.fromkeys(self.turn.roll.dice)
        faults = {p: [self._fault(p, die) for die in dice] for p in self.position.occupied()}
        return {point: list(filter(None, each)) for point, each in faults.items() if all(each)}

    def _fault(self, origin: int, die: int) -> Fault | None:
        turn = self.turn
        try:
            if origin not in turn.movable(die) and landing(origin, die) in turn.destinations(
                origin
            ):
                return None  # The other number takes it there.
            moved = turn.move(origin, landing(origin, die))
        except IllegalMoveError as error:
            return error.fault
        return None if moved.completions() else moved.judge().fault

    @property
    def movers(self) -> list[int]:
        return [point for point in self.position.occupied() if point not in self.stuck]

    @property
    def fields(self) -> dict[str, str]:
        return super().fields | {"ask": MOVERS}

    @property
    def code(self) -> str:
        return f"{super().code}.{MOVERS}"

    def _why_not(self, point: int) -> str:
        pattern = gettext("No checker on point %(point)s may move.")
        faults = self.stuck[point]
        # A rule on the whole turn is explained after a move, and here none has been made.
        reasons = [
            gettext(
                "If you moved one, you could not play as much of the roll as the rules require."
            )
            if fault.rule.waits_for_done
            else explain(fault)
            for fault in faults
        ]
        # Two numbers are often stopped by the same rule, which is then stated once, at the end.
        said = [sentence for reason in reasons for sentence in re.split(r"(?<=\.) ", reason)]
        once = reversed(dict.fromkeys(reversed(said)))
        return words.sentences(pattern % {"point": point}, *once)

    def exercise(self) -> Exercise:
        stuck = list(self.stuck)
        why = ngettext(
            "You can move from every point that you hold, except point %(points)s.",
            "You can move from every point that you hold, except points %(points)s.",
            len(stuck),
        ) % {"points": words.listed(stuck)}
        rules = [fault.rule for faults in self.stuck.values() for fault in faults]
        return PointsExercise(
            id=self.code,
            position=self.position,
            roll=self.turn.roll,
            rule=self.situation.rule if self.situation.rule in rules else _first_of(rules),
            points=frozenset(self.movers),
            mistakes={point: self._why_not(point) for point in stuck},
            prompt=gettext("Tap every checker that may move. One tap marks a whole point."),
            printed_prompt=gettext("From which points may a checker move?"),
            hint=gettext("Take your points one at a time, and try each number from there."),
            why=why if stuck else gettext("You can move from every point that you hold."),
        )

    def explanation(self) -> tuple[str, list[Play]]:
        exercise = self.exercise()
        return words.sentences(exercise.solution_in_words, exercise.why), []


def _first_of(rules: list[Rule]) -> Rule:
    return rules[0] if rules else Rule.OPEN_POINT
