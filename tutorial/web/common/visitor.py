"""What the cookies say about a visitor, and the progress behind them.

A database that is down costs the visitor their progress marks, never their lesson.
"""

import logging
import re
from collections.abc import Callable, Collection, Iterable
from datetime import datetime
from functools import wraps
from typing import Any, TypeVar
from urllib.parse import urlencode

from django.db import Error as DatabaseFault
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from tutorial.progress import answers
from tutorial.progress.models import Answer, Solved
from tutorial.progress.tally import Tally

from .responses import Handler

LEARNER_COOKIE = "learner"
HOME_COOKIE = "home"
DOTS_COOKIE = "dots"
#: Minutes ahead of UTC. `today.js` sets it, and a parameter of the same name stands in for it.
CLOCK_COOKIE = "clock"
_FARTHEST_ZONE = 14 * 60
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


def wants_dots(request: HttpRequest) -> bool:
    """Whether a game shows where a checker can land."""
    return request.COOKIES.get(DOTS_COOKIE) != "off"


def blocks_cookies(request: HttpRequest) -> bool:
    """Known only in a view that `checks_for_cookies`."""
    return _CHECKED in request.GET and not request.COOKIES


def remember(
    request: HttpRequest, response: HttpResponse, name: str, value: str, age: int = _COOKIE_AGE
) -> None:
    response.set_cookie(name, value, age, secure=request.is_secure(), httponly=True, samesite="Lax")


def record(request: HttpRequest, new: Iterable[Answer]) -> str | None:
    """Store answers. Returns the learner's token, or None if they could not be stored."""
    if blocks_cookies(request):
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


def now(request: HttpRequest) -> datetime:
    """By the visitor's own clock if their browser has told it, and otherwise in UTC."""
    return timezone.now().astimezone(timezone.get_fixed_timezone(_minutes_ahead(request) or 0))


def has_told_the_time(request: HttpRequest) -> bool:
    return _minutes_ahead(request) is not None


def _minutes_ahead(request: HttpRequest) -> int | None:
    told = request.GET.get(CLOCK_COOKIE) or request.COOKIES.get(CLOCK_COOKIE, "")
    is_sound = re.fullmatch(r"-?[0-9]{1,3}", told) and abs(int(told)) <= _FARTHEST_ZONE
    return int(told) if is_sound else None


def tally(request: HttpRequest) -> Tally:
    return if_database_is_up(lambda: answers.tally_of(token(request)), Tally())


def seen(request: HttpRequest, exercises: Collection[str]) -> set[str]:
    return if_database_is_up(lambda: answers.seen(token(request), exercises), set())


def solved(token: str, exercises: Collection[str]) -> dict[str, Solved]:
    return if_database_is_up(lambda: answers.solved(token, exercises), {})


def known(token: str, exercises: Collection[str]) -> dict[str, bool]:
    return if_database_is_up(lambda: answers.known(token, exercises), {})


def if_database_is_up(query: Callable[[], T], nothing: T) -> T:
    try:
        return query()
    except DatabaseFault as error:
        logger.error("Progress could not be read: %s", error)
        return nothing
