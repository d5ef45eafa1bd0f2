"""The checkers alone: all that a variant needs to know of a position."""

from dataclasses import dataclass

from .points import BAR, CHECKERS, PLACES

#: Points where the mover's checker is pinned, and points where the opponent's is.
Pins = tuple[frozenset[int], frozenset[int]]
NO_PINS: Pins = (frozenset(), frozenset())


@dataclass(frozen=True, slots=True, repr=False)
class Board:
    """`mine[p]` and `theirs[p]` count the checkers on point p, on the bar (25) or in reserve (26).

    Both sides are in the mover's numbering. Checkers that are not counted have been borne off.
    """

    mine: bytes
    theirs: bytes
    variant: str = "standard"
    #: A pinned checker is counted on its point, as are the checkers on top of it.
    pins: Pins = NO_PINS

    @property
    def my_off(self) -> int:
        return CHECKERS - sum(self.mine)

    @property
    def their_off(self) -> int:
        return CHECKERS - sum(self.theirs)

    def occupied(self) -> list[int]:
        """Where the mover has checkers, bar and reserve included, from the rearmost forwards."""
        mine = self.mine
        return [place for place in PLACES if mine[place]]

    def origins(self) -> list[int]:
        """Where the next move could start: only on the bar, while a checker waits there."""
        return [BAR] if self.mine[BAR] else self.occupied()
