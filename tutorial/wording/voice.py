"""Whether a sentence speaks to the learner, or about two players by name.

A verdict says "you". When two friends share a screen neither of them is "you", so inside `naming`
each such message gives way to its twin in by_name.toml. Code that can speak during a game takes
its gettext functions from here, instead of from Django.
"""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from django.utils import translation
from django.utils.functional import lazy

TWINS_FILE = Path(__file__).with_name("by_name.toml")
#: The twins have a context of their own in the catalogs.
CONTEXT = "two friends at one screen"
TWINS: dict[str, Any] = tomllib.loads(TWINS_FILE.read_text(encoding="utf-8"))
NO_NAMES = ("", "")

_names: ContextVar[tuple[str, str]] = ContextVar("names", default=NO_NAMES)


@contextmanager
def naming(players: tuple[str, str]) -> Iterator[None]:
    """The player who moves comes first. Unless both have a name, that player is "you"."""
    before = _names.set(players if all(players) else NO_NAMES)
    try:
        yield
    finally:
        _names.reset(before)


def names() -> tuple[str, str]:
    return _names.get()


def is_by_name() -> bool:
    return _names.get() is not NO_NAMES


def fill(pattern: object, **facts: object) -> str:
    """Puts the facts into a message, and the players' names if it has a place for them."""
    name, other = names()
    return str(pattern) % {**facts, "name": name, "other": other}


def _twin(message: str) -> Any:
    return TWINS.get(message) if is_by_name() else None


def gettext(message: str) -> str:
    twin = _twin(message)
    return translation.pgettext(CONTEXT, twin) if twin else translation.gettext(message)


def pgettext(context: str, message: str) -> str:
    twin = _twin(message)
    return translation.pgettext(CONTEXT, twin) if twin else translation.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    if twin := _twin(singular):
        return translation.npgettext(CONTEXT, twin[0], twin[1], count)
    return translation.ngettext(singular, plural, count)


gettext_lazy = lazy(gettext, str)
