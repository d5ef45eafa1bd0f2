"""Typed access to the TOML tables of a course file, with errors an author can act on."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

#: Takes an English message and a note on where it stands; gives the text to show.
Translate = Callable[[str, str], str]


class CourseFileError(ValueError):
    """A lesson or rules file is faulty. The message names the file and the cause."""


def untranslated(message: str, note: str) -> str:
    return message


class TomlTable:
    """Keys are taken out as they are read, so that `finish` can report any left over."""

    def __init__(self, values: dict[str, Any], translate: Translate, note: str = "") -> None:
        self._values = dict(values)
        self._translate = translate
        self.note = note

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def need(self, key: str, kind: type[T]) -> T:
        if key not in self._values:
            raise ValueError(f"`{key}` is missing")
        value = self._values.pop(key)
        if type(value) is not kind:
            raise ValueError(f"`{key}` must be of type {kind.__name__}")
        return value

    def get(self, key: str, default: T) -> T:
        return self.need(key, type(default)) if key in self else default

    def slug(self, key: str) -> str:
        slug = self.need(key, str)
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", slug):
            raise ValueError(f"the {key} `{slug}` must be lower-case words joined by hyphens")
        return slug

    def numbers(self, key: str) -> tuple[int, ...]:
        values: list[Any] = self.get(key, [])
        if not all(type(value) is int for value in values):
            raise ValueError(f"`{key}` must be a list of numbers")
        return tuple(values)

    def words(self, key: str) -> tuple[str, ...]:
        values: list[Any] = self.get(key, [])
        if not all(isinstance(value, str) for value in values):
            raise ValueError(f"`{key}` must be a list of strings")
        return tuple(values)

    def prose(self, key: str) -> str:
        message = " ".join(self.need(key, str).split())
        if not message:
            raise ValueError(f"`{key}` is empty")
        return self._translate(message, f"{self.note}: {key}")

    def table(self, key: str) -> TomlTable:
        return TomlTable(self.get(key, {}), self._translate, self.note)

    def tables(self, key: str) -> list[TomlTable]:
        values: list[Any] = self.get(key, [])
        if not all(isinstance(value, dict) for value in values):
            raise ValueError(f"`{key}` must be a list of tables")
        return [TomlTable(value, self._translate, f"{self.note}, {key}") for value in values]

    def finish(self) -> None:
        if self._values:
            raise ValueError(f"unknown key `{next(iter(self._values))}`")
