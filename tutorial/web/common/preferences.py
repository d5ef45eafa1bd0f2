"""What a visitor can choose: the language, the side of the home board, and dots in a game."""

import re

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.vary import vary_on_cookie

from . import visitor


@vary_on_cookie
def to_language(request: HttpRequest) -> HttpResponse:
    """LocaleMiddleware has already chosen: the cookie, else the browser's, else English."""
    return redirect("home")


@never_cache
def set_language(request: HttpRequest, code: str) -> HttpResponse:
    if code not in dict(settings.LANGUAGES):
        raise Http404
    response = _onwards(request, f"/{code}/")
    visitor.remember(request, response, settings.LANGUAGE_COOKIE_NAME, code)
    return response


@never_cache
def set_home_side(request: HttpRequest, side: str) -> HttpResponse:
    if side not in ("left", "right"):
        raise Http404
    response = _onwards(request, "/")
    # A side in the address would override the choice.
    response["Location"] = re.sub(r"(?<=[?&])home=\w*&?", "", response["Location"]).rstrip("?&")
    visitor.remember(request, response, visitor.HOME_COOKIE, side)
    return response


@never_cache
def set_dots(request: HttpRequest, choice: str) -> HttpResponse:
    if choice not in ("on", "off"):
        raise Http404
    response = _onwards(request, "/")
    visitor.remember(request, response, visitor.DOTS_COOKIE, choice)
    return response


def _onwards(request: HttpRequest, fallback: str) -> HttpResponse:
    target = request.GET.get("next", "")
    is_ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, None)
    return HttpResponseRedirect(target if is_ours else fallback)
