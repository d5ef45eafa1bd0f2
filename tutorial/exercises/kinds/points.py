"""Exercises answered by tapping points: pick some out, or set the checkers up."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar

from django.utils.translation import gettext, ngettext

from tutorial.engine import CHECKERS, POINTS, NotationError, Position
from tutorial.engine.points import SLOTS
from tutorial.wording import phrases, words
from tutorial.wording.unreadable import unclear

from ..base import Attempt, Exercise, Feedback, Submission, Tone
from .typed_points import read_checkers, read_points


def _written(points: list[int]) -> str:
    return " ".join(map(str, points))


@dataclass(frozen=True, kw_only=True)
class PointsExercise(Exercise):
    kind: ClassVar[str] = "points"
    is_tapped: ClassVar[bool] = True

    points: frozenset[int]
    #: What to say about a wrong point that is tempting.
    mistakes: Mapping[int, str] = field(default_factory=dict)

    @property
    def solution(self) -> str:
        return _written(sorted(self.points, reverse=True))

    def attempt(self, submission: Submission) -> Attempt:
        attempt = Attempt(self.position)
        try:
            taps = read_points(submission.steps)
            attempt = self._with(self._toggled(taps)[: -1 if submission.undo else None])
            typed = list(dict.fromkeys(read_points(submission.answer or "")))
        except NotationError as error:
            return replace(attempt, feedback=unclear(error), answer=submission.answer)
        if submission.answer is not None:
            return self._finished(self._whole_answer(list(attempt.picked), typed))
        if submission.help == 1:
            return replace(attempt, feedback=Feedback(Tone.HINT, self.hint))
        if submission.help > 1:
            points = sorted(self.points, reverse=True)
            text = words.tap_points(len(points)) % {"points": words.listed(points)}
            return replace(attempt, feedback=Feedback(Tone.HINT, text), hinted=tuple(points))
        return attempt

    def _whole_answer(self, picked: list[int], typed: list[int]) -> list[int]:
        """Typed points are added to right picks, and take the place of wrong ones."""
        kept = picked if not typed or self.points.issuperset(picked) else []
        return list(dict.fromkeys(kept + typed))

    @staticmethod
    def _toggled(taps: list[int]) -> list[int]:
        """A second tap on a point lets go of it."""
        counts = Counter(taps)
        return [point for point in counts if counts[point] % 2]

    def _with(self, picked: list[int]) -> Attempt:
        news = (
            gettext("Chosen: %(points)s.") % {"points": words.listed(picked)}
            if picked
            else gettext("No point is chosen.")
        )
        return Attempt(self.position, steps=_written(picked), picked=tuple(picked), news=news)

    def _finished(self, picked: list[int]) -> Attempt:
        attempt = replace(self._with(picked), answer=_written(picked), news="")
        extra = [point for point in picked if point not in self.points]
        missing = len(self.points.difference(picked))
        if not picked:
            text = gettext("Tap a point on the board first, then press Done.")
            return replace(attempt, feedback=Feedback(Tone.UNCLEAR, text))
        if extra:
            point = min(extra, key=lambda point: point not in self.mistakes)
            text = self.mistakes.get(point) or words.sentences(
                gettext("Point %(point)s is not part of the answer.") % {"point": point}, self.hint
            )
            # The wrong points are let go, so that the learner need not untap them.
            kept = _written([point for point in picked if point in self.points])
            feedback = Feedback(Tone.WRONG, text)
            return replace(
                attempt, feedback=feedback, blame=tuple(extra), steps=kept, is_half_done=True
            )
        if missing:
            text = ngettext(
                "Good so far, but %(count)s point is missing.",
                "Good so far, but %(count)s points are missing.",
                missing,
            ) % {"count": missing}
            feedback = Feedback(Tone.WRONG, words.sentences(text, self.hint))
            return replace(attempt, feedback=feedback, is_half_done=True)
        return replace(attempt, feedback=Feedback(Tone.RIGHT, self.why))


@dataclass(frozen=True, kw_only=True)
class SetupExercise(Exercise):
    """Each tap adds one checker to `position`, until the learner's side is set up."""

    kind: ClassVar[str] = "setup"
    is_tapped: ClassVar[bool] = True

    @property
    def _wanted(self) -> list[int]:
        start = Position.start(self.position.variant)
        return [
            point
            for point in reversed(POINTS)
            for _ in range(start.mine[point] - self.position.mine[point])
        ]

    @property
    def solution(self) -> str:
        return _written(self._wanted)

    def attempt(self, submission: Submission) -> Attempt:
        attempt = Attempt(self.position)
        try:
            taps = read_checkers(submission.steps)
            attempt = self._with(taps[:-1] if submission.undo else taps)
            if submission.answer is not None:
                return self._finished(self._whole_answer(taps, read_checkers(submission.answer)))
        except NotationError as error:
            return replace(attempt, feedback=unclear(error), answer=submission.answer)
        if attempt.feedback or not submission.help:
            return attempt
        if submission.help == 1:
            return replace(attempt, feedback=Feedback(Tone.HINT, self.hint))
        text = words.board(
            replace(Position.start(self.position.variant), theirs=bytes(SLOTS)), False
        )
        text = words.sentences(str(phrases.SET_UP), text)
        return replace(attempt, feedback=Feedback(Tone.HINT, text), hinted=tuple(set(self._wanted)))

    def _whole_answer(self, taps: list[int], typed: list[int]) -> list[int]:
        """What is typed may be all 15 checkers, all the missing ones, or the rest of those."""
        if len(typed) == CHECKERS:
            placed = Counter({point: self.position.mine[point] for point in POINTS})
            return list((Counter(typed) - placed).elements())
        is_the_rest = not typed or Counter(taps + typed) <= Counter(self._wanted)
        return taps + typed if is_the_rest else typed

    def _with(self, taps: list[int]) -> Attempt:
        """Place checkers up to the first that cannot be placed."""
        mine, placed, refusal = bytearray(self.position.mine), [], ""
        for point in taps:
            if self.position.theirs[point]:
                refusal = gettext("Point %(point)s is taken by your opponent.") % {"point": point}
            elif sum(mine) == CHECKERS:
                refusal = gettext("All your 15 checkers are on the board. Undo takes one back.")
            if refusal:
                break
            mine[point] += 1
            placed.append(point)
        position = replace(self.position, mine=bytes(mine))
        return Attempt(
            position,
            feedback=Feedback(Tone.UNCLEAR, refusal) if refusal else None,
            steps=_written(placed),
            news=f"{words.place(position, placed[-1])}." if placed and not refusal else "",
        )

    def _finished(self, taps: list[int]) -> Attempt:
        attempt = replace(self._with(taps), answer=_written(taps[: CHECKERS + 1]), news="")
        if attempt.feedback:
            return attempt
        mine, wanted = attempt.position.mine, Position.start(self.position.variant).mine
        if extra := [point for point in reversed(POINTS) if mine[point] > wanted[point]]:
            pattern = (
                gettext("There are too many checkers on point %(point)s.")
                if wanted[extra[0]]
                else gettext("No checker starts on point %(point)s.")
            )
            text = words.sentences(pattern % {"point": extra[0]}, self.hint)
            # The checkers too many are let go, wherever they came in the order of taps.
            kept = _written(list((Counter(taps) & Counter(self._wanted)).elements()))
            feedback = Feedback(Tone.WRONG, text)
            return replace(
                attempt, feedback=feedback, blame=tuple(extra), steps=kept, is_half_done=True
            )
        if missing := attempt.position.my_off:
            text = ngettext(
                "You still have %(count)s checker to place.",
                "You still have %(count)s checkers to place.",
                missing,
            ) % {"count": missing}
            feedback = Feedback(Tone.WRONG, words.sentences(text, self.hint))
            return replace(attempt, feedback=feedback, is_half_done=True)
        return replace(attempt, feedback=Feedback(Tone.RIGHT, self.why))
