"""A turn from a game, to be played again."""

from dataclasses import replace

from django.utils.translation import gettext

from tutorial.engine import Position
from tutorial.exercises import Attempt, Submission
from tutorial.exercises.turns import Dispute
from tutorial.play.review import Moment
from tutorial.wording import words


class Retry(Dispute):
    """A turn from a game. A legal play is compared with the one made, and with the expert's."""

    def __init__(self, moment: Moment, prompt: str) -> None:
        super().__init__(moment.before.turn, prompt)
        self._moment = moment

    def attempt(self, submission: Submission) -> Attempt:
        attempt = super().attempt(submission)
        if not attempt.is_solved or attempt.feedback is None:
            return attempt
        said = self._compared(attempt.position) or attempt.feedback.text
        return replace(attempt, feedback=replace(attempt.feedback, text=said))

    def _compared(self, result: Position) -> str:
        made, good = self._moment.play, [play.result for play in self._moment.good_plays]
        is_same = made is not None and made.result == result
        same = gettext("It is the play that was made in the game.") if is_same else ""
        if not good:
            return same
        if result == good[0]:
            return words.sentences(same, gettext("The expert would play the same."))
        if result in good:
            return words.sentences(same, gettext("This is about as good as the expert’s play."))
        return words.sentences(same, gettext("The expert prefers another play."))
