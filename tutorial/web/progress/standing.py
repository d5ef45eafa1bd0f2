"""Where a learner stands today, for the pages that show it: what is due, the rating, the week."""

from datetime import date, timedelta
from typing import NamedTuple

from django.http import HttpRequest

from tutorial.engine.caching import cached_property
from tutorial.progress.memory import Memory
from tutorial.web.common import visitor

#: The graph's own units, and the room left at its edges for the line and its end.
_WIDTH, _HEIGHT, _EDGE = 200, 52, 5
#: A graph that spans fewer rating points would make a cliff of every step.
_LEAST_SPAN = 80


class Graph(NamedTuple):
    #: As the `points` of an SVG line.
    line: str
    #: The same, closed along the foot of the graph.
    area: str
    end: tuple[str, str]
    #: How many puzzles it covers.
    puzzles: int


class Day(NamedTuple):
    date: date
    is_practised: bool
    is_today: bool


class Today:
    """One visitor's progress, by their own clock."""

    def __init__(self, request: HttpRequest) -> None:
        self.now, self.tally = visitor.now(request), visitor.tally(request)
        self.date = self.now.date()

    @cached_property
    def due(self) -> list[Memory]:
        return self.tally.due(self.now)

    @property
    def next_review(self) -> date | None:
        return min((each.due_on(self.now) for each in self.tally.memories.values()), default=None)

    @property
    def rating(self) -> int | None:
        """None until a puzzle has been rated."""
        return round(self.tally.rating.points) if self.tally.rating.puzzles else None

    @property
    def gain(self) -> int:
        return self.tally.gain_in_a_week(self.now)

    @cached_property
    def graph(self) -> Graph | None:
        if not (ratings := self.tally.trail):
            return None
        middle, span = (max(ratings) + min(ratings)) / 2, max(ratings) - min(ratings)
        across = (_WIDTH - 2 * _EDGE) / (len(ratings) - 1)
        up = (_HEIGHT - 2 * _EDGE) / max(span, _LEAST_SPAN)
        corners = [
            (f"{_EDGE + n * across:.1f}", f"{_HEIGHT / 2 - (points - middle) * up:.1f}")
            for n, points in enumerate(ratings)
        ]
        line = " ".join(map(",".join, corners))
        area = f"{line} {corners[-1][0]},{_HEIGHT} {_EDGE},{_HEIGHT}"
        return Graph(line, area, corners[-1], len(ratings) - 1)

    @cached_property
    def week(self) -> list[Day]:
        """From Monday to Sunday."""
        monday = self.date - timedelta(days=self.date.weekday())
        practised = self.tally.days_practised(self.now)
        days = (monday + timedelta(days=n) for n in range(7))
        return [Day(day, day in practised, day == self.date) for day in days]

    @property
    def days_practised(self) -> int:
        return sum(day.is_practised for day in self.week)
