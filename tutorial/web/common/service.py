"""Addresses that machines ask for."""

from django.db import Error as DatabaseFault
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache

from tutorial.progress.models import Learner


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        Learner.objects.exists()
    except DatabaseFault:
        return HttpResponse("database unavailable\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


def robots(request: HttpRequest) -> HttpResponse:
    sitemap = request.build_absolute_uri(reverse("sitemap"))
    return HttpResponse(
        f"User-agent: *\nDisallow: /language/\nDisallow: /home-board/\n"
        "Disallow: /dots/\nDisallow: /*/suggest/\n"
        f"Sitemap: {sitemap}\n",
        "text/plain",
    )


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("favicon.svg"))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Rendered without the request, whose host may be the very thing that is wrong."""
    return HttpResponseBadRequest(render_to_string("400.html"))
