"""A match to a number of points, and where it stands with the Crawford rule."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .cube import Side


@dataclass(frozen=True, slots=True)
class Match:
    length: int
    mine: int = 0
    theirs: int = 0
    #: Whether the game now being played is the Crawford game.
    crawford: bool = False
    holland: bool = False

    def __post_init__(self) -> None:
        if self.length < 1 or min(self.mine, self.theirs) < 0:
            raise ValueError("a match has a length of at least 1, and no score below 0")
        if self.crawford and sum(self.needs(side) == 1 for side in Side) != 1:
            raise ValueError("in the Crawford game exactly one player is one point short")

    def score(self, side: Side) -> int:
        return self.mine if side is Side.MINE else self.theirs

    def needs(self, side: Side) -> int:
        return max(self.length - self.score(side), 0)

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if not self.needs(side)), None)

    @property
    def is_post_crawford(self) -> bool:
        """A match to 1 starts one point short, and has no Crawford game."""
        is_one_short = any(self.needs(side) == 1 for side in Side)
        return is_one_short and self.length > 1 and not self.crawford

    def after(self, winner: Side, points: int) -> Match:
        """The match as its next game begins. Points beyond the target count for nothing."""
        if self.winner or points < 1:
            raise ValueError("a game is won with at least one point, in a match that is not over")
        score = min(self.score(winner) + points, self.length)
        is_first_to_be_one_short = not self.crawford and not self.is_post_crawford
        crawford = score == self.length - 1 and is_first_to_be_one_short
        if winner is Side.MINE:
            return replace(self, mine=score, crawford=crawford)
        return replace(self, theirs=score, crawford=crawford)
