"""A game as its start and its events, from which all the rest can be worked out again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from .caching import cached_property
from .cube import Side
from .dice import Roll
from .errors import AmbiguousPlayError
from .events import Event, Misplayed, Moved, Unfollowed
from .game import Game
from .plays import Leg
from .turn import Turn, Verdict


class RecordedTurn(NamedTuple):
    side: Side
    roll: Roll
    #: In the numbers of the side that moved.
    legs: tuple[Leg, ...]
    #: None once an illegal play has left no board to follow.
    verdict: Verdict | None


@dataclass(frozen=True)
class GameRecord:
    start: Game
    events: tuple[Event, ...] = ()

    def then(self, event: Event) -> GameRecord:
        return GameRecord(self.start, (*self.events, event))

    @cached_property
    def states(self) -> list[Game]:
        """The game before each event, and after the last."""
        return list(
            accumulate(self.events, lambda game, each: each.after(game), initial=self.start)
        )

    def replay(self) -> Iterator[tuple[Game, Event]]:
        """Each event, with the game that it happened to."""
        return zip(self.states, self.events, strict=False)

    @property
    def end(self) -> Game:
        return self.states[-1]

    @property
    def winner(self) -> Side | None:
        """None for a draw, or a game that is unfinished."""
        result = self.end.stakes.result
        return result.winner if result else None

    @property
    def points(self) -> int | None:
        result = self.end.stakes.result
        return result.points if result else None

    @cached_property
    def turns(self) -> list[RecordedTurn]:
        """Those with no move are included."""
        found = []
        for game, event in self.replay():
            if isinstance(event, Moved):
                play = event.play_in(game)
                found.append(RecordedTurn(game.actor, game.turn.roll, play.legs, Verdict(play)))
            elif isinstance(event, Misplayed):
                verdict = judged(game.turn, event.legs)
                found.append(RecordedTurn(game.actor, game.turn.roll, event.legs, verdict))
            elif isinstance(event, Unfollowed):
                found.append(RecordedTurn(event.side, event.roll, event.legs, None))
        return found


def judged(turn: Turn, legs: tuple[Leg, ...]) -> Verdict:
    """A record cannot be asked which of two routes it means, so the first is taken."""
    try:
        return turn.judge_legs(legs)
    except AmbiguousPlayError as error:
        return Verdict(error.routes[0])
