"""Answers with a whole page, or with the part of it that HTMX asked for."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control, patch_vary_headers
from django_htmx.http import replace_url
from django_htmx.middleware import HtmxDetails


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


def respond(
    request: HtmxRequest, page: str, fragment: str, context: dict[str, Any], address: str | None
) -> HttpResponse:
    """`address` gives this state again. With None, the address bar is left as it is."""
    context = {"address": address, "is_fragment": bool(request.htmx), **context}
    response = render(request, fragment if request.htmx else page, context)
    patch_vary_headers(response, ["HX-Request", "Cookie"])
    patch_cache_control(response, private=True, no_cache=True)
    return replace_url(response, address) if request.htmx and address else response
