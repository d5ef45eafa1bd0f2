"""Collects the English messages of each domain from the code, the templates and the lessons."""

from collections.abc import Callable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation import templatize

from tutorial.course.faq import load_faq
from tutorial.course.library import (
    FAQ_FILE,
    GLOSSARY_FILE,
    PAGE_FILES,
    PHRASINGS_FILE,
    PLACEMENT_FILE,
    RULES_FILE,
    lesson_files,
)
from tutorial.course.loader import load_lesson
from tutorial.course.phrasings import load_phrasings
from tutorial.course.placement import load_placement
from tutorial.course.reference import load_glossary, load_page, load_rules
from tutorial.course.tables import Translate
from tutorial.folders import SITE
from tutorial.wording import voice

_KEYWORDS = DEFAULT_KEYWORDS | {
    f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")
}


def interface_messages() -> Catalog:
    catalog = Catalog()
    for path, source in _sources():
        found = extract("python", BytesIO(source.encode()), _KEYWORDS, ["Translators:"], None, True)
        for _, message, comments, context in found:
            location = [(path.relative_to(SITE).as_posix(), 0)]
            catalog.add(message, locations=location, auto_comments=comments, context=context)
    _add_twins(catalog)
    return catalog


def _add_twins(catalog: Catalog) -> None:
    location = [(voice.TWINS_FILE.relative_to(SITE).as_posix(), 0)]
    for message, twin in voice.TWINS.items():
        catalog.add(
            twin if isinstance(twin, str) else tuple(twin),
            locations=location,
            auto_comments=[f"Never say “you” here. In place of: {message}"],
            context=voice.CONTEXT,
        )


def lesson_messages() -> Catalog:
    catalog = Catalog()

    def collector(path: Path) -> Translate:
        def collect(message: str, note: str) -> str:
            entry = catalog.add(message, locations=[(path.name, 0)], auto_comments=[note])
            # Babel takes prose such as "31% of" for a format string.
            entry.flags.discard("python-format")
            return message

        return collect

    for path in lesson_files():
        load_lesson(path, collector(path))
    load_placement(PLACEMENT_FILE, collector(PLACEMENT_FILE))
    load_rules(RULES_FILE, collector(RULES_FILE))
    load_glossary(GLOSSARY_FILE, collector(GLOSSARY_FILE))
    for path in PAGE_FILES.values():
        load_page(path, collector(path))
    load_faq(FAQ_FILE, collector(FAQ_FILE))
    load_phrasings(PHRASINGS_FILE, collector(PHRASINGS_FILE))
    return catalog


DOMAINS: dict[str, Callable[[], Catalog]] = {
    "django": interface_messages,
    "lessons": lesson_messages,
}


def _sources() -> Iterator[tuple[Path, str]]:
    for path in sorted((SITE / "tutorial").rglob("*.py")):
        yield path, path.read_text(encoding="utf-8")
    for path in sorted((SITE / "templates").rglob("*.html")):
        # Django rewrites a template as gettext calls, which are Python once unindented.
        lines = templatize(path.read_text(encoding="utf-8")).splitlines()
        yield path, "\n".join(line.lstrip() for line in lines)
