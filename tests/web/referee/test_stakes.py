"""The referee's cube and score, Undo in its editor, and its legal plays one at a time."""

import re
from html import unescape

import pytest

pytestmark = pytest.mark.django_db

RACE = "6:5 5:5 4:5 | 19:5 20:5 21:5"


def referee(client, **query):
    return client.get("/en/referee/", query, follow=True).text


def said(page):
    return " ".join(unescape(page.partition('id="stakes"')[2].partition("</dl>")[0]).split())


def fields_of(form, page):
    markup = page.partition(f'id="{form}"')[2].partition("</form>")[0]
    return {name: unescape(text) for name, text in re.findall('name="(.*?)" value="(.*?)"', markup)}


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ({"position": RACE}, "Yes. The cube is in the middle"),
        ({"position": RACE, "cube": "2-theirs"}, "No. The cube is on your opponent’s side"),
        ({"position": RACE, "roll": "6-5"}, "No. You have already rolled"),
        ({"position": RACE, "score": "4-2-5-crawford"}, "No. This is the Crawford game"),
        ({"position": RACE, "score": "3-0-5", "cube": "2-mine"}, "Yes, but it is pointless."),
        ({}, "No. Nobody may double before the opening roll"),
        ({"variant": "plakoto"}, "No. This game is played without the cube"),
        ({"position": " | 19:15"}, "No. The game is over"),
        ({"position": RACE, "cube": "4-mine"}, "scores 4, a gammon 8 and a backgammon 12"),
        ({"position": RACE, "options": "jacoby"}, "scores 1, a gammon 1 and a backgammon 1"),
        ({"position": "6:15 | 19:14"}, "so you can win only a single game"),
        ({"position": " | 19:14 3", "cube": "2-mine"}, "You have won, and you score 6."),
        ({"position": "6:15 | ", "cube": "2-mine"}, "Your opponent has won, and scores 4."),
        ({"variant": "acey-deucey"}, "1 point for each checker"),
        ({"position": " | "}, "The board is empty."),
    ],
)
def test_it_says_whether_i_may_double_and_what_the_game_is_worth(client, query, answer):
    assert answer in said(referee(client, **query))


def test_the_form_leads_to_an_address_with_the_cube_and_the_score(client):
    sent = {"set-cube": "2-mine", "set-length": " 7 ", "set-mine": "3", "set-theirs": ""}
    address = client.get("/en/referee/", {"position": RACE, "roll": "6-5"} | sent).url
    assert address.endswith("&roll=6-5&cube=2-mine&score=3-0-7#stakes")


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"set-length": "5", "set-mine": "5"}, "below the length of the match"),
        ({"set-length": "5", "set-mine": "3", "set-crawford": "on"}, "one point short"),
        ({"set-length": "5", "set-mine": "4", "set-crawford": "on", "set-cube": "2-mine"}, "stays"),
        ({"set-length": "5", "set-jacoby": "on"}, "never used in a match"),
        ({"set-length": "five"}, "Enter a whole number."),
    ],
)
def test_impossible_stakes_name_their_cause_and_lose_nothing(client, sent, cause):
    page = referee(client, position=RACE, **sent)
    assert cause in page
    assert f'data-position="{RACE.replace("19:5 20:5 21:5", "21:5 20:5 19:5")}"' in page
    assert f'name="set-length" value="{sent["set-length"]}"' in page


def test_undo_takes_back_each_edit_and_an_emptied_board(client):
    page = referee(client, position="6:2 | 19", edit="mine", steps="5 4")
    page = client.get(unescape(re.search('id="empty".*?href="(.*?)"', page)[1])).text
    for position in ("6:2 5 4 | 19", "6:2 5 | 19", "6:2 | 19", "6:2 | 19"):
        page = referee(client, **fields_of("undo-form", page))
        assert f'data-position="{position}"' in page


def test_the_legal_plays_come_one_at_a_time_on_one_board(client):
    page, seen = referee(client, position="13 8 | 19:2", roll="6-5"), []
    for _ in range(5):
        plays = page.partition('id="plays"')[2].partition("</section>")[0]
        assert plays.count("<figure") == 1
        seen.append(re.search('id="this-play"><a.*?>(.*?)<', plays)[1])
        later = unescape(re.search('id="later-play".*?hx-get="(.*?)"', plays)[1])
        page = client.get(later, headers={"HX-Request": "true"}).text
    assert set(seen) == {"13/2", "13/7 8/3"}
    assert seen[0] == seen[2]
