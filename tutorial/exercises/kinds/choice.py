"""Questions about a board: choose an answer, or give a number."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from django.utils.translation import gettext

from tutorial.engine import Roll
from tutorial.engine.formats.vocabulary import fold, visible
from tutorial.wording import words

from ..base import Attempt, Exercise, Feedback, Submission, Tone

#: One whole number with any words around it, as in "167 pips" or "It is 4."
_NUMBER = re.compile(r"[^0-9]*?(?<![-−.,])([0-9]{1,6})[^0-9]*")


@dataclass(frozen=True)
class Choice:
    id: str
    text: str
    #: The reply to this choice. The solution has none: the exercise says why that is right.
    why: str = ""
    is_also_right: bool = False


@dataclass(frozen=True, kw_only=True)
class ChoiceExercise(Exercise):
    kind: ClassVar[str] = "choice"

    choices: tuple[Choice, ...]
    right: str

    @property
    def solution(self) -> str:
        return self.right

    def attempt(self, submission: Submission) -> Attempt:
        feedback = choice_feedback(self, self.choices, submission)
        return Attempt(self.position, feedback, answer=submission.answer)


def choice_feedback(
    exercise: Exercise, choices: tuple[Choice, ...], submission: Submission
) -> Feedback | None:
    by_id = {choice.id: choice for choice in choices}
    if submission.answer is None:
        return _help(exercise, submission.help, by_id[exercise.solution].text)
    if submission.answer == exercise.solution:
        return Feedback(Tone.RIGHT, exercise.why)
    if chosen := by_id.get(submission.answer):
        return Feedback(Tone.RIGHT if chosen.is_also_right else Tone.WRONG, chosen.why)
    return Feedback(Tone.UNCLEAR, gettext("Choose one of the answers."))


@dataclass(frozen=True, kw_only=True)
class NumberExercise(Exercise):
    kind: ClassVar[str] = "number"

    number: int
    #: The rolls that the number counts, to be shown once it is found.
    rolls: frozenset[Roll] | None = None
    #: What to say about a wrong number that is tempting.
    mistakes: Mapping[int, str] = field(default_factory=dict)

    @property
    def solution(self) -> str:
        return str(self.number)

    def attempt(self, submission: Submission) -> Attempt:
        attempt = Attempt(self.position, answer=submission.answer)
        if submission.answer is None:
            return replace(attempt, feedback=_help(self, submission.help, self.solution))
        return replace(attempt, feedback=self._feedback(submission.answer.strip()))

    def _feedback(self, typed: str) -> Feedback:
        found = _NUMBER.fullmatch(fold(visible(typed)))
        if found is None:
            return Feedback(Tone.UNCLEAR, gettext("Type a whole number in digits, such as 7."))
        number = int(found[1])
        if number == self.number:
            return Feedback(Tone.RIGHT, self.why)
        pattern = (
            gettext("The answer is more than %(number)s.")
            if number < self.number
            else gettext("The answer is less than %(number)s.")
        )
        fallback = words.sentences(pattern % {"number": number}, self.hint)
        return Feedback(Tone.WRONG, self.mistakes.get(number, fallback))


def _help(exercise: Exercise, stage: int, answer: str) -> Feedback | None:
    if stage < 1:
        return None
    if stage == 1:
        return Feedback(Tone.HINT, exercise.hint)
    return Feedback(Tone.HINT, gettext("The answer is “%(answer)s”.") % {"answer": answer})
