"""Be the referee: watch a play, and say whether it is legal or which rule it breaks."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from django.utils.translation import gettext

from tutorial.engine import BAR, OFF, Leg, Roll, Rule, Turn, Verdict, read_play
from tutorial.wording import phrases, words
from tutorial.wording.explanations import explain

from ..base import Attempt, Exercise, Feedback, Submission
from .accusations import charge
from .choice import Choice, choice_feedback
from .play import refused

LEGAL = "legal"


@dataclass(frozen=True, kw_only=True)
class RefereeExercise(Exercise):
    """Any rule that the play breaks is a right answer. The site's own plays break one at most."""

    kind: ClassVar[str] = "referee"

    roll: Roll
    play: str

    @cached_property
    def verdict(self) -> Verdict:
        return self._turn.judge_legs(read_play(self.play))

    @property
    def _turn(self) -> Turn:
        return Turn(self.position, self.roll)

    @cached_property
    def legs(self) -> tuple[Leg, ...]:
        """The play as it is shown. A legal one is shown in an order in which it can be made."""
        legs = tuple(read_play(self.play))
        is_misleading = self.verdict.legal and self._turn.rules_broken(legs)
        return self.verdict.play.legs if is_misleading else legs

    @cached_property
    def broken(self) -> frozenset[Rule]:
        """Every rule that the play breaks, in the order shown."""
        rule = self.verdict.rule
        return self._turn.rules_broken(self.legs) | {rule} if rule else frozenset()

    @property
    def solution(self) -> str:
        return self.verdict.rule or LEGAL

    @property
    def case(self) -> str:
        """The play to be judged, in words."""
        if not self.legs:
            return str(phrases.PASS_ON_TRIAL)
        return phrases.ON_TRIAL % {"moves": words.moves(self.legs)}

    @property
    def choices(self) -> tuple[Choice, ...]:
        fault = self.verdict.fault
        legal = Choice(LEGAL, gettext("Legal"), explain(fault) if fault else "")
        return (legal, *map(self._accusation, self._suspects()))

    def _accusation(self, rule: Rule) -> Choice:
        text, denial = charge(rule)
        fault = self.verdict.fault
        if fault is None or rule not in self.broken:
            return Choice(rule, text, denial)
        too = gettext("This play breaks that rule, and another one too.")
        return Choice(rule, text, words.sentences(too, explain(fault)), is_also_right=True)

    def _suspects(self) -> list[Rule]:
        """The rules that such a play might break, chosen so as not to hint at the verdict."""
        legs, dice = self.legs, self.roll.dice
        if not legs:
            return [Rule.MUST_PLAY]
        if own_rules := self.position.rules.own_rules:
            rules = list(own_rules)
        elif self.position.mine[BAR]:
            rules = [Rule.BAR_FIRST, Rule.MUST_PLAY, Rule.ENTER]
        elif any(leg.target == OFF for leg in legs):
            last = Rule.MUST_PLAY if len(legs) < len(dice) else Rule.BEAR_OFF_EXACT
            rules = [Rule.BEAR_OFF_READY, Rule.BEAR_OFF_HIGHER, last]
        elif any(leg.distance not in dice for leg in legs):
            rules = [Rule.OPEN_POINT, Rule.TWO_DICE, Rule.STEP]
        elif len(legs) == 1 and not self.roll.is_double:
            rules = [Rule.MUST_PLAY, Rule.LARGER_DIE, Rule.OPEN_POINT]
        else:
            rules = [Rule.OPEN_POINT, Rule.MUST_PLAY, Rule.STEP]
        innocent = [rule for rule in rules if rule not in self.broken]
        room = max(len(rules) - len(self.broken), 0)
        return sorted([*self.broken, *innocent[:room]], key=list(Rule).index)

    def attempt(self, submission: Submission) -> Attempt:
        feedback = choice_feedback(self, self.choices, submission)
        fault = self.verdict.fault
        revealed = submission.answer in (LEGAL, *self.broken)
        if feedback is None or fault is None or not revealed:
            return Attempt(self.position, feedback, answer=submission.answer, shown=self.legs)
        rule = fault.rule if submission.answer == LEGAL else Rule(submission.answer or "")
        turn = Turn(self.position, self.roll, self.verdict.play.steps)
        return replace(
            refused(turn, fault),
            feedback=Feedback(feedback.tone, feedback.text or explain(fault), rule),
            answer=submission.answer,
            steps="",
        )
