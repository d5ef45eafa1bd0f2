"""The course files in the active language, each loaded once."""

import gettext
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.conf import settings
from django.utils.translation import get_language, to_locale

from tutorial.engine import effort
from tutorial.engine.caching import cached_property

from .faq import CommonQuestion, Topic, load_faq
from .loader import load_lesson
from .markdown import TermLinks
from .model import Demonstration, Lesson, Page, RuleEntry, RuleSection, Screen, Stage, Term
from .outline import LESSONS, QUICK_PATH
from .phrasings import Phrasings, load_phrasings
from .placement import PlacementQuestion, load_placement
from .reference import load_glossary, load_page, load_rules
from .tables import Translate

FOLDER = Path(__file__).parent
RULES_FILE = FOLDER / "rules.md"
GLOSSARY_FILE = FOLDER / "glossary.md"
PLACEMENT_FILE = FOLDER / "placement.md"
FAQ_FILE = FOLDER / "faq.md"
PHRASINGS_FILE = FOLDER / "phrasings.toml"
PAGE_FILES = {name: FOLDER / f"{name}.md" for name in ("summary", "history")}


def lesson_files() -> list[Path]:
    return [FOLDER / "lessons" / f"{slug}.md" for slug in LESSONS]


@dataclass(frozen=True)
class Course:
    lessons: dict[str, Lesson]

    @cached_property
    def screens(self) -> dict[str, Screen]:
        return {screen.key: screen for each in self.lessons.values() for screen in each.screens}

    @cached_property
    def stages(self) -> dict[str, Stage]:
        return {stage.key: stage for each in self.lessons.values() for stage in each.stages}

    @cached_property
    def demonstrations(self) -> list[Demonstration]:
        return [stage for stage in self.stages.values() if isinstance(stage, Demonstration)]

    def route(self, quick: bool) -> list[Stage]:
        """Every demonstration and exercise in order, or only those of the quick path."""
        return [self.stages[key] for key in (QUICK_PATH if quick else self.stages)]

    def path(self, quick: bool) -> list[Screen]:
        """The exercises of a route."""
        return [stage for stage in self.route(quick) if isinstance(stage, Screen)]

    def after(self, screen: Screen, quick: bool) -> Screen | None:
        """The next exercise. One that is not on the quick path leads to the next that is."""
        order = self.path(quick and screen.essential)
        later = order[[each.key for each in order].index(screen.key) + 1 :]
        return next((each for each in later if each.essential or not quick), None)


def course(language: str = "") -> Course:
    return _course(language or get_language())


def rulebook(language: str = "") -> list[RuleSection]:
    return _rulebook(language or get_language())


def glossary(language: str = "") -> dict[str, Term]:
    return _glossary(language or get_language())


def topics(language: str = "") -> list[Topic]:
    return _topics(language or get_language())


def common_questions(language: str = "") -> dict[str, CommonQuestion]:
    return {each.id: each for topic in topics(language) for each in topic.questions}


@cache
def phrasings(language: str) -> Phrasings:
    return load_phrasings(PHRASINGS_FILE, _translator(language))


def page(name: str) -> Page:
    return _page(name, get_language())


def placement_questions() -> list[PlacementQuestion]:
    return _placement_questions(get_language())


def rule_entry(rule: str) -> RuleEntry:
    return next(entry for section in rulebook() for entry in section.entries if entry.id == rule)


@cache
def _course(language: str) -> Course:
    translate = _translator(language)
    terms = TermLinks(f"/{language}/glossary/", _glossary(language), _other_names(language))
    with effort.watched(lambda steps: None):  # It is no fault of the request that comes first.
        return Course({path.stem: load_lesson(path, translate, terms) for path in lesson_files()})


def _other_names(language: str) -> dict[str, str]:
    """All of a term's names in this language if it has several, and its first in each other."""

    def rows(term: str) -> Iterator[tuple[str, str, str]]:
        for code, name in sorted(settings.LANGUAGES, key=lambda each: each[0] != language):
            names = _glossary(code)[term].names
            if code != language or len(names) > 1:
                yield code, name, ", ".join(names) if code == language else names[0]

    return {
        term: json.dumps(list(rows(term)), ensure_ascii=False, separators=(",", ":"))
        for term in _glossary(language)
    }


@cache
def _rulebook(language: str) -> list[RuleSection]:
    return load_rules(RULES_FILE, _translator(language))


@cache
def _glossary(language: str) -> dict[str, Term]:
    return load_glossary(GLOSSARY_FILE, _translator(language))


@cache
def _topics(language: str) -> list[Topic]:
    return load_faq(FAQ_FILE, _translator(language))


@cache
def _page(name: str, language: str) -> Page:
    return load_page(PAGE_FILES[name], _translator(language))


@cache
def _placement_questions(language: str) -> list[PlacementQuestion]:
    return load_placement(PLACEMENT_FILE, _translator(language))


def _translator(language: str) -> Translate:
    """Django loads only its own domain, so the standard library reads this one."""
    catalog = gettext.translation(
        "lessons", settings.LOCALE_PATHS[0], [to_locale(language)], fallback=True
    )
    return lambda message, note: catalog.gettext(message)
