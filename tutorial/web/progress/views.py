"""A learner's own progress: see it, download it, erase it, carry it to another device."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from tutorial.course import rule_entry
from tutorial.progress import learners, links
from tutorial.progress.export import everything
from tutorial.progress.memory import RECENT, REVIEWED_RULES
from tutorial.progress.models import Learner
from tutorial.web.common import limits, visitor
from tutorial.web.common.passing_on import for_other_devices
from tutorial.web.learn.course_progress import CourseProgress

from .standing import Today


@require_safe
@never_cache
def overview(request: HttpRequest) -> HttpResponse:
    learner = learners.find(visitor.token(request))
    today = Today(request)
    met = (today.tally.memories.get(rule) for rule in REVIEWED_RULES)
    context: dict[str, object] = {
        "learner": learner,
        "progress": CourseProgress(visitor.token(request)),
        "today": today,
        "rules": [
            (
                rule_entry(each.rule),
                each,
                each.due_on(today.now),
                tuple(each.recent),
                range(RECENT - len(each.recent)),
            )
            for each in met
            if each
        ],
    }
    if learner:
        context |= {
            "since": learner.created.astimezone(today.now.tzinfo).date(),
            "other_devices": learner.devices.count() - 1,
            "has_made_the_link": links.made_by(visitor.token(request)) is not None,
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
        learners.erase(Learner.objects.filter(pk=learner.pk))
    response = redirect(reverse("progress", query={"done": "erased"}))
    for name in (
        visitor.LEARNER_COOKIE,
        visitor.HOME_COOKIE,
        visitor.DOTS_COOKIE,
        settings.LANGUAGE_COOKIE_NAME,
    ):
        response.delete_cookie(name)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_link(request: HttpRequest) -> HttpResponse:
    """A POST makes the link, and its page then only shows it, so that a reload changes nothing."""
    device_token = visitor.token(request)
    if request.method == "POST" and (learner := learners.find(device_token)):
        limits.spend(request, limits.Allowance.LINKS)
        links.create(learner, device_token)
        return redirect("new-link")
    if (token := links.made_by(device_token)) is None:
        return redirect("progress")
    address = for_other_devices(request, reverse("join", args=[token]))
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
    owner = links.owner(token)
    if owner and owner == learners.find(visitor.token(request)):
        return render(request, "progress/own_link.html")
    if owner and request.method != "POST":
        return render(request, "progress/join.html")
    if owner and (device_token := links.join(token, visitor.token(request))):
        response = _back("joined")
        visitor.remember(request, response, visitor.LEARNER_COOKIE, device_token)
        return response
    return render(request, "progress/dead_link.html", status=404)


def _back(done: str) -> HttpResponse:
    return redirect(reverse("progress", query={"done": done}))
