"""A question that is answered by choosing."""

from dataclasses import dataclass
from typing import ClassVar

from django.utils.translation import gettext

from ..base import Attempt, Choice, Exercise, Feedback, Submission, Tone


@dataclass(frozen=True, kw_only=True)
class ChoiceExercise(Exercise):
    kind: ClassVar[str] = "choice"

    choices: tuple[Choice, ...] = ()
    right: str

    @property
    def solution(self) -> str:
        return self.right

    def attempt(self, submission: Submission) -> Attempt:
        return attempt_at_choosing(self, submission)


def attempt_at_choosing(exercise: Exercise, submission: Submission) -> Attempt:
    """For every kind that has choices."""
    answer = submission.answer
    if answer is None:
        return exercise.helped(Attempt(exercise.position), submission.help)
    if answer == exercise.solution:
        feedback = Feedback(Tone.RIGHT, exercise.why)
    elif chosen := next((each for each in exercise.choices if each.id == answer), None):
        feedback = Feedback(Tone.RIGHT if chosen.is_also_right else Tone.WRONG, chosen.why)
    else:
        feedback = Feedback(Tone.UNCLEAR, gettext("Choose one of the answers."))
    return Attempt(exercise.position, feedback, answer=answer)
