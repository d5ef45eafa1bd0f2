"""The course, a lesson one stage at a time, and the end of a lesson."""

from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.course import FIRST_GAME, Demonstration, Lesson, Screen, course
from tutorial.course.model import Stage
from tutorial.diagram import to_svg_file
from tutorial.diagram.geometry import WIDTH
from tutorial.exercises.grading import Mode, grade
from tutorial.web.common import visitor
from tutorial.web.common.board_links import BoardLink
from tutorial.web.common.responses import HtmxRequest, respond
from tutorial.web.exercise.panel import Panel, read_state, render_panel
from tutorial.web.exercise.recording import record

from .addresses import QUICK, address_after, stage_address
from .course_progress import CourseProgress
from .demonstrations import Showing, scene_of


@require_safe
@cache_control(private=True, no_cache=True)
def course_map(request: HttpRequest) -> HttpResponse:
    progress = CourseProgress(visitor.token(request))
    return render(request, "learn/course.html", {"progress": progress})


@require_safe
@cache_control(private=True, no_cache=True)
def lesson_complete(request: HttpRequest, lesson: str) -> HttpResponse:
    """It may be reached by skipping, so it says how much is really solved."""
    found = lesson_or_404(lesson)
    context = {"lesson": found, "stretch": CourseProgress(visitor.token(request)).through(found)}
    return render(request, "learn/complete.html", context | what_follows(found))


def what_follows(lesson: Lesson) -> dict[str, object]:
    screen = course().after(lesson.screens[-1], quick=False)
    following = course().lessons[screen.lesson] if screen else None
    return {
        "ends_first_game": lesson.slug == FIRST_GAME[-1],
        "following": following,
        "following_address": following and stage_address(following.stages[0]),
    }


@require_http_methods(["GET", "HEAD", "POST"])
@visitor.checks_for_cookies
def stage_page(request: HtmxRequest, lesson: str, exercise: str) -> HttpResponse:
    stage = course().stages.get(f"{lesson}/{exercise}")
    if stage is None:
        raise Http404
    quick = request.GET.get("path") == "quick" and stage.essential
    context = {"lesson": course().lessons[lesson], "quick": quick, "links": links_of(stage, quick)}
    if isinstance(stage, Demonstration):
        return _demonstration(request, stage, quick, context)
    return _exercise(request, stage, quick, context)


def _exercise(
    request: HtmxRequest, screen: Screen, quick: bool, context: dict[str, object]
) -> HttpResponse:
    graded = grade(screen.exercise, read_state(request, screen.exercise), Mode.LESSON)
    saved = record(request, screen.key, graded) if request.method == "POST" else None
    panel = Panel(request, screen.key, graded, screen.view, QUICK if quick else {}, saved)
    context |= {"screen": screen, **links_of(screen, quick)}
    token = saved.token if saved else None
    if not request.htmx or (token and graded.is_over):  # Else nothing is new.
        progress = CourseProgress(token or visitor.token(request))
        lesson = course().lessons[screen.lesson]
        stretch = progress.quick if quick and not panel.slot else progress.through(lesson)
        number = stretch.number_of(screen)
        context |= {"stretch": stretch, "number": number, "stop": stretch.stops[number - 1]}
    page, fragment = "learn/exercise.html", "learn/_fragment.html"
    return render_panel(panel, page, fragment, context, in_a_slot="learn/_embedded_fragment.html")


def _demonstration(
    request: HtmxRequest, demo: Demonstration, quick: bool, context: dict[str, object]
) -> HttpResponse:
    step, is_embedded = (
        Showing.step_in(request.GET.dict()),
        bool(request.htmx) and "slot" in request.GET,
    )
    showing = Showing(demo, visitor.home_left(request), step, QUICK if quick else {}, is_embedded)
    context |= {"showing": showing, "card": BoardLink.of(demo.frames[0].position, None)}
    if not request.htmx:
        progress = CourseProgress(visitor.token(request))
        lesson = course().lessons[demo.lesson]
        context["stretch"] = progress.quick if quick else progress.through(lesson)
    address = None if is_embedded else showing.address
    return respond(request, "learn/demonstration.html", "learn/_demo.html", context, address)


@require_safe
@cache_control(max_age=3600)
def demonstration_step(request: HttpRequest, lesson: str, demo: str, step: int) -> HttpResponse:
    """One step as a picture, for print and for the rules page."""
    stage = course().stages.get(f"{lesson}/{demo}")
    if not isinstance(stage, Demonstration) or not 1 <= step <= len(stage.frames):
        raise Http404
    scene = scene_of(stage.frames[step - 1], home_left=request.GET.get("home") == "left")
    return HttpResponse(to_svg_file(scene, WIDTH), "image/svg+xml")


def lesson_or_404(slug: str) -> Lesson:
    if slug not in course().lessons:
        raise Http404
    return course().lessons[slug]


def links_of(stage: Stage, quick: bool) -> dict[str, str]:
    return _links(get_language(), stage.key, quick)


# Every tap asks for them again.
@lru_cache(maxsize=1024)
def _links(language: str, key: str, quick: bool) -> dict[str, str]:
    stage = course().stages[key]
    path = QUICK if quick else None
    return {
        "next_address": address_after(stage, quick),
        "lesson_address": reverse("lesson", args=[stage.lesson], query=path, fragment=stage.id),
        "projector": reverse("projector", query={"lesson": stage.lesson, "exercise": stage.id}),
    }
