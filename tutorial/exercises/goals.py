"""What a play is asked to achieve. Goals look at the result, so any route to it is right."""

from dataclasses import dataclass
from itertools import groupby

from tutorial.engine import BAR, POINTS, Position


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
        )


def longest_prime(position: Position) -> int:
    runs = groupby(position.mine[point] > 1 for point in POINTS)
    return max((len(list(run)) for made, run in runs if made), default=0)
