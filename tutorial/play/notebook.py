"""What one learner has met and got wrong at a table. A distant opponent never sees it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutorial.engine import Rule

from .events import First

#: Far more than anyone tries. It keeps a stored game from growing without end.
_REFUSALS_A_TURN = 12


class Refusal(NamedTuple):
    """A move that the referee turned back."""

    #: Which game of the match, and how many events it had by then. Both count from 0.
    game: int
    at: int
    #: The taps up to the one that was refused or, if it was judged as a whole, the play.
    steps: str
    play: str | None


@dataclass(frozen=True)
class Notebook:
    #: What has been explained at this table.
    met: frozenset[First] = frozenset()
    #: The rules broken in one game of the match, the latest with any. `tripped_in` names it.
    tripped: frozenset[Rule] = frozenset()
    tripped_in: int = 0
    refusals: tuple[Refusal, ...] = ()

    def having_met(self, firsts: Iterable[First]) -> Notebook:
        return replace(self, met=self.met.union(firsts))

    def broken_in(self, game: int) -> frozenset[Rule]:
        return self.tripped if game == self.tripped_in else frozenset()

    def having_tripped(self, game: int, rules: Iterable[Rule]) -> Notebook:
        return replace(self, tripped=self.broken_in(game).union(rules), tripped_in=game)

    def refused_at(self, game: int, at: int) -> list[Refusal]:
        return [each for each in self.refusals if (each.game, each.at) == (game, at)]

    def with_refusal(self, refusal: Refusal) -> Notebook:
        earlier = self.refused_at(refusal.game, refusal.at)
        if refusal in earlier or len(earlier) >= _REFUSALS_A_TURN:
            return self
        return replace(self, refusals=(*self.refusals, refusal))
