"""The turn controller: taps and typed text become a turn, and Done gives its verdict."""

from dataclasses import replace

from tutorial.engine import (
    Cause,
    Fault,
    IllegalMoveError,
    Leg,
    NotationError,
    Outlook,
    Play,
    Turn,
    read_play,
    written,
)
from tutorial.wording import phrases, words
from tutorial.wording.explanations import explain
from tutorial.wording.typed_words import vocabulary
from tutorial.wording.voice import gettext

from .base import Attempt, Feedback, Input, Submission, Task, Tone

_UNFINISHED = (Cause.STOPPED_EARLY, Cause.UNFINISHED_DOUBLES)


class TurnController(Task):
    """Any legal play is right. Games use it as it is, and an exercise adds a goal and help."""

    input = Input.MOVES
    help_stages = 0

    def __init__(self, start: Turn, prompt: str = "") -> None:
        self.start, self.position, self.roll, self.prompt = start, start.start, start.roll, prompt

    @property
    def typing_example(self) -> str:
        if self.position.rules.has_reserve:
            return gettext(
                "For example: reserve to 24, 11 to 10. You can also write res/24, bar/24, 1/off or "
                "pass."
            )
        return gettext(
            "For example: 17 to 15, 11 to 10. You can also write 17/15, bar/24, 1/off or pass."
        )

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
        return tapped

    def _tapped(self, steps: str) -> Attempt:
        """Replay the taps, up to the first that does not land."""
        turn, previous = self.start, None
        try:
            for leg in read_play(steps, vocabulary()):
                previous, turn = turn, turn.move(*leg)
        except IllegalMoveError as error:
            return refused(turn, error.fault, self._advice(error.fault))
        except NotationError as error:
            return replace(at(turn), feedback=Feedback.unclear(error), error=error)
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
            return replace(at(tapped), feedback=Feedback.unclear(error), answer=typed, error=error)
        turn = replace(self.start, steps=verdict.play.steps)
        if verdict.fault:
            attempt = self._refused_whole(turn, verdict.fault, verdict.renumbered)
        else:
            is_short = not typed.strip() and len(tapped.steps) < len(turn.steps)
            note = gettext("Your move counts as both dice: the smaller first, then the larger.")
            attempt = at(turn).telling(note if is_short else "")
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
        is_once_more = typed == made and self.start.roll.is_double
        return typed if typed[0] == made[0] and not is_once_more else continued

    def _refused_whole(self, turn: Turn, fault: Fault, renumbered: Play | None) -> Attempt:
        if renumbered:
            attempt = refused(turn, fault, renumbering(renumbered.legs))
            return replace(attempt, renumbered=renumbered.legs)
        attempt = refused(turn, fault, self._advice(fault))
        goes_on = bool(turn.steps) and (fault.cause in _UNFINISHED or bool(attempt.bounced))
        return replace(attempt, is_half_done=goes_on)

    def _advice(self, fault: Fault) -> str:
        """What to do, where no further move can help."""
        if fault.outlook is Outlook.COMPLETE:
            return gettext("Press Done.")
        is_dead_end = fault.outlook is Outlook.DEAD_END
        return gettext("Try again from the start.") if is_dead_end else ""


class Dispute(TurnController):
    """A play brought to the referee. A move that is turned back is the very thing in dispute."""

    def attempt(self, submission: Submission) -> Attempt:
        """Done gives that move's verdict, unless another play has been typed."""
        attempt = self._tapped(submission.steps)
        if attempt.fault is None or (submission.answer or "").strip():
            attempt = super().attempt(submission)
        if attempt.is_solved:
            return attempt.telling(gettext("No rule is broken."))
        return replace(attempt, holds_mistake=attempt.bounced is not None)

    def _advice(self, fault: Fault) -> str:
        return ""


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
    attempt = replace(at(turn), feedback=feedback, blame=fault.points, fault=fault, judged=judged)
    # In a dead end, the moves that did land have to go too.
    is_held = bounced is not None and fault.outlook is not Outlook.DEAD_END
    return replace(attempt, bounced=bounced, holds_mistake=is_held)
