"""The home page, the course map, a lesson, an exercise, and the card for a real board."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.course import FIRST_GAME, Lesson, Screen, View, course
from tutorial.diagram import Numbers, Scene
from tutorial.engine import Position, Roll, Turn
from tutorial.exercises import Submission
from tutorial.exercises.grading import Mode, grade
from tutorial.exercises.turns import TurnController
from tutorial.web.common import boards, visitor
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
    following = course().after(found.screens[-1], quick=False)
    context = {
        "lesson": found,
        "card": BoardLink.of(found.screens[0].exercise.position, found.screens[0].exercise.roll),
        "stretch": stretch,
        "blocks": [
            (block, stops[block.key] if isinstance(block, Screen) else None)
            for block in found.blocks
        ],
        "ends_first_game": lesson == FIRST_GAME[-1],
        "following": following and course().lessons[following.lesson],
        "following_address": following and screen_address(following),
    }
    return render(request, "learn/lesson.html", context)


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
        "next_address": _next_address(screen, quick) if graded.is_over else "",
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


def _next_address(screen: Screen, quick: bool) -> str:
    following = course().after(screen, quick)
    if following and (quick or following.lesson == screen.lesson):
        return screen_address(following, quick)
    if quick:
        return reverse("play-tonight", query=QUICK)
    return reverse("lesson", args=[screen.lesson], fragment="recap")


@require_safe
@cache_control(private=True, no_cache=True)
def home(request: HttpRequest) -> HttpResponse:
    # The picture is a real attempt, judged like any other.
    sample = TurnController(Turn(Position.start(), Roll(5, 2)))
    attempt = sample.attempt(Submission(steps="24/19"))
    scene = boards.attempt_scene(sample, View(), attempt, visitor.home_left(request))
    progress = CourseProgress(visitor.token(request))
    context = {"progress": progress, "scene": scene, "feedback": attempt.feedback}
    return render(request, "learn/home.html", context)


@require_safe
def play_tonight(request: HttpRequest) -> HttpResponse:
    scene = Scene(Position.start(), numbers=Numbers.NONE)
    context = {"home_right": scene, "home_left": replace(scene, home_left=True)}
    return render(request, "learn/play_tonight.html", context)
