"""The short game that ends the quick path. Its dice are fixed, so its plays alone describe it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from tutorial.engine import NotationError, Play, Position, Roll, Side, Turn

from . import heuristic
from .events import Played

_START = Position.parse("5:3 2:2 | 23:2 22:2 20:3 19:3 17:2 12:2 1")
#: Chosen so that whatever the learner plays, they are hit, enter, can hit back, bear off and win.
#: A test tries every line.
_MY_ROLLS = tuple(map(Roll.parse, ("5-2", "6-4", "4-3", "5-4", "4-4")))
_THEIR_ROLLS = tuple(map(Roll.parse, ("2-1", "5-4", "6-4", "5-3")))
TURNS = len(_MY_ROLLS)


@dataclass(frozen=True)
class CoachedGame:
    """It always waits for the learner, unless they have won."""

    position: Position = _START
    plays: tuple[Play, ...] = ()
    #: The opponent's answer to the latest play.
    reply: Played | None = None

    @classmethod
    def after_all(cls, texts: Iterable[str]) -> CoachedGame:
        """As far as the written plays are legal."""
        game = cls()
        for text in texts:
            try:
                verdict = None if game.is_won else game.turn.judge(text)
            except NotationError:
                break
            if verdict is None or not verdict.legal:
                break
            game = game.after(verdict.play)
        return game

    @property
    def is_won(self) -> bool:
        return self.position.outcome is not None

    @property
    def turn(self) -> Turn:
        return Turn(self.position, _MY_ROLLS[len(self.plays)])

    def after(self, play: Play) -> CoachedGame:
        plays = (*self.plays, play)
        if play.result.outcome:
            return CoachedGame(play.result, plays)
        theirs = Turn(play.result.flipped(), _THEIR_ROLLS[len(self.plays)])
        answer = heuristic.choose(theirs) or theirs.play
        reply = Played(Side.THEIRS, theirs.start, theirs.roll, answer.steps)
        return CoachedGame(answer.result.flipped(), plays, reply)
