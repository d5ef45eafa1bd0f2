"""Where a learner stands in an exercise. It travels in addresses and forms, never on the server."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from tutorial.engine import Rule

from .base import Input, Submission, Task

#: Longer than any answer that can be read, so that the exercise can say it is too long.
_KEPT = 1000
_RULES = {str(rule): rule for rule in Rule}


@dataclass(frozen=True)
class ExerciseState:
    """The latest submission, and what must outlast it: mistakes, help and a right first try."""

    input: Input
    submission: Submission = field(default_factory=Submission)
    tripped: frozenset[Rule] = frozenset()
    helped: bool = False
    #: Once the first try was right, nothing that the learner tries afterwards counts against it.
    earned: bool = False
    #: Whether a legal play has missed a puzzle's goal.
    missed: bool = False

    @classmethod
    def read(cls, fields: Mapping[str, str], task: Task) -> Self:
        """Never fails: the task judges the steps and the answer, and the rest has defaults."""
        answer = fields.get(task.input.field)
        stage, why = (fields.get(name, "")[:9] for name in ("help", "why"))
        # Sent again as it was, a judged answer is still the whole answer.
        is_unchanged = answer and answer == fields.get("judged")
        undo, helped, earned, missed = (
            fields.get(name, "").lower() not in ("", "0", "false")
            for name in ("undo", "helped", "earned", "missed")
        )
        submission = Submission(
            steps="" if is_unchanged else fields.get("steps", "")[:_KEPT],
            answer=None if answer is None else answer[:_KEPT],
            help=min(int(stage), task.help_stages) if stage.isdecimal() else 0,
            undo=undo,
            why=int(why) if why.isdecimal() else 0,
        )
        names = fields.get("tripped", "")[:_KEPT].split()
        tripped = frozenset(_RULES[name] for name in names if name in _RULES)
        return cls(task.input, submission, tripped, helped, earned, missed)

    @property
    def fields(self) -> dict[str, str]:
        """All of the state, as `read` takes it back. Every address and form is made from this."""
        return self.fields_with(self.submission)

    def fields_with(self, submission: Submission) -> dict[str, str]:
        """For a form that sends another submission."""
        texts = {
            "help": str(submission.help or ""),
            "steps": submission.steps,
            "tripped": " ".join(sorted(self.tripped)),
            "why": str(submission.why or ""),
        }
        flags = {"undo": submission.undo, "helped": self.helped, "earned": self.earned}
        flags["missed"] = self.missed
        fields = {name: text for name, text in texts.items() if text}
        fields |= {name: "1" for name, is_on in flags.items() if is_on}
        answer = submission.answer
        return fields if answer is None else fields | {self.input.field: answer}

    @property
    def mistakes(self) -> frozenset[Rule]:
        """A miscounted or backward step is only a slip of the finger."""
        return self.tripped - {Rule.STEP}

    def then(self, submission: Submission) -> Self:
        return replace(self, submission=submission)

    def after(self, earlier: Self) -> Self:
        """With the mistakes and the help of an earlier visit to the same question."""
        return replace(
            self,
            tripped=self.tripped | earlier.tripped,
            helped=self.helped or earlier.helped,
            missed=self.missed or earlier.missed,
        )
