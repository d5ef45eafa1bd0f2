"""May you turn the cube now? Saying yes when you may not is an illegal action, like any other."""

from dataclasses import dataclass, replace
from typing import ClassVar

from django.utils.translation import gettext

from tutorial.engine import Action, CubeFault, Rule, Side, Stakes
from tutorial.engine.evidence import cube_evidence
from tutorial.wording import words
from tutorial.wording.cube_words import explain_cube, use_of_doubling, why_allowed

from ..base import Attempt, Choice, Exercise, Feedback, Submission, Tone
from ..cube_reasoning import cube_reasons
from .choice import attempt_at_choosing

YES, POINTLESS, NO = "yes", "pointless", "no"


def rule_in_question(stakes: Stakes, action: Action = Action.DOUBLE) -> Rule:
    """The rule that decides whether the viewer may act."""
    if fault := stakes.fault(Side.MINE, action):
        return fault.rule
    if action is not Action.DOUBLE:
        return Rule(action)
    if stakes.is_dead_for(Side.MINE):
        return Rule.CUBE_DEAD
    if stakes.match and stakes.match.is_post_crawford:
        return Rule.CRAWFORD
    return Rule.CUBE_REDOUBLE if stakes.cube.owner else Rule.CUBE_OFFER


def ruling(stakes: Stakes, action: Action = Action.DOUBLE) -> str:
    if fault := stakes.fault(Side.MINE, action):
        return explain_cube(fault)
    return words.sentences(why_allowed(stakes), use_of_doubling(stakes))


@dataclass(frozen=True, kw_only=True)
class CubeExercise(Exercise):
    kind: ClassVar[str] = "cube"

    stakes: Stakes
    action: Action = Action.DOUBLE

    @property
    def fault(self) -> CubeFault | None:
        return self.stakes.fault(Side.MINE, self.action)

    @property
    def solution(self) -> str:
        if self.fault:
            return NO
        return YES if self.action in self.stakes.actions(Side.MINE) else POINTLESS

    @property
    def choices(self) -> tuple[Choice, ...]:
        why = ruling(self.stakes, self.action)
        use = why if self.fault else use_of_doubling(self.stakes)
        pointless = [Choice(POINTLESS, gettext("Yes, but it is pointless"), use)]
        can_be_dead = self.stakes.match is not None and self.action is Action.DOUBLE
        if self.solution == POINTLESS:
            # Rule sets differ on a dead cube, so "no" is never wrong.
            varies = gettext("Rules differ on this, so “no” is right too.")
            no = Choice(NO, gettext("No"), words.sentences(varies, use), is_also_right=True)
        else:
            no = Choice(NO, gettext("No"), words.sentences(gettext("You may."), why))
        return (Choice(YES, gettext("Yes"), use), *(pointless if can_be_dead else []), no)

    def attempt(self, submission: Submission) -> Attempt:
        attempt = attempt_at_choosing(self, submission)
        if attempt.feedback is None or attempt.feedback.tone is not Tone.WRONG:
            return attempt
        if self.fault is None:
            return replace(attempt, feedback=Feedback(Tone.WRONG, attempt.feedback.text, self.rule))
        return replace(
            attempt,
            feedback=Feedback(Tone.ILLEGAL, attempt.feedback.text, self.rule),
            evidence=cube_evidence(self.fault, self.roll),
            cube_reasons=cube_reasons(self.stakes, self.roll, self.fault),
        )
