"""The course files in the active language, each loaded once."""

import gettext
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from django.conf import settings
from django.utils.translation import get_language, to_locale

from .loader import load_lesson
from .markdown import TermLinks
from .model import Lesson, Page, RuleEntry, RuleSection, Screen, Term
from .outline import LESSONS
from .reference import load_glossary, load_page, load_rules
from .tables import Translate

FOLDER = Path(__file__).parent
RULES_FILE = FOLDER / "rules.md"
GLOSSARY_FILE = FOLDER / "glossary.md"
PAGE_FILES = {name: FOLDER / f"{name}.md" for name in ("summary", "history")}


def lesson_files() -> list[Path]:
    return [FOLDER / "lessons" / f"{slug}.md" for slug in LESSONS]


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


def course(language: str = "") -> Course:
    return _course(language or get_language())


def rulebook(language: str = "") -> list[RuleSection]:
    return _rulebook(language or get_language())


def glossary(language: str = "") -> dict[str, Term]:
    return _glossary(language or get_language())


def page(name: str) -> Page:
    return _page(name, get_language())


def rule_entry(rule: str) -> RuleEntry:
    return next(entry for section in rulebook() for entry in section.entries if entry.id == rule)


@cache
def _course(language: str) -> Course:
    translate = _translator(language)
    terms = TermLinks(f"/{language}/glossary/", _glossary(language))
    return Course({path.stem: load_lesson(path, translate, terms) for path in lesson_files()})


@cache
def _rulebook(language: str) -> list[RuleSection]:
    return load_rules(RULES_FILE, _translator(language))


@cache
def _glossary(language: str) -> dict[str, Term]:
    return load_glossary(GLOSSARY_FILE, _translator(language))


@cache
def _page(name: str, language: str) -> Page:
    return load_page(PAGE_FILES[name], _translator(language))


def _translator(language: str) -> Translate:
    """Django loads only its own domain, so the standard library reads this one."""
    catalog = gettext.translation(
        "lessons", settings.LOCALE_PATHS[0], [to_locale(language)], fallback=True
    )
    return lambda message, note: catalog.gettext(message)
