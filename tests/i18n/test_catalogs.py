"""A missing, fuzzy, stale or mismatched translation fails here. `make messages` updates them."""

import ast
from functools import cache
from gettext import GNUTranslations

import pytest
from babel.messages.catalog import Catalog
from django.conf import settings
from django.utils.translation import gettext

from tutorial.engine import read_play
from tutorial.folders import LOCALE, SITE
from tutorial.i18n import catalogs, checks
from tutorial.i18n.__main__ import folder_name, is_regional, update
from tutorial.i18n.extraction import DOMAINS
from tutorial.wording.typed_words import vocabulary

LOCALES = sorted(path.name for path in LOCALE.iterdir() if path.is_dir())
each_catalog = pytest.mark.parametrize(
    ("locale", "domain"), [(locale, domain) for locale in LOCALES for domain in DOMAINS]
)


def entries(catalog):
    return {(message.context, message.id): message for message in catalog if message.id}


@cache
def source(domain):
    return entries(DOMAINS[domain]())


def path_of(locale, domain):
    return LOCALE / locale / "LC_MESSAGES" / f"{domain}.po"


def translated(locale, domain):
    return entries(catalogs.read(path_of(locale, domain)))


def is_for_search(message):
    """Such a list holds what people really type, rejected terms included."""
    return all(name == "phrasings.toml" for name, _ in message.locations)


def forms(message):
    if not message.pluralizable:
        return [(message.id, message.string)]
    return [(message.id[min(n, 1)], text) for n, text in enumerate(message.string)]


def test_the_site_has_three_languages():
    assert dict(settings.LANGUAGES) == {
        "en": "English",
        "it": "Italiano",
        "pt": "Português (Brasil)",
    }


@each_catalog
def test_no_entry_is_missing_or_stale(locale, domain):
    held, wanted = translated(locale, domain).keys(), source(domain).keys()
    assert held <= wanted if is_regional(path_of(locale, domain)) else held == wanted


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
def test_translations_keep_the_markup_and_hold_no_rejected_term(locale, domain):
    found = [
        (text, faults)
        for message in translated(locale, domain).values()
        for n, (english, text) in enumerate(forms(message))
        if not is_for_search(message)
        and (faults := checks.faults(english, text, locale, message.pluralizable and n == 0))
    ]
    assert found == []


@pytest.mark.parametrize("domain", DOMAINS)
def test_the_english_holds_no_rejected_term(domain):
    texts = [str(each.id) for each in source(domain).values() if not is_for_search(each)]
    assert [
        (text, found) for text in texts if (found := list(checks.rejected_in(text, "en")))
    ] == []


@pytest.mark.parametrize(
    "changed",
    [
        "%(dado)s [a](x) 8/4",
        "%(die)s [a](y) 8/4",
        "%(die)s [a](x) 8/5",
        "%(die)s ![a](x) 8/4",
        "%(die)s [a](x) 8/4 <img src=x ",
        "%(die)s [a](x) 8/4 %s",
        "%(die)s [punta fatta](x) 8/4",
        "Il tuo %(die)s [a](x) 8/4",
    ],
)
def test_the_checks_notice_a_change(changed):
    assert len(checks.faults("%(die)s [a](x) 8/4", changed, "it")) == 1


def test_only_a_singular_may_leave_its_count_out():
    assert checks.faults("%(count)s on %(point)s", "una su %(point)s", "it", is_singular=True) == []
    assert checks.faults("%(count)s on %(point)s", "una su %(point)s", "it") != []
    assert checks.faults("%(count)s on %(point)s", "%(count)s", "it", is_singular=True) != []


def test_the_typing_example_can_be_typed(language):
    example = gettext(
        "For example: 17 to 15, 11 to 10. You can also write 17/15, bar/24, 1/off or pass."
    )
    assert read_play(example.split(":")[1].split(".")[0], vocabulary()) == [
        (17, 15),
        (11, 10),
    ]


@pytest.mark.parametrize(
    ("locale", "name", "forms_for_0_1_2_5_21"),
    [
        ("es", "Español", [1, 0, 1, 1, 1]),
        ("fr", "Français", [0, 0, 1, 1, 1]),
        ("ru", "Русский", [2, 0, 1, 2, 0]),
        ("ja", "日本語", [0, 0, 0, 0, 0]),
    ],
)
def test_a_new_language_has_its_own_plural_rule(tmp_path, locale, name, forms_for_0_1_2_5_21):
    path = tmp_path / locale / "LC_MESSAGES" / "django.po"
    update(path, Catalog())
    catalogs.compile_changed(tmp_path)
    with path.with_suffix(".mo").open("rb") as compiled:
        plural = GNUTranslations(compiled).plural
    assert [plural(n) for n in (0, 1, 2, 5, 21)] == forms_for_0_1_2_5_21
    assert (locale, name) in catalogs.languages(tmp_path)


def test_a_code_may_be_given_in_any_usual_way():
    assert {folder_name(code) for code in ("pt-PT", "pt_PT", "PT-pt", " pt_pt")} == {"pt_PT"}
    for wrong in ("portuguese", "../x", "en"):
        with pytest.raises(SystemExit):
            folder_name(wrong)
