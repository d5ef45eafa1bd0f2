"""The sheet under the board: its tone, its heading, and what its main button does."""

from dataclasses import dataclass

from django.utils.translation import gettext

from tutorial.engine.caching import cached_property
from tutorial.engine.evidence import next_step
from tutorial.exercises import Input, Tone
from tutorial.exercises.grading import Graded, Mode
from tutorial.wording import headlines


@dataclass(frozen=True)
class Reply:
    graded: Graded

    @property
    def tone(self) -> Tone | None:
        """None while there is nothing to say."""
        feedback = self.graded.attempt.feedback
        return Tone.HINT if self.graded.reason else feedback.tone if feedback else None

    @property
    def headline(self) -> str:
        attempt, reason = self.graded.attempt, self.graded.reason
        if reason:
            return reason.title
        if attempt.feedback and attempt.feedback.headline:
            return attempt.feedback.headline
        if self.tone is Tone.ILLEGAL and attempt.fault:
            return headlines.of_fault(attempt.fault)
        if attempt.is_solved and self.graded.mode.asks_nothing:
            return gettext("That play is legal")
        if attempt.is_solved and attempt.turn and not attempt.fault:
            return headlines.of_right_play(attempt.turn)
        return {
            Tone.RIGHT: gettext("Right!"),
            Tone.LEGAL: gettext("Legal, but not what was asked"),
            Tone.ILLEGAL: gettext("Not allowed"),
            Tone.WRONG: gettext("Not quite"),
            Tone.HINT: gettext("Hint"),
            Tone.UNCLEAR: gettext("That was not clear"),
            None: "",
        }[self.tone]

    @property
    def has_next_reason(self) -> bool:
        return self.graded.state.submission.why < len(self.graded.reasons)

    @property
    def offers_a_hint(self) -> bool:
        """Show me why takes its place, and the last one leaves nothing more to give."""
        graded = self.graded
        is_last = graded.state.submission.help >= graded.task.help_stages and self.tone is Tone.HINT
        return graded.mode.offers_help and not graded.offers_reasons and not is_last

    @cached_property
    def another_try(self) -> str:
        """The main button's label where it clears the verdict. Empty where it is still Done."""
        graded, attempt = self.graded, self.graded.attempt
        if graded.is_over or not graded.task.is_tapped:
            return ""
        if graded.task.input is Input.POINTS:
            return gettext("Try again") if attempt.holds_mistake else ""
        if attempt.is_solved:
            return gettext("Try another play")
        if attempt.fault is None:
            return gettext("Try again") if self.tone is Tone.LEGAL else ""
        if self.keeps_its_steps and not attempt.bounced:
            return gettext("Keep going")
        # After a move was turned back, Done gives the referee's verdict or ends a complete turn.
        awaits_done = graded.mode is Mode.REFEREE or self._is_complete
        is_explaining = graded.reason and (self.has_next_reason or graded.mode is Mode.REFEREE)
        if awaits_done and not attempt.is_judged and not is_explaining:
            return ""
        return gettext("Try again")

    @property
    def leaves_room(self) -> bool:
        """Whether the quiet buttons stay. Show me why and another try take up the whole row."""
        graded = self.graded
        is_busy = self.another_try or graded.reason or not graded.task.is_tapped
        is_full = graded.offers_reasons and is_busy
        return not graded.is_over and not is_full

    @cached_property
    def keeps_its_steps(self) -> bool:
        """Whether another try goes on from the moves that stand, rather than from the start."""
        attempt, turn = self.graded.attempt, self.graded.attempt.turn
        if not (attempt.holds_mistake or attempt.is_half_done):
            return False
        if turn is None or not turn.steps:
            return bool(attempt.picked)
        return self._is_complete or next_step(turn, accepts=self.graded.task.accepts) is not None

    @cached_property
    def _is_complete(self) -> bool:
        turn = self.graded.attempt.turn
        return turn is not None and turn.is_complete and self.graded.task.accepts(turn.position)
