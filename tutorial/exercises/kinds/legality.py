"""Be the referee: watch a play, and say whether it is legal or which rule it breaks."""

from dataclasses import dataclass, replace
from typing import ClassVar

from django.utils.translation import gettext

from tutorial.engine import BAR, OFF, Cause, Leg, Roll, Rule, Turn, Verdict, read_play
from tutorial.engine.caching import cached_property
from tutorial.wording import phrases, words
from tutorial.wording.explanations import explain

from ..base import Attempt, Choice, Exercise, Feedback, Submission
from ..turns import refused
from .accusations import accusation
from .choice import attempt_at_choosing

LEGAL = "legal"
_NOTHING_TO_MOVE = (Cause.NO_CHECKER, Cause.OPPONENTS_CHECKER, Cause.EMPTY_BAR, Cause.EMPTY_RESERVE)


@dataclass(frozen=True, kw_only=True)
class RefereeExercise(Exercise):
    """Any rule that the play breaks is a right answer. The site's own plays break one at most."""

    kind: ClassVar[str] = "referee"
    shows_a_play: ClassVar[bool] = True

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
    def statement(self) -> str:
        if not self.legs:
            return str(phrases.PASS_ON_TRIAL)
        return phrases.ON_TRIAL % {"moves": words.moves(self.legs)}

    #: Its released name.
    case = statement

    @property
    def choices(self) -> tuple[Choice, ...]:
        fault = self.verdict.fault
        legal = Choice(LEGAL, gettext("Legal"), explain(fault) if fault else "")
        return (legal, *map(self._choice_of, self._suspects()))

    def _choice_of(self, rule: Rule) -> Choice:
        text, denial = accusation(rule)
        fault = self.verdict.fault
        if rule is Rule.STEP and fault and fault.cause in _NOTHING_TO_MOVE:
            text = gettext("Illegal: there is no checker to move")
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
        # A move that fits no dice has no route, open or blocked.
        moot = {Rule.TWO_DICE} if Rule.STEP in self.broken else set()
        innocent = [rule for rule in rules if rule not in self.broken | moot]
        room = max(len(rules) - len(self.broken), 0)
        return sorted([*self.broken, *innocent[:room]], key=list(Rule).index)

    def worked_answer(self) -> Attempt:
        worked, proof = super().worked_answer(), self.verdict.proof
        if proof is None or worked.feedback is None:
            return worked
        instead = phrases.ONE_LEGAL % {"moves": words.moves(proof.legs)}
        return replace(worked, feedback=None).telling(worked.feedback.text, instead)

    def attempt(self, submission: Submission) -> Attempt:
        chosen = attempt_at_choosing(self, submission)
        feedback, fault = chosen.feedback, self.verdict.fault
        revealed = submission.answer in (LEGAL, *self.broken)
        if feedback is None or fault is None or not revealed:
            return replace(chosen, shown=self.legs)
        rule = fault.rule if submission.answer == LEGAL else Rule(submission.answer or "")
        turn = Turn(self.position, self.roll, self.verdict.play.steps)
        feedback = Feedback(feedback.tone, feedback.text or explain(fault), rule)
        return replace(refused(turn, fault), feedback=feedback, answer=submission.answer, steps="")
