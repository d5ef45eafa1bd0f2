import re
from datetime import UTC, date, datetime, timedelta
from html import unescape

import pytest
from django.test import Client

from tests.web.practice.solving import link, puzzle_at, query_of, right_answer
from tutorial.practice import serving

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _late_on_the_eighth_in_london(monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2030, 3, 8, 23, tzinfo=UTC))


def test_every_day_s_puzzle_has_one_answer_and_is_no_pass():
    puzzles = [serving.of_the_day(date(2030, 1, 1) + timedelta(n)) for n in range(120)]
    assert {len(each.right_plays) for each in puzzles} == {1}
    assert len(set(puzzles)) >= 115


@pytest.mark.parametrize(
    ("clock", "day"), [("", 8), ("-180", 8), ("60", 9), ("780", 9), ("9999", 8), ("²", 8)]
)
def test_it_follows_the_learner_s_own_date(client, clock, day):
    address = client.get("/en/daily/", {"clock": clock}).url
    assert query_of(address)["day"] == f"2030-03-0{day}"
    assert puzzle_at(address) == serving.of_the_day(date(2030, 3, day))
    assert f"{day} Mar</span></h1>" in client.get(address).text


def test_a_day_that_has_not_begun_anywhere_is_not_given_away(client):
    assert query_of(client.get("/en/daily/?day=2030-03-10").url)["day"] == "2030-03-08"


@pytest.mark.parametrize(("state", "boast"), [({}, " at the first try"), ({"helped": "1"}, "")])
def test_it_shows_as_solved_with_a_result_that_gives_nothing_away(client, state, boast):
    client.cookies["clock"] = "60"
    address = client.get("/en/daily/").url
    assert "Not solved yet" in client.get("/en/practice/").text
    onward = link(
        client.post(address, right_answer(puzzle_at(address)) | state).text, 'id="onward"'
    )
    assert "Not solved yet" not in client.get("/en/practice/").text
    assert "Solved. There is a new one tomorrow." in client.get("/en/").text
    for page in (client.get("/en/daily/").text, Client().get(onward).text):
        assert unescape(re.search("readonly>(.*?)</textarea>", page)[1]) == (
            f"I solved Tavola’s backgammon puzzle for 9 March 2030{boast}. Can you? "
            "http://testserver/daily/?day=2030-03-09"
        )
    friend = Client().get("/daily/?day=2030-03-09", follow=True)
    assert puzzle_at(friend.redirect_chain[-1][0]) == puzzle_at(address)
    assert "data-verdict" not in friend.text
