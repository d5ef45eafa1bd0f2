"""Reads an attempt from an address or a posted form."""

from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.http import QueryDict

from tutorial.engine import Rule
from tutorial.exercises import Exercise, Submission

#: Longer than any answer that can be read, so that the exercise can say it is too long.
_KEPT = 1000


def answer_field(exercise: Exercise) -> str:
    return "play" if exercise.kind == "play" else "answer"


class AttemptForm(forms.Form):
    """Bookkeeping that is missing or mangled falls back to its default.

    Only the steps and the answer are the learner's own words, and the exercise judges those.
    """

    help = forms.IntegerField(required=False, min_value=0)
    undo = forms.BooleanField(required=False)
    #: Whether help was shown earlier, even if the exercise has been restarted since.
    helped = forms.BooleanField(required=False)
    #: Rules broken by steps that bounced. Those are GET requests, so Done has to report them.
    tripped = forms.CharField(required=False, max_length=_KEPT)
    attempt = forms.UUIDField(required=False)

    def __init__(self, data: QueryDict, exercise: Exercise) -> None:
        super().__init__(data)
        self.exercise = exercise
        self.is_valid()

    def _value(self, name: str, default: Any) -> Any:
        return self.cleaned_data.get(name) or default

    @property
    def submission(self) -> Submission:
        answer = self.data.get(answer_field(self.exercise))
        return Submission(
            steps=self.data.get("steps", "")[:_KEPT],
            answer=None if answer is None else answer[:_KEPT],
            help=min(self._value("help", 0), self.exercise.help_stages),
            undo=self._value("undo", False),
        )

    @property
    def was_helped(self) -> bool:
        return bool(self._value("helped", False) or self._value("help", 0))

    @property
    def rules_tripped(self) -> set[Rule]:
        names = self._value("tripped", "").split()
        return {rule for rule in Rule if rule in names}

    @property
    def attempt_id(self) -> UUID:
        return self._value("attempt", None) or uuid4()
