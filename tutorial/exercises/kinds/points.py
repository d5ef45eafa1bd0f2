"""A question that is answered by picking points out."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from django.utils.translation import gettext, ngettext

from tutorial.engine import NotationError
from tutorial.wording import words

from ..base import Attempt, Exercise, Feedback, Input, Submission, Tone
from .typed_points import read_points, written_points


@dataclass(frozen=True, kw_only=True)
class PointsExercise(Exercise):
    kind: ClassVar[str] = "points"
    input: ClassVar[Input] = Input.POINTS

    points: frozenset[int]
    #: What to say about a wrong point that is tempting.
    mistakes: Mapping[int, str] = field(default_factory=dict)

    @property
    def solution(self) -> str:
        return written_points(sorted(self.points, reverse=True))

    @property
    def solution_in_words(self) -> str:
        return words.marked_points(sorted(self.points, reverse=True))

    def attempt(self, submission: Submission) -> Attempt:
        attempt = Attempt(self.position)
        try:
            # A second tap on a point lets go of it.
            taps = Counter(read_points(submission.steps))
            picked = [point for point, count in taps.items() if count % 2]
            attempt = self._with(picked[:-1] if submission.undo else picked)
            typed = read_points(submission.answer or "")
        except NotationError as error:
            return replace(attempt, feedback=Feedback.unclear(error), answer=submission.answer)
        if submission.answer is not None:
            # Typed points are added to right picks, and take the place of wrong ones.
            kept = picked if not typed or self.points.issuperset(picked) else []
            return self._finished(list(dict.fromkeys(kept + typed)))
        if submission.help < 2:
            return self.helped(attempt, submission.help)
        points = tuple(sorted(self.points, reverse=True))
        text = words.tap_points(len(points)) % {"points": words.listed(points)}
        return replace(attempt, hinted=points).hinting(text)

    def _with(self, picked: list[int]) -> Attempt:
        news = (
            gettext("Chosen: %(points)s.") % {"points": words.listed(picked)}
            if picked
            else gettext("No point is chosen.")
        )
        return Attempt(self.position, steps=written_points(picked), picked=tuple(picked), news=news)

    def _finished(self, picked: list[int]) -> Attempt:
        attempt = replace(self._with(picked), answer=written_points(picked), news="")
        extra = [point for point in picked if point not in self.points]
        missing = len(self.points.difference(picked))
        if not picked:
            text = gettext("Tap a point on the board first, then press Done.")
            return replace(attempt, feedback=Feedback(Tone.UNCLEAR, text))
        if extra:
            point = min(extra, key=lambda point: point not in self.mistakes)
            not_part = gettext("Point %(point)s is not part of the answer.") % {"point": point}
            # The wrong points are let go, so that the learner need not untap them.
            kept = written_points(point for point in picked if point in self.points)
            attempt = replace(attempt, blame=tuple(extra), steps=kept)
            return attempt.falling_short(self.mistakes.get(point) or f"{not_part} {self.hint}")
        if missing:
            text = ngettext(
                "Good so far, but %(count)s point is missing.",
                "Good so far, but %(count)s points are missing.",
                missing,
            )
            return attempt.falling_short(text % {"count": missing}, self.hint)
        return attempt.telling(self.why)
