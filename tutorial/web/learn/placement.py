"""“Test what I know”: a few questions, and then the lessons that the answers call for."""

from uuid import uuid4

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods

from tutorial.course import course
from tutorial.course.library import placement_questions
from tutorial.course.placement import PlacementQuestion
from tutorial.exercises import Tone
from tutorial.exercises.grading import Mode, grade
from tutorial.progress.models import Answer
from tutorial.web.common import visitor
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.exercise.panel import Panel, read_state, render_panel
from tutorial.web.exercise.recording import record

from .course_progress import CourseProgress

#: In the address, one for each question that has been answered.
_KNOWN, _MISSED = "1", "0"


@require_http_methods(["GET", "HEAD", "POST"])
@cache_control(private=True, no_cache=True)
@visitor.checks_for_cookies
def placement_page(request: HtmxRequest) -> HttpResponse:
    questions = placement_questions()
    marks = "".join(each for each in request.GET.get("marks", "") if each in (_KNOWN, _MISSED))
    if len(marks) >= len(questions):
        return _result(request, questions, marks)
    question = questions[len(marks)]
    if "unsure" in request.POST:
        return _pass_over(request, question, marks)
    graded = grade(question.exercise, read_state(request, question.exercise), Mode.TEST)
    saved = record(request, question.key, graded) if request.method == "POST" else None
    identity = {"marks": marks}
    panel = Panel(request, question.key, graded, question.view, identity, saved)
    context = {
        "questions": questions,
        "number": len(marks) + 1,
        "next_address": _address(marks + (_KNOWN if graded.state.earned else _MISSED)),
    }
    return render_panel(panel, "learn/placement.html", "learn/_placement_question.html", context)


def _address(marks: str) -> str:
    return reverse("placement", query={"marks": marks})


def _pass_over(request: HtmxRequest, question: PlacementQuestion, marks: str) -> HttpResponse:
    answer = Answer(exercise=question.key, attempt_id=uuid4(), verdict=Tone.WRONG)
    response = redirect(_address(marks + _MISSED))
    if token := visitor.record(request, [answer]):
        visitor.remember(request, response, visitor.LEARNER_COOKIE, token)
    return response


def _result(request: HtmxRequest, questions: list[PlacementQuestion], marks: str) -> HttpResponse:
    missed = [each for each, mark in zip(questions, marks, strict=False) if mark == _MISSED]
    slugs = {slug for question in missed for slug in question.lessons}
    progress = CourseProgress(visitor.token(request))
    context = {
        "right": len(questions) - len(missed),
        "total": len(questions),
        "needed": [progress.lessons[slug] for slug in course().lessons if slug in slugs],
        # With cookies blocked, or from someone else's link, the map knows nothing of this result.
        "is_on_the_map": slugs == progress.needed,
        "suggests_quick_path": len(missed) > len(questions) / 2,
        "progress": progress,
    }
    return render(request, "learn/placement_result.html", context)
