"""A missing, fuzzy, stale or mismatched translation fails here. `make messages` updates them."""

import ast
import re
from functools import cache

import pytest
from django.conf import settings
from django.utils.translation import gettext

from tutorial.engine import read_play
from tutorial.folders import LOCALE, SITE
from tutorial.i18n import catalogs
from tutorial.i18n.__main__ import update
from tutorial.i18n.extraction import DOMAINS
from tutorial.wording.typed_words import vocabulary

LOCALES = sorted(path.name for path in LOCALE.iterdir() if path.is_dir())
each_catalog = pytest.mark.parametrize(
    ("locale", "domain"), [(locale, domain) for locale in LOCALES for domain in DOMAINS]
)
NOTATION = r"\b(?:\d+|[a-z]+)(?:/(?:\d+|[a-z]+)\*?)+"


def entries(catalog):
    return {(message.context, message.id): message for message in catalog if message.id}


@cache
def source(domain):
    return entries(DOMAINS[domain]())


def translated(locale, domain):
    return entries(catalogs.read(LOCALE / locale / "LC_MESSAGES" / f"{domain}.po"))


def forms(message):
    if not message.pluralizable:
        return [(message.id, message.string)]
    return [(message.id[min(n, 1)], text) for n, text in enumerate(message.string)]


def invariants(text):
    """What a translation must keep."""
    return {
        "placeholders": sorted(set(re.findall(r"%\(\w+\)s", text))),
        "stray percent signs": re.sub(r"%\(\w+\)s|%%", "", text).count("%"),
        "links": sorted(re.findall(r"\]\((.*?)\)", text)),
        "tags": sorted(re.findall(r"<[^>]+>", text)),
        "bold": text.count("**"),
        "notation": [read_play(play) for play in re.findall(NOTATION, text)],
        "straight quotes": text.count('"'),
    }


def test_the_site_has_three_languages():
    assert dict(settings.LANGUAGES) == {"en": "English", "it": "Italiano", "pt": "Português"}


@each_catalog
def test_no_entry_is_missing_or_stale(locale, domain):
    assert translated(locale, domain).keys() == source(domain).keys()


def test_no_message_hides_in_an_f_string_where_babel_misses_it():
    for path in (SITE / "tutorial").rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        strings = [ast.unparse(node) for node in nodes if isinstance(node, ast.JoinedStr)]
        assert [text for text in strings if "gettext(" in text] == [], path


@each_catalog
def test_no_entry_is_empty_or_fuzzy(locale, domain):
    messages = translated(locale, domain).values()
    assert [m.id for m in messages if m.fuzzy or not all(text for _, text in forms(m))] == []


@each_catalog
def test_translations_keep_placeholders_links_and_notation(locale, domain):
    pairs = [pair for message in translated(locale, domain).values() for pair in forms(message)]
    assert [text for english, text in pairs if invariants(english) != invariants(text)] == []


@pytest.mark.parametrize(
    "changed", ["%(dado)s [a](x) 8/4", "%(die)s [a](y) 8/4", "%(die)s [a](x) 8/5"]
)
def test_the_comparison_notices_a_change(changed):
    assert invariants(changed) != invariants("%(die)s [a](x) 8/4")


def test_the_typing_example_can_be_typed(language):
    example = gettext(
        "For example: 17 to 15, 11 to 10. You can also write 17/15, bar/24, 1/off or pass."
    )
    assert read_play(example.split(":")[1].split(".")[0], vocabulary()) == [
        (17, 15),
        (11, 10),
    ]


def test_a_new_romance_language_starts_with_two_plural_forms(tmp_path):
    path = tmp_path / "es" / "LC_MESSAGES" / "django.po"
    update(path, DOMAINS["django"]())
    catalogs.compile_changed(tmp_path)
    assert catalogs.read(path).num_plurals == 2
    assert ("es", "Español") in catalogs.languages(tmp_path)
