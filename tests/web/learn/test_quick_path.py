"""The quick path from the home page to the table card, with no script."""

import pytest

from tests.web.page import Page
from tutorial.course import Screen, course

pytestmark = pytest.mark.django_db

#: The learner's turns in the coached game, each with something that the coach says before it.
GAME = {
    "5/3 5/off": "five checkers left",
    "bar/21/15": "must enter before anything else",
    "15/11/8": "Hit it if you like",
    "8/3 5/1": "One checker is still outside",
    "3/off 2/off 2/off 1/off": "All your checkers are home",
}


def main_link(page):
    return page.find(r'class="button primary" href="([^"]*)"')[-1]


def test_it_leads_through_every_stage_to_the_coached_game(client):
    (address,) = Page(client, "/en/").find(r'banner" href="(.*?)">')
    for stage in course().route(quick=True):
        assert address == f"/en/learn/{stage.key}/?path=quick"
        page = Page(client, address)
        if isinstance(stage, Screen):
            page.press("done", **{stage.exercise.input.field: stage.exercise.solution})
        else:
            for _ in stage.frames[1:]:
                page = Page(client, main_link(page))
        address = main_link(page)
    assert address == "/en/quick/game/"
    assert f'href="{address}">Continue' in Page(client, "/en/").text


def test_the_coached_game_has_both_sides_move_and_ends_at_the_card(client):
    page = Page(client, "/en/quick/game/")
    assert Page(client, "/en/quick/game/", play="5/off").data("rule") == "must-play"
    for play, advice in GAME.items():
        assert advice in page.words
        assert page.press("done", play=play).data("verdict") == "right"
        if "You have won" not in page.words:
            assert "Your opponent rolled" in page.follow("onward").words
        page.follow("onward")
    assert "Time for a real game" in page.words
    card = page.follow("onward").find("<strong>(.*?)</strong>")
    assert {"Move", "Doubles:", "Hit", "Enter", "Bear off"} <= set(card)
    assert "See the table card" in Page(client, "/en/learn/").words


def test_someone_who_left_halfway_comes_back_to_the_path(client):
    client.post("/en/learn/moving/first-move/?path=quick", {"play": "13/9 13/11"})
    assert main_link(Page(client, "/en/")) == "/en/learn/moving/one-checker/?path=quick"


def test_a_released_link_to_an_exercise_that_has_left_the_path_goes_on_in_its_lesson(client):
    page = Page(client, "/en/learn/the-board/find-a-point/?path=quick").press("done", answer="8")
    assert main_link(page).startswith("/en/learn/the-board/")


def test_a_hit_on_the_way_is_told_as_a_stop(client):
    page = Page(client, "/en/quick/game/", **{"plays": "5/off 2/off", "their-turn": "1"})
    assert "moved from 1 to 2 and from 2 to 4. Your checker on point 2 was hit." in page.words
