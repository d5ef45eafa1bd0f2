"""A second language beside the first, for two people who share a board but not a language."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import TypeVar

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from .tidying import language_named

T = TypeVar("T")


class Alongside:
    def __init__(self, request: HttpRequest) -> None:
        own, asked = translation.get_language(), language_named(request.GET.get("with", ""))
        #: Empty where there is none. One that is unknown, or the page's own, counts as none.
        self.code = asked if asked and asked != own else ""
        self.choices = [(code, name) for code, name in settings.LANGUAGES if code != own]

    def of(self, read: Callable[[], T]) -> T | None:
        """What `read` gives in the second language."""
        if not self.code:
            return None
        with translation.override(self.code):
            return read()

    def paired(self, read: Callable[[], Sequence[T]]) -> list[tuple[T, T | None]]:
        """Each thing that `read` gives, with its twin in the second language."""
        return list(zip_longest(read(), self.of(read) or ()))
