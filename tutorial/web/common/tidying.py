"""Reads a link as its sender meant it, after a chat app or a keyboard has had its way with it."""

import re
from urllib.parse import quote_plus, unquote_plus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils import translation
from django.utils.encoding import escape_uri_path

from tutorial.practice.codes import released_passes

from .responses import Handler

_STUCK = ".,;:!?'\"*~_`…’”»\u200b\u200e\u200f\u2060\ufeff"
_BRACKETS = {")": "(", "]": "[", "}": "{", ">": "<"}
#: Their values are the visitor's own text, which may end as it likes.
_FREE_TEXT = ("q", "paste", "next")
#: Their values are names of ours, which are all in lower case.
_NAMES = {
    *("variant", "side", "home", "cube", "offer", "score", "options", "edit", "show"),
    *("theme", "rule", "kind", "ask", "goal", "turn", "lesson", "exercise", "path"),
}


def without_stuck_marks(text: str) -> str:
    """Less the punctuation of the sentence around it. The bracket of `13/7(2)` is its own."""
    unmatched = {close: text.count(close) - text.count(open_) for close, open_ in _BRACKETS.items()}
    end = len(text)
    while end and (text[end - 1] in _STUCK or unmatched.get(text[end - 1], 0) > 0):
        if text[end - 1] in unmatched:
            unmatched[text[end - 1]] -= 1
        end -= 1
    return text[:end]


def tidied_query(query: str) -> str:
    """Takes and gives a query as it stands in an address."""
    *pairs, last = (pair.partition("=") for pair in query.replace("&amp;", "&").split("&"))
    name, equals, value = last
    if not equals:
        last = _last_value("", name), "", ""
    elif name not in _FREE_TEXT:
        last = name, equals, _last_value(name, value)
    return "&".join(
        name + equals + (value.lower() if name in _NAMES else value)
        for name, equals, value in (*pairs, last)
    )


def _last_value(name: str, value: str) -> str:
    given = unquote_plus(value)
    kept = without_stuck_marks(given)
    if kept == given:
        return value
    stuck = given.removeprefix(kept)
    # The code of a pass does end in a full stop. Ours spell it out now, but older links do not.
    if name == "puzzles" and stuck.startswith("."):
        is_a_pass = stuck == ".." or kept.rpartition("~")[2] + "." in released_passes()
        kept += "." if is_a_pass else ""
    return quote_plus(kept, safe="/:")


def tidied_path(path: str) -> str | None:
    """What a path with no page stands for. Django then adds a missing language or last slash."""
    first, slash, rest = without_stuck_marks(path).removeprefix("/").partition("/")
    if "/join/" not in path.lower():  # A private link's token has capitals.
        rest = rest.lower()
    language = language_named(first)
    tidied = f"/{language or first.lower()}{slash}{rest}"
    with translation.override(language or translation.get_language()):
        prefixes = ("", f"/{translation.get_language()}")
        is_ours = any(is_valid_path(each + tidied + end) for each in prefixes for end in ("", "/"))
    return tidied if is_ours and tidied != path else None


def language_named(text: str) -> str | None:
    """`EN` and `pt-BR` name languages of ours."""
    code = text.lower().replace("_", "-")
    known = dict(settings.LANGUAGES)
    is_regional = re.fullmatch(r"[a-z]{2,3}-[a-z0-9]{2,4}", code)
    tries = [code, code.partition("-")[0]] if is_regional else [code]
    return next((each for each in tries if each in known), None)


def tidy_links(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method not in ("GET", "HEAD") or "HTTP_HX_REQUEST" in request.META:
            return get_response(request)
        # `request.GET` is read from this when it is first used, which is further in.
        query = request.META["QUERY_STRING"] = tidied_query(request.META.get("QUERY_STRING", ""))
        response = get_response(request)
        if response.status_code == 404 and (path := tidied_path(request.path)):
            return HttpResponseRedirect(escape_uri_path(path) + (f"?{query}" if query else ""))
        return response

    return middleware
