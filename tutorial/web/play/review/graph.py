"""The graph of a game's winning chances, as the numbers that its SVG needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

WIDTH, HEIGHT = 320, 64
_MARGIN = 4


@dataclass(frozen=True)
class Graph:
    """Coordinates are text, since a template would write a number with a comma."""

    #: By the number of the event after which each holds.
    chances: Mapping[int, float]
    last_event: int

    def x(self, at: int) -> str:
        return f"{_MARGIN + (WIDTH - 2 * _MARGIN) * at / max(self.last_event, 1):.1f}"

    def spot(self, at: int) -> str:
        return f"{self.x(at)} {_MARGIN + (HEIGHT - 2 * _MARGIN) * (1 - self.chances[at]):.1f}"

    @property
    def line(self) -> str:
        return " ".join(map(self.spot, sorted(self.chances)))

    @property
    def area(self) -> str:
        return (
            f"{self.x(min(self.chances))} {HEIGHT} {self.line} {self.x(max(self.chances))} {HEIGHT}"
        )

    def dots(self, ats: Iterable[int]) -> str:
        return "".join(f"M{self.spot(at)}h0" for at in ats)

    def chance_at(self, at: int) -> float | None:
        """The latest that is known by then."""
        known = [each for each in self.chances if each <= at]
        return self.chances[max(known)] if known else None
