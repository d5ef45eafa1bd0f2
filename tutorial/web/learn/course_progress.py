"""The course as one learner sees it: what is solved, and where to go on."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse

from tutorial.course import Lesson, Screen, course, parts
from tutorial.progress.answers import Solved
from tutorial.web.common import visitor

QUICK = {"path": "quick"}


def screen_address(screen: Screen, quick: bool = False) -> str:
    address = reverse("exercise", args=[screen.lesson, screen.exercise.id])
    return f"{address}?path=quick" if quick else address


class Stop(NamedTuple):
    screen: Screen
    address: str
    solved: Solved | None


@dataclass(frozen=True)
class Stretch:
    """A run of exercises: a lesson, the quick path or the whole course."""

    stops: list[Stop]
    lesson: Lesson | None = None

    @property
    def solved_count(self) -> int:
        return sum(stop.solved is not None for stop in self.stops)

    @property
    def onward(self) -> Stop | None:
        """The first unsolved exercise after the farthest solved one, else the first skipped."""
        reached = max((i for i, stop in enumerate(self.stops) if stop.solved), default=0)
        order = self.stops[reached:] + self.stops[:reached]
        return next((stop for stop in order if not stop.solved), None)

    @property
    def first_unsolved(self) -> Stop | None:
        return next((stop for stop in self.stops if not stop.solved), None)

    @property
    def more(self) -> list[Stop]:
        return [stop for stop in self.stops if not stop.screen.essential]


class CourseProgress:
    def __init__(self, token: str) -> None:
        self._solved = visitor.solved(token, course().screens.keys())

    def _stops(self, screens: list[Screen], quick: bool = False) -> list[Stop]:
        return [
            Stop(screen, screen_address(screen, quick), self._solved.get(screen.key))
            for screen in screens
        ]

    def through(self, lesson: Lesson) -> Stretch:
        return Stretch(self._stops(lesson.screens), lesson)

    @property
    def parts(self) -> list[tuple[str, list[Stretch]]]:
        lessons = course().lessons
        return [
            (title, [self.through(lessons[slug]) for slug in slugs]) for title, slugs in parts()
        ]

    @cached_property
    def quick(self) -> Stretch:
        return Stretch(self._stops(course().path(quick=True), quick=True))

    @cached_property
    def whole(self) -> Stretch:
        return Stretch(self._stops(course().path(quick=False)))

    @property
    def onward(self) -> Stop | None:
        """Someone who has solved only essential exercises is taken to be on the quick path."""
        whole = self.whole
        if any(stop.solved for stop in whole.more):
            return whole.onward
        return self.quick.onward or whole.first_unsolved
