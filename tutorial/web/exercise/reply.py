"""The sheet under the board: its tone, its heading, and what its main button does."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext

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

    @cached_property
    def another_try(self) -> str:
        """The main button's label where it clears the verdict. Empty where it is still Done."""
        graded, attempt = self.graded, self.graded.attempt
        if graded.is_over or graded.task.input is not Input.MOVES:
            return ""
        if attempt.is_solved:
            return gettext("Try another play")
        if attempt.fault is None:
            return gettext("Try again") if self.tone is Tone.LEGAL else ""
        if self.keeps_its_steps and not attempt.bounced:
            return gettext("Keep going")
        # After a move was turned back, Done gives the referee's verdict or ends a complete turn.
        awaits_done = graded.mode is Mode.REFEREE or self._is_complete
        is_just_turned_back = not attempt.is_judged and not graded.reason
        return "" if awaits_done and is_just_turned_back else gettext("Try again")

    @property
    def leaves_room(self) -> bool:
        """Whether the quiet buttons stay. Show me why and another try take up the whole row."""
        graded = self.graded
        is_full = graded.offers_reasons and (self.another_try or not graded.task.is_tapped)
        return not graded.is_over and not is_full

    @cached_property
    def keeps_its_steps(self) -> bool:
        """Whether another try goes on from the moves that stand, rather than from the start."""
        attempt, turn = self.graded.attempt, self.graded.attempt.turn
        if not (turn and turn.steps and (attempt.holds_mistake or attempt.is_half_done)):
            return False
        return self._is_complete or next_step(turn) is not None

    @cached_property
    def _is_complete(self) -> bool:
        turn = self.graded.attempt.turn
        return turn is not None and turn.is_complete
