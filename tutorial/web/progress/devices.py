"""Carrying on with another device."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from tutorial.progress import learners, links
from tutorial.web.common import limits, visitor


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
