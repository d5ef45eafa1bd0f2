"""The course as one learner sees it: what is solved, and where to go on."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from django.urls import reverse

from tutorial.course import Lesson, Screen, course, parts
from tutorial.progress.answers import Solved
from tutorial.web.common import visitor

QUICK = {"path": "quick"}
_DONE_IN_SIGHT = 2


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
    def first_try_count(self) -> int:
        return sum(stop.solved is Solved.FIRST_TRY for stop in self.stops)

    @property
    def percent_solved(self) -> int:
        return 100 * self.solved_count // len(self.stops)

    @property
    def is_done(self) -> bool:
        return self.solved_count == len(self.stops)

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


@dataclass(frozen=True)
class PartProgress:
    title: str
    lessons: list[Stretch]
    #: The lesson that the learner would go on with, if it is in this part.
    current: Stretch | None

    @property
    def done_count(self) -> int:
        return sum(each.is_done for each in self.lessons)

    @property
    def folded(self) -> list[Stretch]:
        """A long run of finished lessons at the start, which would push the next off the screen."""
        finished = list(takewhile(lambda each: each.is_done, self.lessons))[:-_DONE_IN_SIGHT]
        return finished if self.current and len(finished) > 1 else []

    @property
    def unfolded(self) -> list[Stretch]:
        return self.lessons[len(self.folded) :]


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

    @cached_property
    def lessons(self) -> dict[str, Stretch]:
        return {slug: self.through(lesson) for slug, lesson in course().lessons.items()}

    @property
    def begun(self) -> list[Stretch]:
        return [each for each in self.lessons.values() if each.solved_count]

    @property
    def current(self) -> Stretch | None:
        return self.lessons[self.onward.screen.lesson] if self.onward else None

    @cached_property
    def parts(self) -> list[PartProgress]:
        slug = self.onward.screen.lesson if self.onward else None
        return [
            PartProgress(
                title,
                [self.lessons[each] for each in slugs],
                self.current if slug in slugs else None,
            )
            for title, slugs in parts()
        ]

    @cached_property
    def quick(self) -> Stretch:
        return Stretch(self._stops(course().path(quick=True), quick=True))

    @cached_property
    def whole(self) -> Stretch:
        return Stretch(self._stops(course().path(quick=False)))

    @cached_property
    def onward(self) -> Stop | None:
        """Someone who has solved only essential exercises is taken to be on the quick path."""
        whole = self.whole
        if any(stop.solved for stop in whole.more):
            return whole.onward
        return self.quick.onward or whole.first_unsolved
