"""What the cookies say about a visitor, and the progress behind them.

A database that is down costs the visitor their progress marks, never their lesson.
"""

import logging
from collections.abc import Callable, Collection, Iterable
from functools import wraps
from typing import Any, TypeVar
from urllib.parse import urlencode

from django.db import Error as DatabaseFault
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tutorial.progress import answers
from tutorial.progress.models import Answer

from .responses import Handler

LEARNER_COOKIE = "learner"
HOME_COOKIE = "home"
#: Browsers keep no cookie longer than this. Each answer renews the learner's.
_COOKIE_AGE = 400 * 24 * 60 * 60
#: In an address: this browser has been sent a cookie.
_CHECKED = "checked"

T = TypeVar("T")
logger = logging.getLogger(__name__)


def token(request: HttpRequest) -> str:
    return request.COOKIES.get(LEARNER_COOKIE, "")


def home_left(request: HttpRequest) -> bool:
    return request.GET.get("home", request.COOKIES.get(HOME_COOKIE)) == "left"


def remember(
    request: HttpRequest, response: HttpResponse, name: str, value: str, age: int = _COOKIE_AGE
) -> None:
    response.set_cookie(name, value, age, secure=request.is_secure(), httponly=True, samesite="Lax")


def record(request: HttpRequest, new: Iterable[Answer]) -> str | None:
    """Store answers. Returns the learner's token, or None if they could not be stored."""
    if _CHECKED in request.GET and not request.COOKIES:
        return None
    latest = token(request)
    try:
        for answer in new:
            latest = answers.record(latest, answer)
    except DatabaseFault as error:
        logger.error("An answer was not saved: %s", error)
        return None
    return latest


def cookie_check(request: HttpRequest) -> dict[str, str]:
    """For the next POST, after one that came with no cookie and will be sent one."""
    return {_CHECKED: "1"} if request.method == "POST" and not request.COOKIES else {}


def checks_for_cookies(view: Handler) -> Handler:
    """For a view that records. A browser with no cookie is first given one and asked again.

    If it comes back with none, it blocks them, and could never find a learner made for it.
    """

    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        is_browser = request.META.get("HTTP_USER_AGENT", "").startswith("Mozilla/")
        if not (is_browser and cookie_check(request)) or _CHECKED in request.GET:
            return view(request, **arguments)
        query = urlencode(request.GET.dict() | cookie_check(request))
        response = redirect(f"{request.path}?{query}", preserve_request=True)
        remember(request, response, "cookies", "1", age=60)
        return response

    return checked


def history(request: HttpRequest) -> list[Answer]:
    return _read(lambda: list(answers.history(token(request))), [])


def answered(request: HttpRequest) -> set[str]:
    exercises = answers.history(token(request)).order_by().values_list("exercise", flat=True)
    return _read(lambda: set(exercises), set())


def solved(token: str, exercises: Collection[str]) -> dict[str, answers.Solved]:
    return _read(lambda: answers.solved(token, exercises), {})


def known(token: str, exercises: Collection[str]) -> dict[str, bool]:
    return _read(lambda: answers.known(token, exercises), {})


def _read(query: Callable[[], T], nothing: T) -> T:
    try:
        return query()
    except DatabaseFault as error:
        logger.error("Progress could not be read: %s", error)
        return nothing
