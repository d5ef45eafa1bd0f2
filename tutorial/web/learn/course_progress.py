"""The course as one learner sees it: what is solved, and where to go on."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import get_language

from tutorial.course import Lesson, Screen, course, parts
from tutorial.course.library import placement_questions
from tutorial.engine.caching import cached_property
from tutorial.progress.models import Solved
from tutorial.web.common import visitor

from .addresses import stage_address, ways_in

#: What the last turn of the coached game is stored under.
COACHED_GAME_WON = "coached:won"
_DONE_IN_SIGHT = 2


class Stop(NamedTuple):
    screen: Screen
    #: Leads to it, by way of the demonstrations that come before it.
    address: str
    solved: Solved | None


@dataclass(frozen=True)
class Stretch:
    """A run of exercises: a lesson, the quick path or the whole course."""

    stops: list[Stop]
    lesson: Lesson | None = None
    #: Whether “Test what I know” called for this lesson, and it is not done yet.
    is_needed: bool = False

    def number_of(self, screen: Screen) -> int:
        return [stop.screen.key for stop in self.stops].index(screen.key) + 1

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
    def start(self) -> Stop:
        """Where to take it up: at what is still to solve or, once all is solved, at the top."""
        return self.first_unsolved or self.stops[0]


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
        self._token = token
        self._solved = visitor.solved(token, [*course().screens, COACHED_GAME_WON])

    def _stops(self, screens: list[Screen], quick: bool = False) -> list[Stop]:
        addresses = _addresses(get_language(), quick)
        return [Stop(each, addresses[each.key], self._solved.get(each.key)) for each in screens]

    def through(self, lesson: Lesson) -> Stretch:
        return Stretch(self._stops(lesson.screens), lesson)

    @cached_property
    def lessons(self) -> dict[str, Stretch]:
        stretches = {slug: self.through(lesson) for slug, lesson in course().lessons.items()}
        return {
            slug: replace(each, is_needed=slug in self.needed and not each.is_done)
            for slug, each in stretches.items()
        }

    @cached_property
    def _tested(self) -> dict[str, bool]:
        """For each lesson that “Test what I know” has asked about, whether it was known."""
        questions = placement_questions()
        known = visitor.known(self._token, [question.key for question in questions])
        return {slug: known[q.key] for q in questions if q.key in known for slug in q.lessons}

    @cached_property
    def needed(self) -> set[str]:
        return {slug for slug, is_known in self._tested.items() if not is_known}

    @property
    def still_needed(self) -> list[Stretch]:
        return [each for each in self.lessons.values() if each.is_needed]

    @property
    def begun(self) -> list[Stretch]:
        return [each for each in self.lessons.values() if each.solved_count]

    @property
    def current(self) -> Stretch | None:
        """The lesson to go on with. Someone on the quick path has none."""
        if self.is_on_quick_path or not self.onward:
            return None
        return self.lessons[self.onward.screen.lesson]

    @cached_property
    def parts(self) -> list[PartProgress]:
        slug = self.current.lesson.slug if self.current and self.current.lesson else None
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

    @property
    def quick_address(self) -> str:
        """Where the quick path goes on. Empty once it has been finished."""
        if COACHED_GAME_WON in self._solved:
            return ""
        onward = None if self.quick.stops[-1].solved else self.quick.onward
        return onward.address if onward else reverse("coached-game")

    @cached_property
    def is_on_quick_path(self) -> bool:
        """They have solved more on it than off it, apart from the lessons that a test gave them."""
        chosen = [s for s in self.whole.stops if s.solved and s.screen.lesson not in self.needed]
        on_it = sum(stop.screen.essential for stop in chosen)
        return bool(self.quick_address) and on_it > len(chosen) - on_it

    @property
    def leads_with_quick_path(self) -> bool:
        """On the course map: for someone who is on it, or who has not begun at all."""
        return self.is_on_quick_path or not (self._solved or self._tested)

    @cached_property
    def onward(self) -> Stop | None:
        """The exercise of the course to go on with."""
        if self.still_needed:
            return self.still_needed[0].first_unsolved
        new = Stretch([s for s in self.whole.stops if not self._tested.get(s.screen.lesson)])
        has_left_the_path = any(stop.solved and not stop.screen.essential for stop in new.stops)
        return (new.onward if has_left_the_path else new.first_unsolved) or self.whole.onward

    @property
    def onward_address(self) -> str:
        """Empty once the course is finished."""
        if self.is_on_quick_path:
            return self.quick_address
        return self.onward.address if self.onward else ""


@cache
def _addresses(language: str, quick: bool) -> dict[str, str]:
    return {key: stage_address(stage, quick) for key, stage in ways_in(quick).items()}
