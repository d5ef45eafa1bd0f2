"""The course, a lesson, an exercise, the end of a lesson, and the card for a real board."""

from dataclasses import replace
from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.course import FIRST_GAME, Lesson, Screen, course
from tutorial.diagram import Numbers, Scene
from tutorial.engine import Position
from tutorial.exercises.grading import Mode, grade
from tutorial.web.common import visitor
from tutorial.web.common.board_links import BoardLink
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.exercise.panel import Panel, read_state, render_panel
from tutorial.web.exercise.recording import record

from .course_progress import QUICK, CourseProgress, screen_address


@require_safe
@cache_control(private=True, no_cache=True)
def course_map(request: HttpRequest) -> HttpResponse:
    progress = CourseProgress(visitor.token(request))
    return render(request, "learn/course.html", {"progress": progress})


@require_safe
@cache_control(private=True, no_cache=True)
def lesson_page(request: HttpRequest, lesson: str) -> HttpResponse:
    found = _lesson_or_404(lesson)
    stretch = CourseProgress(visitor.token(request)).through(found)
    stops = {stop.screen.key: stop for stop in stretch.stops}
    context = {
        "lesson": found,
        "card": BoardLink.of(found.screens[0].exercise.position, found.screens[0].exercise.roll),
        "stretch": stretch,
        "blocks": [
            (block, stops[block.key] if isinstance(block, Screen) else None)
            for block in found.blocks
        ],
    }
    return render(request, "learn/lesson.html", context | _what_follows(found))


@require_safe
@cache_control(private=True, no_cache=True)
def lesson_complete(request: HttpRequest, lesson: str) -> HttpResponse:
    """It may be reached by skipping, so it says how much is really solved."""
    found = _lesson_or_404(lesson)
    context = {"lesson": found, "stretch": CourseProgress(visitor.token(request)).through(found)}
    return render(request, "learn/complete.html", context | _what_follows(found))


def _what_follows(lesson: Lesson) -> dict[str, object]:
    following = course().after(lesson.screens[-1], quick=False)
    return {
        "ends_first_game": lesson.slug == FIRST_GAME[-1],
        "following": following and course().lessons[following.lesson],
        "following_address": following and screen_address(following),
    }


@require_http_methods(["GET", "HEAD", "POST"])
@visitor.checks_for_cookies
def exercise_page(request: HtmxRequest, lesson: str, exercise: str) -> HttpResponse:
    screen = course().screens.get(f"{lesson}/{exercise}")
    if screen is None:
        raise Http404
    quick = request.GET.get("path") == "quick" and screen.essential
    graded = grade(screen.exercise, read_state(request, screen.exercise), Mode.LESSON)
    saved = record(request, screen.key, graded) if request.method == "POST" else None
    panel = Panel(request, screen.key, graded, screen.view, QUICK if quick else {}, saved)
    context = {
        "lesson": _lesson_or_404(lesson),
        "screen": screen,
        "quick": quick,
        **_links(get_language(), screen.key, quick),
    }
    token = saved.token if saved else None
    if not request.htmx or (token and graded.is_over):  # Else nothing is new.
        progress = CourseProgress(token or visitor.token(request))
        stretch = progress.quick if quick else progress.through(course().lessons[lesson])
        number = [stop.screen.key for stop in stretch.stops].index(screen.key) + 1
        context |= {"stretch": stretch, "number": number}
    return render_panel(panel, "learn/exercise.html", "learn/_fragment.html", context)


def _lesson_or_404(slug: str) -> Lesson:
    if slug not in course().lessons:
        raise Http404
    return course().lessons[slug]


# Every tap asks for them again.
@lru_cache(maxsize=256)
def _links(language: str, key: str, quick: bool) -> dict[str, str]:
    screen = course().screens[key]
    shown = {"lesson": screen.lesson, "exercise": screen.exercise.id}
    return {
        "next_address": _next_address(screen, quick),
        "lesson_address": reverse("lesson", args=[screen.lesson]),
        "projector": reverse("projector", query=shown),
    }


def _next_address(screen: Screen, quick: bool) -> str:
    following = course().after(screen, quick)
    if following and (quick or following.lesson == screen.lesson):
        return screen_address(following, quick)
    if quick:
        return reverse("play-tonight", query=QUICK)
    return reverse("complete", args=[screen.lesson])


@require_safe
def play_tonight(request: HttpRequest) -> HttpResponse:
    scene = Scene(Position.start(), numbers=Numbers.NONE, rails=False)
    context = {"home_right": scene, "home_left": replace(scene, home_left=True)}
    return render(request, "learn/play_tonight.html", context)
