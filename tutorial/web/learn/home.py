"""The home page, and the card for a real board."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from tutorial.course import View
from tutorial.diagram import Numbers, Scene
from tutorial.engine import Position, Roll, Turn
from tutorial.exercises import Submission
from tutorial.exercises.turns import TurnController
from tutorial.web.common import boards, visitor

from .course_progress import CourseProgress


@require_safe
@cache_control(private=True, no_cache=True)
def home(request: HttpRequest) -> HttpResponse:
    # The picture is a real attempt, judged like any other.
    sample = TurnController(Turn(Position.start(), Roll(5, 2)))
    attempt = sample.attempt(Submission(steps="24/19"))
    scene = boards.attempt_scene(sample, View(), attempt, visitor.home_left(request))
    context = {
        "progress": CourseProgress(visitor.token(request)),
        "board": boards.picture(scene),
        "feedback": attempt.feedback,
    }
    return render(request, "learn/home.html", context)


@require_safe
def play_tonight(request: HttpRequest) -> HttpResponse:
    context = {
        name: boards.picture(Scene(Position.start(), home_left=left, numbers=Numbers.NONE))
        for name, left in (("home_right", False), ("home_left", True))
    }
    return render(request, "learn/play_tonight.html", context)
