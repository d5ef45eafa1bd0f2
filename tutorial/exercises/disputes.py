"""A play that someone brings to the referee."""

from dataclasses import dataclass

from tutorial.engine import Fault

from .base import Attempt, Submission
from .kinds.play import PlayExercise


@dataclass(frozen=True, kw_only=True)
class Dispute(PlayExercise):
    """A move that was turned back is the very thing in dispute, so Done gives its verdict."""

    def attempt(self, submission: Submission) -> Attempt:
        tapped = self._tapped(submission.steps)
        is_typed = bool((submission.answer or "").strip())
        return tapped if tapped.fault and not is_typed else super().attempt(submission)

    def _advice(self, fault: Fault) -> str:
        """Done and Undo mean something else here, after a move that was turned back."""
        return "" if fault.outlook else super()._advice(fault)
