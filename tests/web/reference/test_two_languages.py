"""A second language alongside, a term's other names, and notation in the page's own words."""

import json
import re

import pytest

from tests.web.page import Page
from tutorial.course import course, rulebook

pytestmark = pytest.mark.django_db


def test_every_rule_has_its_twin_marked_with_its_language(client):
    page = Page(client, "/pt/rules/?with=it")
    for own, twin in zip(rulebook("pt"), rulebook("it"), strict=True):
        for entry, other in zip(own.entries, twin.entries, strict=True):
            rule = page.find(
                f'<section class="rule twinned" id="{entry.id}">(.*?)class="to-lesson"'
            )[0]
            first, _, second = rule.partition('<div lang="it" dir="ltr">')
            assert (entry.title in first, other.title in second) == (True, True)


@pytest.mark.parametrize(("path", "count"), [("rules/summary/", 17), ("play-tonight/", 8)])
def test_the_summary_and_the_card_go_line_by_line(client, path, count):
    def lines(address):
        return re.findall("<li>(.*?)</li>", client.get(address).text)

    pairs = re.findall(
        '<li class="both"><span>(.*?)</span> <span lang="pt" dir="ltr">(.*?)</span></li>',
        client.get(f"/it/{path}?with=pt-BR").text,
    )
    assert pairs == list(zip(lines(f"/it/{path}"), lines(f"/pt/{path}"), strict=True))
    assert len(pairs) == count


@pytest.mark.parametrize("code", ["pt", "de", "<x>", ""])
def test_the_page_s_own_language_or_an_unknown_one_adds_nothing(client, code):
    page = Page(client, "/pt/rules/summary/", **{"with": code})
    assert (page.status, 'class="both"' in page.text) == (200, False)


def test_a_term_carries_its_other_names(client):
    page = Page(client, "/pt/learn/hitting/")
    names = json.loads(page.find('#blot" data-definition="[^"]*" data-names="(.*?)"')[0])
    assert [row[0] for row in names] == ["pt", "en", "it"]
    assert ("blot" in names[0][2], names[2]) == (True, ["it", "Italiano", "pedina scoperta"])


def test_tapped_moves_are_written_in_the_page_s_own_notation_and_read_back(client):
    address = "/pt/referee/?position=bar+5+|+24&roll=6-5"
    page = Page(client, address).tap("bar/19").tap("19/14").press("done")
    assert (page.value("typed"), page.data("verdict")) == ("barra/19 19/14", "right")
    assert page.press("done").data("verdict") == "right"
    assert (
        Page(client, "/it/referee/?position=5+|+24&roll=6-5&play=5/off").value("typed") == "5/fuori"
    )
    assert Page(client, address).press("done", play="bar/19 19/14").value("typed") == "bar/19 19/14"


def test_no_lesson_shows_english_notation_in_portuguese(client):
    for key, screen in course("pt").screens.items():
        solution = screen.exercise.solution
        if re.search("off|bar|res", solution) and screen.exercise.input == "moves":
            for query in ({"help": "3"}, {"play": solution}):
                page = Page(client, f"/pt/learn/{key}/", **query)
                shown = page.words + " ".join(page.find('id="typed"[^>]*? value="(.*?)"'))
                assert not re.search(r"/off\b|\b(bar|res)/", shown), key


@pytest.mark.parametrize("path", ["referee/", "puzzle/", "embed/", "projector/"])
@pytest.mark.parametrize("board", ["5:2 3:2 | 19:5", "bar 13 | 1"])
def test_no_page_with_a_position_shows_english_notation_in_portuguese(client, path, board):
    for more in ({}, {"help": "3"}, {"show": "expert"}, {"play": "5/off 3/off"}, {"reveal": "1"}):
        page = Page(client, f"/pt/{path}", position=board, roll="5-3", **more)
        assert not re.search(r"/off\b|\bbar/", page.words), more
