import re
from html import unescape

import pytest
from django.utils.html import escape

from tests.web.practice.solving import right_answer
from tutorial.course import course
from tutorial.practice.addresses import listed
from tutorial.practice.bank import BANKED_THEMES, entries
from tutorial.practice.themes import themes

pytestmark = pytest.mark.django_db


def link(name, response):
    found = re.search(f'<a id="{name}"[^>]* href="(.*?)"', response.text)
    return found and unescape(found[1])


@pytest.mark.slow
def test_every_lesson_can_be_stepped_through_with_each_answer_hidden_at_first(client):
    for lesson in course().lessons.values():
        address, asked, answered = f"/en/projector/?lesson={lesson.slug}", [], []
        while address:
            response = client.get(address)
            assert not response.cookies
            if 'class="prompt"' in response.text:
                (answered if "reveal" in address else asked).append(response.text)
            address = link("next", response)
        for screen, question, answer in zip(lesson.screens, asked, answered, strict=True):
            why = escape(screen.exercise.why)
            assert why not in question, screen.key
            assert why in answer, screen.key
            assert f'href="http://testserver/learn/{screen.key}/"' in question


def test_an_exercise_opens_at_its_own_slide(client):
    response = client.get("/en/projector/?lesson=both-dice&exercise=do-not-strand")
    assert escape(course().screens["both-dice/do-not-strand"].exercise.prompt) in response.text


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("roll=6-4", "Move from 24 to 20 and from 8 to 2."),
        ("roll=6-4&steps=24/20&play=8/2", "Legal. No rule is broken."),
        ("roll=6-4&steps=24/18", "A legal play is to move from 8 to 2 and from 24 to 20."),
        ("roll=6-4&play=8/4", "Illegal: more dice could be played. After moving from 8 to 4"),
    ],
)
def test_a_position_s_answer_comes_with_next(client, query, answer):
    question = client.get(f"/en/projector/?position=24+8+1:13+|+19:11+18:2+14:2&{query}")
    assert answer not in question.text
    assert answer in client.get(link("next", question)).text


def test_a_position_with_no_dice_is_only_shown(client):
    assert link("next", client.get("/en/projector/?variant=fevga")) is None


@pytest.mark.parametrize("theme", themes())
def test_a_worksheet_keeps_its_puzzles_and_answers_each(client, theme):
    address = client.get("/en/worksheet/", {"theme": theme, "level": 1}).url
    questions, answers = client.get(address).text.split('class="answers"')
    assert questions.count('class="board"') == answers.count('class="board"') == 6
    assert "Done" not in questions
    assert questions in client.get(address).text


def mixed_set():
    """One puzzle of every theme, and so of every kind."""
    return [entries(theme)[0].puzzle for theme in BANKED_THEMES]


def positions(page):
    return [unescape(each) for each in re.findall('data-position="(.*?)"', page)]


def href(label, page):
    return unescape(re.search(rf'href="([^"]*)"[^>]*>(?:<svg.*?</svg>)?{label}<', page)[1])


def test_a_set_is_printed_projected_and_embedded_as_that_very_set(client):
    deck = mixed_set()
    boards = [str(each.position) for each in deck]
    shared = client.get("/en/round/", {"puzzles": listed(deck), "kind": "set"}).text
    questions, answers = client.get(href("Make a worksheet", shared)).text.split('class="answers"')
    assert positions(questions) == boards
    assert len(positions(answers)) == len(deck)
    assert not re.search("Done|Tap ", questions)

    address, projected = href("Show on a projector", shared), []
    while address:
        slide = client.get(address)
        projected += [] if "reveal" in address else positions(slide.text)
        address = link("next", slide)
    assert projected == boards
    closed = client.get(href("Close", slide.text)).text
    assert href("Make a worksheet", closed) == href("Make a worksheet", shared)

    address = unescape(
        re.search(r'src="http://testserver(.*?)"', unescape(shared).split("iframe")[1])[1]
    )
    for puzzle in deck:
        assert positions(client.get(address).text) == [str(puzzle.position)]
        solved = client.post(address, right_answer(puzzle))
        assert not solved.cookies
        address = link("onward", solved)
    assert address == "/en/"


@pytest.mark.parametrize(
    "start", ["worksheet/?theme=hit&level=2", "practice/hit/", "practice/cube/"]
)
def test_closing_the_projector_returns_to_where_it_was_opened(client, start):
    address = client.get(f"/en/{start}").url
    slide = client.get(href("Show on a projector", client.get(address).text))
    assert href("Close", client.get(link("next", slide)).text) == address
