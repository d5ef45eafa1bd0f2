"""Reads an attempt from an address or a posted form."""

from uuid import UUID, uuid4

from django.http import QueryDict

from tutorial.engine import Rule
from tutorial.exercises import Exercise, Submission

#: Longer than any answer that can be read, so that the exercise can say it is too long.
_KEPT = 1000
_RULES = {str(rule): rule for rule in Rule}


def answer_field(exercise: Exercise) -> str:
    return "play" if exercise.kind == "play" else "answer"


class AttemptForm:
    """Bookkeeping that is missing or mangled falls back to its default, so nothing can be invalid.

    Only the steps and the answer are the learner's own words, and the exercise judges those.
    """

    def __init__(self, data: QueryDict, exercise: Exercise) -> None:
        self.data, self.exercise = data, exercise

    @property
    def submission(self) -> Submission:
        answer = self.data.get(answer_field(self.exercise))
        # Sent again as it was, a judged answer is still the whole answer.
        is_unchanged = answer and answer == self.data.get("judged")
        return Submission(
            steps="" if is_unchanged else self.data.get("steps", "")[:_KEPT],
            answer=None if answer is None else answer[:_KEPT],
            help=min(self._help, self.exercise.help_stages),
            undo=self.is_on("undo"),
        )

    @property
    def was_helped(self) -> bool:
        """Whether help was shown, even if the exercise has been restarted since."""
        return self.is_on("helped") or self._help > 0

    @property
    def rules_tripped(self) -> set[Rule]:
        """By steps that bounced. Those are GET requests, so Done has to report them."""
        names = self.data.get("tripped", "")[:_KEPT].split()
        return {_RULES[name] for name in names if name in _RULES}

    @property
    def attempt_id(self) -> UUID:
        try:
            return UUID(self.data.get("attempt", ""))
        except ValueError:
            return uuid4()

    @property
    def _help(self) -> int:
        stage = self.data.get("help", "")[:9]
        return int(stage) if stage.isdecimal() else 0

    def is_on(self, name: str) -> bool:
        return self.data.get(name, "").lower() not in ("", "0", "false")
