"""The glossary, search, and the labels on what is not an official rule."""

import pytest

from tutorial.course import course, glossary, rule_entry
from tutorial.course.search import find_by_name


def found(query):
    return [(hit.kind, hit.id) for hit in find_by_name(query)]


@pytest.mark.parametrize(
    ("query", "term"),
    [
        ("gamao", "backgammon"),
        ("GAMÃO", "backgammon"),
        ("gama\u0303o", "backgammon"),
        ("levata", "bearing-off"),
        ("bear off", "bear-off"),
        ("  Bear-Off ", "bear-off"),
        ("drop", "pass"),
        ("castor", "beaver"),
        ("ancora", "anchor"),
        ("crawf", "crawford"),
    ],
)
def test_a_term_is_found_by_any_of_its_names_in_any_language(query, term, language):
    assert ("term", term) in found(query)[:3]


def test_a_foreign_word_finds_its_lesson_too(language):
    assert ("lesson", "bearing-off") in found("levata")


@pytest.mark.parametrize("query", ["", "  ", "zzzz", "(", "\x00", ".*"])
def test_nonsense_finds_nothing(query):
    assert found(query) == []


def test_every_term_has_a_name_of_its_own_and_a_lesson(language):
    terms = glossary().values()
    assert len({term.name for term in terms}) == len(terms)
    assert {term.lesson for term in terms} <= set(course().lessons)


def test_a_term_in_a_lesson_carries_its_definition(language):
    (teaching,) = course().screens["hitting/first-hit"].teaching
    link = f'href="/{language}/glossary/#blot" data-definition="{glossary()["blot"].definition}"'
    assert link in teaching.html


def test_optional_rules_and_advice_are_labelled():
    for rule in ("holland", "jacoby", "auto-double", "beaver", "raccoon", "otter"):
        assert rule_entry(rule).standing == "optional"
    screens = course().screens
    assert screens["crawford/the-cube-returns"].standing is None
    assert (
        screens["crawford/holland"].standing == screens["beavers/a-beaver"].standing == "optional"
    )
    assert screens["openings/six-five"].standing == "advice"
