"""What the cookies say about a visitor, and the progress behind them.

A database that is down costs the visitor their progress marks, never their lesson.
"""

import logging
from collections.abc import Callable, Collection
from typing import TypeVar

from django.db import Error as DatabaseFault
from django.http import HttpRequest, HttpResponse

from tutorial.progress import answers
from tutorial.progress.models import Answer

LEARNER_COOKIE = "learner"
HOME_COOKIE = "home"
#: Browsers keep no cookie longer than this. Each answer renews the learner's.
_COOKIE_AGE = 400 * 24 * 60 * 60

T = TypeVar("T")
logger = logging.getLogger(__name__)


def token(request: HttpRequest) -> str:
    return request.COOKIES.get(LEARNER_COOKIE, "")


def home_left(request: HttpRequest) -> bool:
    return request.GET.get("home", request.COOKIES.get(HOME_COOKIE)) == "left"


def remember(request: HttpRequest, response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name, value, _COOKIE_AGE, secure=request.is_secure(), httponly=True, samesite="Lax"
    )


def record(request: HttpRequest, answer: Answer) -> str | None:
    """Store an answer. Returns the learner's token, or None if it could not be stored."""
    try:
        return answers.record(token(request), answer)
    except DatabaseFault as error:
        logger.error("An answer was not saved: %s", error)
        return None


def history(request: HttpRequest) -> list[Answer]:
    return _read(lambda: list(answers.history(token(request))), [])


def answered(request: HttpRequest) -> set[str]:
    exercises = answers.history(token(request)).order_by().values_list("exercise", flat=True)
    return _read(lambda: set(exercises), set())


def solved(token: str, exercises: Collection[str]) -> dict[str, answers.Solved]:
    return _read(lambda: answers.solved(token, exercises), {})


def _read(query: Callable[[], T], nothing: T) -> T:
    try:
        return query()
    except DatabaseFault as error:
        logger.error("Progress could not be read: %s", error)
        return nothing
