"""A learner's own progress: see it, download it, erase it, carry it to another device."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from tutorial.course import rule_entry
from tutorial.practice.codes import KEY_PREFIX
from tutorial.progress import learners, links
from tutorial.progress.export import everything
from tutorial.progress.memory import RECENT, remember
from tutorial.web.common import limits, visitor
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
            if each.ratings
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


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_link(request: HttpRequest) -> HttpResponse:
    """The link is shown once, since only its hash is kept."""
    learner = learners.find(visitor.token(request))
    if learner is None or request.method != "POST":
        return redirect("progress")
    limits.spend(request, limits.Allowance.LINKS)
    address = request.build_absolute_uri(reverse("join", args=[links.create(learner)]))
    return render(request, "progress/link.html", {"share": address})


@require_POST
def revoke(request: HttpRequest) -> HttpResponse:
    if learner := learners.find(visitor.token(request)):
        links.revoke(learner)
    return _back("revoked")


@require_POST
def disconnect(request: HttpRequest) -> HttpResponse:
    if learner := learners.find(visitor.token(request)):
        links.disconnect_others(learner, visitor.token(request))
    return _back("disconnected")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    limits.spend(request, limits.Allowance.LINKS)
    if request.method == "POST":
        if device_token := links.join(token, visitor.token(request)):
            response = _back("joined")
            visitor.remember(request, response, visitor.LEARNER_COOKIE, device_token)
            return response
    elif links.owner(token):
        return render(request, "progress/join.html")
    return render(request, "progress/dead_link.html", status=404)


def _back(done: str) -> HttpResponse:
    return redirect(reverse("progress", query={"done": done}))
