"""A board to be set up, one checker at a time."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import ClassVar

from django.utils.translation import gettext, ngettext

from tutorial.engine import CHECKERS, POINTS, NotationError, Position
from tutorial.engine.points import SLOTS
from tutorial.wording import phrases, words

from ..base import Attempt, Exercise, Feedback, Input, Submission, Tone
from .typed_points import read_checkers, written_points


@dataclass(frozen=True, kw_only=True)
class SetupExercise(Exercise):
    """Each tap adds one checker to `position`, until the learner's side is set up."""

    kind: ClassVar[str] = "setup"
    input: ClassVar[Input] = Input.POINTS

    @property
    def _wanted(self) -> list[int]:
        start, placed = Position.start(self.position.variant).mine, self.position.mine
        return [point for point in reversed(POINTS) for _ in range(start[point] - placed[point])]

    @property
    def solution(self) -> str:
        return written_points(self._wanted)

    @property
    def solution_in_words(self) -> str:
        mine = replace(Position.start(self.position.variant), theirs=bytes(SLOTS))
        return words.sentences(str(phrases.SET_UP), words.board(mine, trays=False))

    @property
    def typing_example(self) -> str:
        return gettext("One number for each checker. For example: 11 11 9")

    def attempt(self, submission: Submission) -> Attempt:
        attempt = Attempt(self.position)
        try:
            taps = read_checkers(submission.steps)
            attempt = self._with(taps[:-1] if submission.undo else taps)
            if submission.answer is not None:
                return self._finished(self._whole_answer(taps, read_checkers(submission.answer)))
        except NotationError as error:
            return replace(attempt, feedback=Feedback.unclear(error), answer=submission.answer)
        if attempt.feedback:
            return attempt
        hinted = tuple(set(self._wanted)) if submission.help > 1 else ()
        return self.helped(replace(attempt, hinted=hinted), submission.help)

    def worked_answer(self) -> Attempt:
        return replace(super().worked_answer(), picked=tuple(dict.fromkeys(self._wanted)))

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
            steps=written_points(placed),
            news=f"{words.place(position, placed[-1])}." if placed and not refusal else "",
        )

    def _finished(self, taps: list[int]) -> Attempt:
        attempt = replace(self._with(taps), answer=written_points(taps[: CHECKERS + 1]), news="")
        if attempt.feedback:
            return attempt
        mine, wanted = attempt.position.mine, Position.start(self.position.variant).mine
        if extra := [point for point in reversed(POINTS) if mine[point] > wanted[point]]:
            pattern = (
                gettext("There are too many checkers on point %(point)s.")
                if wanted[extra[0]]
                else gettext("No checker starts on point %(point)s.")
            )
            # The checkers too many are let go, wherever they came in the order of taps.
            kept = written_points((Counter(taps) & Counter(self._wanted)).elements())
            attempt = replace(attempt, blame=tuple(extra), steps=kept)
            return attempt.falling_short(pattern % {"point": extra[0]}, self.hint)
        if missing := attempt.position.my_off:
            text = ngettext(
                "You still have %(count)s checker to place.",
                "You still have %(count)s checkers to place.",
                missing,
            )
            return attempt.falling_short(text % {"count": missing}, self.hint)
        return attempt.telling(self.why)
