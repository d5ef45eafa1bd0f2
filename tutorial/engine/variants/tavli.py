"""Tavla and portes: backgammon's moves, with a fresh first roll, no cube and no triple win."""

from ..board import Board
from ..cube import Side
from ..faults import Rule
from ..scoring import Outcome, Win, win_of
from .backgammon import Variant


class Tavla(Variant):
    name = "tavla"
    has_quick_search = True
    has_cube = False
    fresh_first_roll = True
    winner_starts = True
    score_rule = Rule.TAVLA_SCORE

    def outcome(self, position: Board) -> Outcome | None:
        win = win_of(position)
        return Outcome(Side.MINE, min(win, Win.GAMMON), self.score_rule) if win else None

    def worst_loss(self, position: Board) -> int:
        return min(super().worst_loss(position), Win.GAMMON)


class Portes(Tavla):
    """The first game of tavli. The other two start and score as it does."""

    name = "portes"
    has_quick_search = True
    score_rule = Rule.TAVLI_SCORE
