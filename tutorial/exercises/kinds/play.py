"""Make a play that meets a goal."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from django.utils.translation import gettext

from tutorial.engine import Play, Position, Roll, Turn
from tutorial.wording import phrases, words

from ..base import Attempt, Exercise, Feedback, Input, Submission, Tone
from ..turns import TurnController
from .goals import Goal


@dataclass(frozen=True)
class Mistake:
    """A legal play that misses the goal, and what to say about it."""

    play: str
    why: str


@dataclass(frozen=True, kw_only=True)
class PlayExercise(Exercise):
    kind: ClassVar[str] = "play"
    help_stages: ClassVar[int] = 3
    input: ClassVar[Input] = Input.MOVES

    roll: Roll
    goal: Goal = field(default_factory=Goal)
    #: The play that help shows. Any other that meets the goal is as right.
    model: str | None = None
    mistakes: tuple[Mistake, ...] = ()
    #: What to say about any other legal play that misses the goal.
    otherwise: str = ""

    @property
    def start(self) -> Turn:
        return Turn(self.position, self.roll)

    @property
    def solution(self) -> str:
        return str(self._way_on(self.start) or "")

    @property
    def has_other_answers(self) -> bool:
        return sum(self.accepts(play.result) for play in self.start.legal_plays()) > 1

    @property
    def typing_example(self) -> str:
        return TurnController(self.start).typing_example

    def accepts(self, result: Position) -> bool:
        return self.goal.is_met(self.position, result)

    def attempt(self, submission: Submission) -> Attempt:
        attempt = TurnController(self.start).attempt(submission)
        if attempt.feedback is None:
            return self.helped(attempt, submission.help)
        if not attempt.is_solved:
            return attempt
        verdict = self.verdict_on((attempt.turn or self.start).play)
        parts = verdict.text, attempt.feedback.text
        text = words.sentences(*(parts if verdict.tone is Tone.RIGHT else reversed(parts)))
        return replace(attempt, feedback=replace(verdict, text=text))

    def worked_answer(self) -> Attempt:
        play = self.start.judge(self.solution).play
        pattern = phrases.ONE_RIGHT if self.has_other_answers else phrases.MOVE
        said = pattern % {"moves": words.moves(play.legs)} if play.legs else ""
        return Attempt(self.position, shown=play.legs).telling(said, self.verdict_on(play).text)

    def verdict_on(self, play: Play) -> Feedback:
        """What to say about a legal play, which may or may not meet the goal."""
        result = play.result
        if self.accepts(result):
            return Feedback(Tone.RIGHT, self.why)
        listed = (m.why for m in self.mistakes if self.start.judge(m.play).play.result == result)
        missed = gettext("The rules allow that play, but the task is this: %(task)s")
        return Feedback(Tone.LEGAL, next(listed, self.otherwise or missed % {"task": self.prompt}))

    def helped(self, attempt: Attempt, stage: int) -> Attempt:
        """The hint, then the checker to move, then the whole play."""
        if stage < 2:
            return super().helped(attempt, stage)
        turn = attempt.turn or self.start
        way_on = self._way_on(turn)
        rest = way_on.steps[len(turn.steps) :] if way_on else ()
        if way_on is None and turn.steps:
            text = gettext("This start does not lead to the answer. Press Undo and try another.")
        elif not rest and turn.steps:
            text = gettext("That is the whole play. Press Done.")
        elif not rest:
            text = str(phrases.MUST_PASS)
        elif stage == 2:
            text = gettext("Move the marked checker. %(place)s.") % {
                "place": words.place(turn.position, rest[0].origin)
            }
            attempt = replace(attempt, hinted=(rest[0].origin,))
        else:
            legs = tuple(step.leg for step in rest)
            text = phrases.MOVE_THEN_DONE % {"moves": words.moves(legs)}
            attempt = replace(attempt, shown=legs)
        return attempt.hinting(text)

    def _way_on(self, turn: Turn) -> Play | None:
        """A right play that begins with the steps made: the model one, if it does."""
        right = [play for play in turn.completions() if self.accepts(play.result)]
        if self.model is None:
            return next(iter(right), None)
        model = self.start.judge(self.model).play
        if model.steps and model.steps[: len(turn.steps)] == turn.steps:
            return model
        return min(right, key=lambda play: play.result != model.result, default=None)
