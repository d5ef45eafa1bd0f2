"""Answers in the form that was asked for: a whole page, a part for HTMX, or a refusal."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import get_language_from_path, gettext
from django_htmx.http import replace_url
from django_htmx.middleware import HtmxDetails

#: A view, or the rest of the middleware.
Handler = Callable[..., HttpResponse]


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


def respond(
    request: HtmxRequest, page: str, fragment: str, context: dict[str, Any], address: str | None
) -> HttpResponse:
    """`address` gives this state again. With None, the address bar is left as it is."""
    is_fragment = bool(request.htmx)
    context = {"address": address, "is_fragment": is_fragment, **context}
    response = render(request, fragment if is_fragment else page, context)
    response["Vary"], response["Cache-Control"] = "HX-Request, Cookie", "private, no-cache"
    return replace_url(response, address) if is_fragment and address else response


def too_busy() -> str:
    return gettext("The site is busy just now. Try again in a few seconds.")


def refusal(request: HttpRequest, status: int, cause: str, message: str) -> HttpResponse:
    response: HttpResponse
    if request.path.startswith("/api/"):
        response = JsonResponse({"error": {"parameter": None, "cause": cause, "message": message}})
        response["Access-Control-Allow-Origin"] = "*"
    elif "HX-Request" in request.headers or not get_language_from_path(request.path):
        response = HttpResponse(f"{message}\n", "text/plain; charset=utf-8")
    else:
        # Without the query, which may be the very thing that is too long.
        response = render(
            request, "common/refused.html", {"message": message, "address": request.path}
        )
    response.status_code = status
    return response
