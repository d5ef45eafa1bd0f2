import re
from html import unescape

import pytest
from django.utils.html import escape

from tutorial.course import course
from tutorial.practice.themes import themes

pytestmark = pytest.mark.django_db


def link(name, response):
    found = re.search(f'<a id="{name}"[^>]* href="(.*?)"', response.text)
    return found and unescape(found[1])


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
