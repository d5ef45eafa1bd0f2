"""Builds an index once, even if a whole class searches at the same moment."""

import threading
from collections.abc import Callable
from functools import cache
from typing import TypeVar

Index = TypeVar("Index")


def once_for_each_language(build: Callable[[str], Index]) -> Callable[[str], Index]:
    remembered, lock = cache(build), threading.Lock()

    def index(language: str) -> Index:
        with lock:
            return remembered(language)

    return index
