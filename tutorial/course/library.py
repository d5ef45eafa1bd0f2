"""The course and the rules in the active language, each loaded once."""

import gettext
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from django.conf import settings
from django.utils.translation import get_language, to_locale

from .loader import load_lesson, load_rules
from .model import Lesson, RuleEntry, RuleSection, Screen
from .tables import Translate

FOLDER = Path(__file__).parent
RULES_FILE = FOLDER / "rules.md"

#: Slugs are in addresses and in stored progress: add and reorder freely, but never rename.
FIRST_GAME = (
    "the-board",
    "setting-up",
    "moving",
    "blocked-points",
    "doubles",
    "first-roll",
    "hitting",
    "entering",
    "both-dice",
    "larger-die",
    "primes",
    "bearing-off",
    "bearing-off-hard-cases",
    "winning",
    "common-mistakes",
)


def lesson_files() -> list[Path]:
    return [FOLDER / "lessons" / f"{slug}.md" for slug in FIRST_GAME]


@dataclass(frozen=True)
class Course:
    lessons: dict[str, Lesson]

    @cached_property
    def screens(self) -> dict[str, Screen]:
        return {screen.key: screen for each in self.lessons.values() for screen in each.screens}

    def path(self, quick: bool) -> list[Screen]:
        """Every exercise in order, or only the essential ones."""
        return [screen for screen in self.screens.values() if screen.essential or not quick]

    def after(self, screen: Screen, quick: bool) -> Screen | None:
        keys = list(self.screens)
        later = (self.screens[key] for key in keys[keys.index(screen.key) + 1 :])
        return next((each for each in later if each.essential or not quick), None)


def course() -> Course:
    return _course(get_language())


def rulebook() -> list[RuleSection]:
    return _rulebook(get_language())


def rule_entry(rule: str) -> RuleEntry:
    return next(entry for section in rulebook() for entry in section.entries if entry.id == rule)


@cache
def _course(language: str) -> Course:
    translate = _translator(language)
    return Course({path.stem: load_lesson(path, translate) for path in lesson_files()})


@cache
def _rulebook(language: str) -> list[RuleSection]:
    return load_rules(RULES_FILE, _translator(language))


def _translator(language: str) -> Translate:
    """Django loads only its own domain, so the standard library reads this one."""
    catalog = gettext.translation(
        "lessons", settings.LOCALE_PATHS[0], [to_locale(language)], fallback=True
    )
    return lambda message, note: catalog.gettext(message)
