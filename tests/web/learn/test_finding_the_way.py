"""Home, the path and the end of a lesson say where the learner stands, and lead on."""

from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from tests.web.page import Page
from tutorial.course import course

pytestmark = pytest.mark.django_db

STRANDS = "/en/learn/both-dice/do-not-strand/"


def solve(client, screen):
    exercise = screen.exercise
    client.post(f"/en/learn/{screen.key}/", {exercise.input.field: exercise.solution})


def test_a_newcomer_gets_a_board_and_three_doors_and_nothing_is_stored(client):
    page = Page(client, "/en/")
    assert page.data("exercise") == "home"
    assert all(door in page.words for door in ("I’m new", "Test what I know", "Settle a dispute"))
    assert page.press("done", play="13/8 13/10").data("verdict") == "right"
    assert "Welcome back" not in Page(client, "/en/").words


def test_someone_who_returns_is_led_to_what_they_have_not_solved(client):
    solve(client, course().screens["both-dice/do-not-strand"])
    page = Page(client, "/en/")
    assert "Welcome back" in page.words
    assert page.data("exercise") is None
    assert 'href="/en/learn/both-dice/doubles-cut-short/"' in page.text


def test_a_lesson_is_called_complete_only_once_every_exercise_is_solved(client):
    screens = course().lessons["both-dice"].screens
    total, others = len(screens), [each for each in screens if each.key not in STRANDS]
    for screen in others:
        solve(client, screen)
    page = Page(client, "/en/complete/both-dice/")
    assert "Lesson complete" not in page.words
    assert f"{total - 1} of {total} solved" in page.words
    shown_first = "/en/learn/both-dice/as-much-as-you-can/"
    assert f'href="{shown_first}">Do the exercises that are left' in page.text

    Page(client, STRANDS).press("done", play="8/4").press("done", play="24/20 8/2")
    words = Page(client, "/en/complete/both-dice/").words
    assert "Lesson complete" in words
    assert f"{total} of {total} solved {total - 1} at the first try" in words


def test_every_lesson_has_a_picture_of_its_own():
    found = [finders.find(f"pictures/{slug}.svg") for slug in course().lessons]
    assert None not in found
    assert len({Path(each).read_text() for each in found}) == len(found)


def test_an_exercise_that_speaks_of_the_tray_shows_it(client):
    for screen in course().screens.values():
        exercise = screen.exercise
        told = [exercise.prompt, exercise.hint, exercise.why, *(p.html for p in screen.teaching)]
        if "tray" in " ".join(told):
            assert 'class="lining"' in Page(client, f"/en/learn/{screen.key}/").text, screen.key


def test_teachers_find_every_tool_on_one_page(client):
    links = " ".join(Page(client, "/en/teach/").find(r'(?:href|action)="(.*?)"'))
    tools = ("projector", "worksheet", "test", "referee", "rules/summary")
    assert [tool for tool in tools if f"/en/{tool}/" not in links] == []
