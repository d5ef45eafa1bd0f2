"""The turn controller: make a play on the board, one that meets a goal."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from django.utils.translation import gettext

from tutorial.engine import (
    Cause,
    Fault,
    IllegalMoveError,
    Leg,
    NotationError,
    Outlook,
    Play,
    Roll,
    Turn,
    Verdict,
    read_play,
    written,
)
from tutorial.wording import phrases, words
from tutorial.wording.explanations import explain
from tutorial.wording.typed_words import vocabulary
from tutorial.wording.unreadable import unclear

from ..base import Attempt, Exercise, Feedback, Submission, Tone
from .goals import Goal

_DEAD_ENDS = (
    Cause.STRANDED_DIE,
    Cause.SMALLER_DIE,
    Cause.DIE_LEFT_NO_ENDING,
    Cause.START_QUARTER_FULL,
    Cause.STILL_TRAPPED,
)
_UNFINISHED = (Cause.STOPPED_EARLY, Cause.UNFINISHED_DOUBLES)


@dataclass(frozen=True)
class Mistake:
    """A legal play that misses the goal, and what to say about it."""

    play: str
    why: str


@dataclass(frozen=True, kw_only=True)
class PlayExercise(Exercise):
    kind: ClassVar[str] = "play"
    help_stages: ClassVar[int] = 3
    is_tapped: ClassVar[bool] = True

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
        plays = self.start.legal_plays()
        return sum(self.goal.is_met(self.position, play.result) for play in plays) > 1

    def attempt(self, submission: Submission) -> Attempt:
        tapped = self._tapped(submission.steps)
        turn = tapped.turn or self.start
        if submission.answer is not None:
            return self._finished(turn, submission.answer)
        if submission.undo and turn.steps:
            news = words.sentences(
                words.step_undone(turn.steps[-1]),
                words.pins_changed(turn.position, turn.undo().position),
                words.dice_left(turn.undo().dice),
            )
            tapped = replace(at(turn.undo()), previous=turn, news=news)
        return tapped if tapped.feedback else self._helped(tapped, submission.help)

    def _tapped(self, steps: str) -> Attempt:
        """Replay the taps, up to the first that does not land."""
        turn, previous = self.start, None
        try:
            for leg in read_play(steps, vocabulary()):
                previous, turn = turn, turn.move(*leg)
        except IllegalMoveError as error:
            return refused(turn, error.fault, self._advice(error.fault))
        except NotationError as error:
            return replace(at(turn), feedback=unclear(error), error=error)
        if previous is None:
            return at(turn)
        latest = words.steps_made(turn.steps[len(previous.steps) :])
        pins = words.pins_changed(previous.position, turn.position)
        news = words.sentences(latest, pins, words.dice_left(turn.dice))
        return replace(at(turn), previous=previous, news=news)

    def _finished(self, tapped: Turn, typed: str) -> Attempt:
        try:
            own = self.start.read(typed, vocabulary())
            legs = self._whole_play(tapped, own)
            verdict = self.start.judge_legs(legs)
        except NotationError as error:
            return replace(at(tapped), feedback=unclear(error), answer=typed, error=error)
        turn = replace(self.start, steps=verdict.play.steps)
        if verdict.fault:
            attempt = self._refused_whole(turn, verdict.fault, verdict.renumbered)
        else:
            attempt = replace(at(turn), feedback=self._feedback(verdict, tapped, typed))
        moved_now = not tapped.steps and not attempt.bounced
        return replace(
            attempt,
            answer=self.start.write(legs),
            judged=tuple(legs),
            typed=typed.strip() if legs == own else "",
            previous=tapped if moved_now else None,
        )

    def _whole_play(self, tapped: Turn, typed: list[Leg]) -> list[Leg]:
        """After some taps, typed legs may be the whole play again or just the rest of it."""
        made = list(tapped.play.legs)
        continued = made + typed
        if not made or not typed:
            return continued
        for reading in (typed, continued):
            if self.start.judge_legs(reading).legal:
                return reading
        if len(typed) > len(tapped.dice):
            return typed
        # With doubles, the same move may well be meant again.
        is_once_more = typed == made and self.roll.is_double
        return typed if typed[0] == made[0] and not is_once_more else continued

    def _refused_whole(self, turn: Turn, fault: Fault, renumbered: Play | None) -> Attempt:
        if renumbered:
            attempt = refused(turn, fault, renumbering(renumbered.legs))
            return replace(attempt, renumbered=renumbered.legs)
        attempt = refused(turn, fault, self._advice(fault))
        goes_on = bool(turn.steps) and (fault.cause in _UNFINISHED or bool(attempt.bounced))
        return replace(attempt, is_half_done=goes_on)

    def _advice(self, fault: Fault) -> str:
        """What to press, where no further move can help."""
        if fault.outlook is Outlook.COMPLETE:
            return gettext("Press Done.")
        is_dead_end = fault.outlook is Outlook.DEAD_END or fault.cause in _DEAD_ENDS
        return gettext("Press Undo.") if is_dead_end else ""

    def _feedback(self, verdict: Verdict, tapped: Turn, typed: str) -> Feedback:
        result, note = verdict.play.result, ""
        if not typed.strip() and len(tapped.steps) < len(verdict.play.steps):
            note = gettext("Your move counts as both dice: the smaller first, then the larger.")
        if self.goal.is_met(self.position, result):
            return Feedback(Tone.RIGHT, words.sentences(self.why, note))
        listed = (m.why for m in self.mistakes if self.start.judge(m.play).play.result == result)
        missed = gettext("The rules allow that play, but the task is this: %(task)s")
        why = next(listed, self.otherwise or missed % {"task": self.prompt})
        return Feedback(Tone.LEGAL, words.sentences(note, why))

    def _helped(self, attempt: Attempt, stage: int) -> Attempt:
        if stage < 1:
            return attempt
        if stage == 1:
            return replace(attempt, feedback=Feedback(Tone.HINT, self.hint))
        turn = attempt.turn or self.start
        way_on = self._way_on(turn)
        rest = way_on.steps[len(turn.steps) :] if way_on else ()
        if way_on is None and turn.steps:
            text = gettext("This start does not lead to the answer. Press Undo and try another.")
        elif not rest:
            text = (
                gettext("That is the whole play. Press Done.")
                if turn.steps
                else str(phrases.MUST_PASS)
            )
        elif stage == 2:
            text = gettext("Move the marked checker. %(place)s.") % {
                "place": words.place(turn.position, rest[0].origin)
            }
            attempt = replace(attempt, hinted=(rest[0].origin,))
        else:
            legs = tuple(step.leg for step in rest)
            text = phrases.MOVE_THEN_DONE % {"moves": words.moves(legs)}
            attempt = replace(attempt, shown=legs)
        return replace(attempt, feedback=Feedback(Tone.HINT, text))

    def _way_on(self, turn: Turn) -> Play | None:
        """A right play that begins with the steps made: the model one, if it does."""
        right = [
            play for play in turn.completions() if self.goal.is_met(self.position, play.result)
        ]
        if self.model is None:
            return next(iter(right), None)
        model = self.start.judge(self.model).play
        if model.steps and model.steps[: len(turn.steps)] == turn.steps:
            return model
        return min(right, key=lambda play: play.result != model.result, default=None)


def at(turn: Turn) -> Attempt:
    return Attempt(turn.position, steps=written(turn.play.legs), turn=turn)


def renumbering(legs: tuple[Leg, ...]) -> str:
    """What to say of a play that was typed with the opponent's numbers. `legs` has one's own."""
    return words.sentences(
        gettext("You seem to be counting the points from your opponent’s side."),
        phrases.RENUMBERED % {"moves": words.moves(legs)},
    )


def refused(turn: Turn, fault: Fault, advice: str = "") -> Attempt:
    """The board after the steps that landed, with the fault marked on it."""
    bounced = None
    if not fault.rule.waits_for_done and fault.origin is not None and fault.target is not None:
        bounced = Leg(fault.origin, fault.target)
    feedback = Feedback(Tone.ILLEGAL, words.sentences(explain(fault), advice), fault.rule)
    judged = (*turn.play.legs, bounced) if bounced else turn.play.legs
    return replace(
        at(turn), feedback=feedback, blame=fault.points, bounced=bounced, fault=fault, judged=judged
    )
