"""Addresses that machines ask for."""

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache

from tutorial.progress.health import can_save

from .responses import Handler

#: In seconds. However often it is asked, the check writes no more often than this.
_BETWEEN_CHECKS = 2


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    if not cache.get("healthy"):
        if not can_save():
            return HttpResponse("database unavailable\n", "text/plain", status=503)
        cache.set("healthy", True, _BETWEEN_CHECKS)
    return HttpResponse("ok\n", "text/plain")


def health_for_any_host(get_response: Handler) -> Handler:
    """Middleware. A probe comes by IP address, which the check of host names would refuse."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return health(request) if request.path_info == "/healthz" else get_response(request)

    return middleware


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
