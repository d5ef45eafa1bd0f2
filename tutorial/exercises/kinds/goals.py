"""What a play is asked to achieve. Goals look at the result, so any route to it is right."""

from dataclasses import dataclass
from itertools import groupby

from tutorial.engine import BAR, POINTS, Position, Side


@dataclass(frozen=True)
class Goal:
    """Every field that is set must hold. With none set, any legal play will do."""

    #: Hit at least this many blots.
    hits: int = 0
    #: Bear off at least this many checkers.
    off: int = 0
    #: End with two or more checkers on each of these points.
    makes: tuple[int, ...] = ()
    #: End with more checkers than before on each of these points.
    lands: tuple[int, ...] = ()
    #: End with no checker on these points.
    clears: tuple[int, ...] = ()
    #: Leave no blot.
    safe: bool = False
    #: End with at least this many made points in a row.
    prime: int = 0
    #: End in one of these positions.
    results: frozenset[Position] = frozenset()
    #: End with the opposing checker on each of these points pinned.
    pins: tuple[int, ...] = ()
    #: Win the game.
    wins: bool = False

    def is_met(self, before: Position, after: Position) -> bool:
        return (
            after.theirs[BAR] - before.theirs[BAR] >= self.hits
            and after.my_off - before.my_off >= self.off
            and all(after.mine[point] > 1 for point in self.makes)
            and all(after.mine[point] > before.mine[point] for point in self.lands)
            and not any(after.mine[point] for point in self.clears)
            and not (self.safe and any(after.mine[point] == 1 for point in POINTS))
            and longest_prime(after) >= self.prime
            and (not self.results or after in self.results)
            and after.pins[1].issuperset(self.pins)
            and (not self.wins or _is_won(after))
        )


def _is_won(position: Position) -> bool:
    outcome = position.outcome
    return outcome is not None and outcome.winner is Side.MINE


def longest_prime(position: Position) -> int:
    runs = groupby(position.mine[point] > 1 for point in POINTS)
    return max((len(list(run)) for made, run in runs if made), default=0)
