"""The course map, a lesson, and an exercise."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.course import FIRST_GAME, Lesson, Screen, course
from tutorial.web.common import visitor
from tutorial.web.common.board_links import Case
from tutorial.web.exercise.panel import Sitting

from .course_progress import QUICK, Trail, screen_address


@require_safe
@cache_control(private=True, no_cache=True)
def course_map(request: HttpRequest) -> HttpResponse:
    return render(request, "learn/course.html", {"trail": Trail(visitor.token(request))})


@require_safe
@cache_control(private=True, no_cache=True)
def lesson_page(request: HttpRequest, lesson: str) -> HttpResponse:
    found = _lesson_or_404(lesson)
    stretch = Trail(visitor.token(request)).through(found)
    stops = {stop.screen.key: stop for stop in stretch.stops}
    following = course().after(found.screens[-1], quick=False)
    context = {
        "lesson": found,
        "card": Case.of(found.screens[0].exercise.position, found.screens[0].exercise.roll),
        "stretch": stretch,
        "blocks": [(block, stops.get(getattr(block, "key", ""))) for block in found.blocks],
        "ends_first_game": lesson == FIRST_GAME[-1],
        "following": following and course().lessons[following.lesson],
        "following_address": following and screen_address(following),
    }
    return render(request, "learn/lesson.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def exercise_page(request: HttpRequest, lesson: str, exercise: str) -> HttpResponse:
    screen = course().screens.get(f"{lesson}/{exercise}")
    if screen is None:
        raise Http404
    quick = request.GET.get("path") == "quick" and screen.essential
    sitting = Sitting(request, screen.exercise, screen.view, screen.key, QUICK if quick else None)
    context = {
        "lesson": _lesson_or_404(lesson),
        "screen": screen,
        "quick": quick,
        "next_address": _next_address(screen, quick) if sitting.is_over else "",
    }
    if not sitting.is_fragment or (sitting.is_saved and sitting.is_over):  # Else nothing is new.
        trail = Trail(sitting.token)
        stretch = trail.quick if quick else trail.through(course().lessons[lesson])
        number = [stop.screen.key for stop in stretch.stops].index(screen.key) + 1
        context |= {"stretch": stretch, "number": number}
    return sitting.respond("learn/exercise.html", "learn/_fragment.html", context)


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
