"""A lesson as one page, to be read and played from top to bottom."""

from typing import NamedTuple

from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from tutorial.course import Demonstration, Lesson, Screen
from tutorial.course.model import Block, Stage
from tutorial.exercises.grading import Mode, grade
from tutorial.exercises.state import ExerciseState
from tutorial.web.common import visitor
from tutorial.web.common.board_links import BoardLink
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.exercise.panel import Panel

from .addresses import QUICK
from .course_progress import CourseProgress, Stop, Stretch
from .demonstrations import Showing
from .views import lesson_or_404, links_of, what_follows


class Passage(NamedTuple):
    """One block of the lesson, with whatever makes it playable."""

    block: Block | Stage
    links: dict[str, str] | None = None
    showing: Showing | None = None
    panel: Panel | None = None
    stop: Stop | None = None
    #: Of an exercise, among the lesson's.
    number: int = 0


@require_safe
@cache_control(private=True, no_cache=True)
def lesson_page(request: HtmxRequest, lesson: str) -> HttpResponse:
    found = lesson_or_404(lesson)
    progress = CourseProgress(visitor.token(request))
    stretch, first = progress.lessons[found.slug], found.screens[0].exercise
    context = {
        "lesson": found,
        "card": BoardLink.of(first.position, first.roll),
        "stretch": stretch,
        "passages": [_passage(request, block, stretch) for block in found.blocks],
        **_in_the_course(progress, found),
    }
    return render(request, "learn/lesson.html", context | what_follows(found))


def _in_the_course(progress: CourseProgress, lesson: Lesson) -> dict[str, object]:
    for part_number, part in enumerate(progress.parts, 1):
        if progress.lessons[lesson.slug] in part.lessons:
            return {"part": part, "part_number": part_number}
    return {}


def _passage(request: HtmxRequest, block: Block | Stage, stretch: Stretch) -> Passage:
    if not isinstance(block, Screen | Demonstration):
        return Passage(block)
    # The page's address holds each stage's own state, as `at-<id>`.
    fields = QueryDict(request.GET.get(f"at-{block.id}", "")).dict()
    quick = request.GET.get("path") == "quick" and block.essential
    links, identity = links_of(block, quick), QUICK if quick else {}
    if isinstance(block, Demonstration):
        step = Showing.step_in(fields)
        showing = Showing(block, visitor.home_left(request), step, identity, is_embedded=True)
        return Passage(block, links, showing=showing)
    graded = grade(block.exercise, ExerciseState.read(fields, block.exercise), Mode.LESSON)
    path = reverse("exercise", args=[block.lesson, block.id])
    panel = Panel(request, block.key, graded, block.view, identity, path=path, slot=block.id)
    number = stretch.number_of(block)
    return Passage(block, links, panel=panel, stop=stretch.stops[number - 1], number=number)
