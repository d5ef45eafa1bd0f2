"""A learner's own progress: see it, download it, erase it. The cookie alone says whose it is."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.course import rule_entry
from tutorial.engine import VARIANT_RULES
from tutorial.practice.codes import KEY_PREFIX
from tutorial.progress import learners
from tutorial.progress.export import everything
from tutorial.progress.memory import RECENT, remember
from tutorial.web.common import visitor
from tutorial.web.learn.course_progress import CourseProgress


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    learner = learners.find(visitor.token(request))
    now, answers = timezone.now(), visitor.history(request)
    memories = remember(answers).values()
    right = {answer.exercise for answer in answers if answer.verdict == "right"}
    context = {
        "learner": learner,
        "progress": CourseProgress(visitor.token(request)),
        "puzzles_solved": sum(key.startswith(KEY_PREFIX) for key in right),
        "due": sum(memory.is_due(now) for memory in memories),
        "rules": [
            (rule_entry(each.rule), each, each.is_due(now), range(RECENT - len(each.recent)))
            for each in memories
            if each.ratings or each.rule not in VARIANT_RULES
        ],
    }
    return render(request, "progress/overview.html", context)


@require_safe
@never_cache
def export(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        everything(learners.find(visitor.token(request))),
        json_dumps_params={"indent": 1},
        headers={"Content-Disposition": 'attachment; filename="tavola-progress.json"'},
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def erase(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "progress/erase.html")
    if learner := learners.find(visitor.token(request)):
        learner.delete()
    response = redirect(reverse("progress", query={"done": "erased"}))
    for name in (visitor.LEARNER_COOKIE, visitor.HOME_COOKIE, settings.LANGUAGE_COOKIE_NAME):
        response.delete_cookie(name)
    return response
