"""A question that is answered with a whole number."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from django.utils.translation import gettext

from tutorial.engine import Roll
from tutorial.engine.formats.vocabulary import fold, visible
from tutorial.wording import words

from ..base import Attempt, Exercise, Feedback, Input, Submission, Tone

#: One whole number with any words around it, as in "167 pips" or "It is 4."
_NUMBER = re.compile(r"[^0-9]*?(?<![-−.,])([0-9]{1,6})[^0-9]*")


@dataclass(frozen=True, kw_only=True)
class NumberExercise(Exercise):
    kind: ClassVar[str] = "number"
    input: ClassVar[Input] = Input.NUMBER

    number: int
    rolls: frozenset[Roll] | None = None
    #: What to say about a wrong number that is tempting.
    mistakes: Mapping[int, str] = field(default_factory=dict)

    @property
    def solution(self) -> str:
        return str(self.number)

    def attempt(self, submission: Submission) -> Attempt:
        if submission.answer is None:
            return self.helped(Attempt(self.position), submission.help)
        return Attempt(self.position, self._feedback(submission.answer), answer=submission.answer)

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
