"""Grades a state. This knows no request and no database."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from tutorial.engine import Rule, written

from .base import Attempt, Submission, Task, Tone
from .cube_reasoning import CubeReason
from .reasoning import Reason, reasons
from .state import ExerciseState


class Mode(Enum):
    """Where a task is set, which decides what it offers and what it counts."""

    LESSON = auto()
    PRACTICE = auto()
    EMBED = auto()
    TEST = auto()
    #: As a test, but the first mistake ends the question, even before Done.
    STREAK = auto()
    GAME = auto()
    REFEREE = auto()

    @property
    def offers_help(self) -> bool:
        return self in (Mode.LESSON, Mode.PRACTICE, Mode.EMBED)

    @property
    def takes_one_answer(self) -> bool:
        return self in (Mode.TEST, Mode.STREAK)

    @property
    def is_recorded(self) -> bool:
        return self not in (Mode.EMBED, Mode.REFEREE)

    @property
    def asks_nothing(self) -> bool:
        """Whether a play is merely legal or not, so that another may always be tried."""
        return self in (Mode.GAME, Mode.REFEREE)


@dataclass(frozen=True)
class Graded:
    task: Task
    mode: Mode
    attempt: Attempt
    #: Grades to this same attempt again, after a reload or in another language.
    state: ExerciseState
    #: Whether the attempt added a broken rule, or help, to the state.
    has_news: bool
    #: While Show me why is open: all of its steps.
    reasons: tuple[Reason | CubeReason, ...] = ()

    @property
    def reason(self) -> Reason | CubeReason | None:
        return self.reasons[self.state.submission.why - 1] if self.reasons else None

    @property
    def offers_reasons(self) -> bool:
        """A test gives none until the question is over."""
        has_reasons = bool(self.attempt.fault or self.attempt.cube_reasons)
        return has_reasons and (not self.mode.takes_one_answer or self.is_over)

    @property
    def is_over(self) -> bool:
        """A test takes one answer, unless that was a slip."""
        if self.mode is Mode.STREAK and self.state.mistakes:
            return True
        if self.mode.takes_one_answer:
            fault = self.attempt.fault
            return self.attempt.is_judged and not (fault and fault.rule is Rule.STEP)
        return self.attempt.is_solved and not self.mode.asks_nothing

    @property
    def is_closed(self) -> bool:
        return self.mode.takes_one_answer and self.is_over


def grade(task: Task, state: ExerciseState, mode: Mode) -> Graded:
    submission = state.submission if mode.offers_help else replace(state.submission, help=0)
    attempt = task.attempt(submission)
    standing = _as_it_stands(submission, attempt)
    so_far = Graded(task, mode, attempt, state, has_news=False)
    steps_of_why = _reasons(task, attempt) if submission.why and so_far.offers_reasons else ()
    if steps_of_why:
        standing = replace(standing, why=min(submission.why, len(steps_of_why)))
    after = state.then(standing)
    if mode.is_recorded:
        tripped = state.tripped | _broken(task, attempt)
        # Only a game lists the slips too, when it ends.
        tripped = tripped if mode is Mode.GAME else tripped - {Rule.STEP}
        helped = state.helped or submission.help > 0 or (standing.why > 0 and not so_far.is_over)
        is_marked = mode is Mode.PRACTICE or mode.takes_one_answer
        falls_short = attempt.feedback is not None and attempt.feedback.tone is Tone.LEGAL
        missed = state.missed or (is_marked and falls_short)
        is_flawless = attempt.is_solved and not (tripped or helped or missed)
        earned = state.earned or (is_flawless and is_marked)
        after = replace(after, tripped=tripped, helped=helped, earned=earned, missed=missed)
    has_news = (after.tripped, after.helped) != (state.tripped, state.helped)
    return Graded(task, mode, attempt, after, has_news, steps_of_why)


def _reasons(task: Task, attempt: Attempt) -> tuple[Reason | CubeReason, ...]:
    if attempt.turn and attempt.fault:
        return tuple(reasons(attempt.turn, attempt.fault, task.accepts))
    return attempt.cube_reasons


def _broken(task: Task, attempt: Attempt) -> set[Rule]:
    feedback = attempt.feedback
    if feedback and feedback.tone is Tone.ILLEGAL and feedback.rule:
        return {feedback.rule}
    return {task.rule} if feedback and feedback.tone is Tone.WRONG and task.rule else set()


def _as_it_stands(submission: Submission, attempt: Attempt) -> Submission:
    """A judged answer holds all the steps. Before that, a refused tap stays behind those made."""
    is_unclear = attempt.feedback and attempt.feedback.tone is Tone.UNCLEAR
    if attempt.is_judged:
        steps = ""
    elif attempt.fault:
        steps = written(attempt.judged)
    elif is_unclear and attempt.answer is None and not submission.undo:
        steps = submission.steps
    else:
        steps = attempt.steps
    return Submission(steps, attempt.answer, submission.help)
