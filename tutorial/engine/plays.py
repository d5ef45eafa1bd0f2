"""Steps and plays, and how standard notation writes them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from . import effort
from .points import landing, pips, point_name, rearmost_first
from .position import Position


class Leg(NamedTuple):
    """One checker taken from one place to another, with however many dice that needs."""

    origin: int
    target: int

    @property
    def distance(self) -> int:
        return pips(self.origin) - pips(self.target)

    def __str__(self) -> str:
        return f"{point_name(self.origin)}/{point_name(self.target)}"


def written(legs: Iterable[Leg]) -> str:
    """Legs one by one, in the order given, as `read_play` reads them back."""
    return " ".join(map(str, legs))


class Step(NamedTuple):
    """One checker moved by one die."""

    origin: int
    target: int
    die: int
    hit: bool = False

    @property
    def leg(self) -> Leg:
        return Leg(self.origin, self.target)

    def __str__(self) -> str:
        return f"{self.leg}*" if self.hit else str(self.leg)


@dataclass(frozen=True, slots=True, repr=False)
class Play:
    """Steps in an order in which they can be made, and the position they lead to."""

    steps: tuple[Step, ...]
    #: Still seen by the mover.
    result: Position

    def then(self, origin: int, die: int) -> Play:
        """This play with one more step, which the caller knows to be legal."""
        effort.spend(1)
        before = self.result
        target = landing(origin, die)
        after = before.rules.after(before, origin, target)
        return Play((*self.steps, Step(origin, target, die, after.theirs != before.theirs)), after)

    @property
    def legs(self) -> tuple[Leg, ...]:
        """One for each step."""
        return tuple(step.leg for step in self.steps)

    @property
    def hits(self) -> tuple[int, ...]:
        return tuple(step.target for step in self.steps if step.hit)

    def journeys(self) -> list[list[Step]]:
        """The steps grouped by checker, from the rearmost checker forwards."""
        journeys: list[list[Step]] = []
        for step in sorted(self.steps, key=lambda step: (rearmost_first(step.origin), step.hit)):
            journey = next((each for each in journeys if each[-1].target == step.origin), None)
            if journey is None:
                journeys.append([step])
            else:
                journey.append(step)
        return sorted(
            journeys, key=lambda steps: (rearmost_first(steps[0].origin), -steps[-1].target)
        )

    def __str__(self) -> str:
        """Standard notation: `24/13`, `13/7*/5`, `13/7*(2)`. A pass is empty."""
        repeats = Counter(_written_points(journey) for journey in self.journeys())
        unmarked = set(self.hits)
        words = []
        for (origin, *stops), times in repeats.items():
            names = [f"{stop}*" if stop in unmarked else point_name(stop) for stop in stops]
            unmarked -= set(stops)
            journey = "/".join([point_name(origin), *names])
            words.append(f"{journey}({times})" if times > 1 else journey)
        return " ".join(words)

    def __repr__(self) -> str:
        return f"<Play {self}>"


def _written_points(journey: list[Step]) -> tuple[int, ...]:
    """A stop on the way is written only where it hits."""
    hits_on_the_way = (step.target for step in journey[:-1] if step.hit)
    return (journey[0].origin, *hits_on_the_way, journey[-1].target)
