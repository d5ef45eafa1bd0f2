import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from django.utils.translation import gettext

from tutorial.engine import VARIANTS, Position, Roll, Turn
from tutorial.progress.models import Answer

pytestmark = pytest.mark.django_db

STRANDS = {"position": "24 8 1:13 | 19:11 18:2 14:2", "roll": "6-4"}
TOP_ON_ROLL = "XGID=-b----E-C---eE---c-e----B-:1:1:-1:52:2:4:0:7:10"


def referee(client, language="en", **fields):
    return client.get(f"/{language}/referee/", fields, follow=True)


def found(pattern, response):
    return [unescape(each) for each in re.findall(pattern, response.text, re.S)]


def board(response):
    return found('data-position="(.*?)"', response)[0]


def copyable(name, response):
    return found(f'<input id="{name}" value="(.*?)"', response)[0]


def test_a_link_gives_the_verdict_in_its_reader_s_language(client, language):
    link = copyable("link", referee(client, **STRANDS, play="8/4"))
    response = client.get(link, headers={"Accept-Language": language}, follow=True)
    assert f'<html lang="{language}" dir="ltr">' in response.text
    assert found('data-rule="(.*?)"', response) == ["must-play"]


def test_done_gives_a_verdict_and_records_nothing(client):
    response = client.post("/en/referee/?position=4HPwATDgc/ABMA&roll=3-1", {"play": "8/5 6/5"})
    assert found('data-verdict="(.*?)"', response) == ["right"]
    assert (Answer.objects.count(), list(response.cookies)) == (0, [])


def test_every_legal_play_is_listed_with_its_arrows(client):
    plays = Turn(Position.start(), Roll(1, 1)).legal_plays()
    pages = [referee(client, roll="1-1", number=number) for number in range(1, len(plays) + 1)]
    listed = [play for page in pages for play in found("<figcaption[^>]*><a [^>]*>(.*?)</a>", page)]
    assert listed == [str(play) for play in plays]
    assert sum(page.text.count('class="arrow"') for page in pages) == 4 * len(plays)
    assert f">{plays[24]}</a>" in referee(client, roll="1-1", page=2).text


@pytest.mark.parametrize(
    ("position", "roll", "sentence"),
    [
        (STRANDS["position"], "6-4", "The play is forced"),
        ("24 1:14 | 20:13 13:2", "6-5", "You can play either number but not both"),
        ("24 | 12:2", "4-4", "You can make only two of the four moves"),
        ("3 | 19", "6-5", "The last checker comes off"),
        ("bar | 19:2", "6-6", "No move is possible"),
    ],
)
def test_a_forced_or_unplayable_roll_has_a_sentence(client, position, roll, sentence):
    assert sentence in referee(client, position=position, roll=roll).text


@pytest.mark.parametrize("field", ["paste", "position"])
def test_an_id_brings_its_table_along_and_is_offered_back(client, field):
    response = referee(client, **{field: f" {TOP_ON_ROLL}\r\n | X  O |"})
    assert found('data-(?:roll|side)="(.*?)"', response)[:2] == ["5-2", "dark"]
    assert "Match to 7: you have 4 and your opponent has 2." in response.text
    assert copyable("xgid", response) == TOP_ON_ROLL
    assert copyable("xgid", referee(client, paste=copyable("gnubg-id", response))) == TOP_ON_ROLL


def test_text_that_cannot_be_read_stays_in_the_field_and_the_table_is_kept(client, language):
    text = "XGID=</textarea><b>"
    response = referee(client, language, **STRANDS, paste=text)
    assert response.status_code == 400
    assert found("<textarea[^>]*>(.*?)</textarea>", response) == [text]
    assert text in found('role="alert">(.*?)<a', response)[0]
    assert board(response) == STRANDS["position"]


@pytest.mark.parametrize("bad", ["roll", "cube", "score", "side", "variant", "options", "home"])
def test_one_bad_parameter_is_named_and_loses_no_other(client, bad):
    response = referee(client, **STRANDS | {bad: "zzz"})
    assert (response.status_code, board(response)) == (400, STRANDS["position"])
    assert "zzz" in found('role="alert">(.*?)</p>', response)[0]


@pytest.mark.parametrize(
    ("variant", "before", "tool", "taps", "after"),
    [
        ("standard", "|", "mine", "6 6 25", "bar 6:2 | "),
        ("standard", "6:2 |", "theirs", "19 6 5", "6:2 | 19"),
        ("standard", "6:2 | 19", "remove", "6 19 19 3", "6 | "),
        ("standard", "6:2 | 19", "move", "6/0 19/25 6/8 3/4", "8 | bar"),
        ("standard", "6:2 | 19", "move", "6/19", "6:2 | 19"),
        ("standard", "6:15 |", "mine", "5", "6:15 | "),
        ("plakoto", "| 7", "mine", "7 7", "7:2 | 7p"),
        ("plakoto", "7 | 7p", "move", "7/3", "3 | 7"),
        ("plakoto", "7 | 7p", "theirs", "25 7", "7 | 7p"),
        ("acey-deucey", "res:15 | res:15", "theirs", "3", "res:15 | res:14 3"),
        ("acey-deucey", "res:15 | res:15", "move", "res/20", "res:14 20 | res:15"),
    ],
)
def test_setting_up_by_tapping(client, variant, before, tool, taps, after):
    assert board(referee(client, variant=variant, position=before, edit=tool, steps=taps)) == after


def test_every_set_up_is_offered_and_the_count_runs(client):
    links = found('<a class="button" href="([^"]*)"[^>]*>[A-Z][a-z-]+</a>', referee(client))
    variants = [parse_qs(urlsplit(link).query).get("variant", ["standard"])[0] for link in links]
    assert variants[-len(VARIANTS) :] == list(VARIANTS)
    counts = found(r"(\d+) of 15", referee(client, position="6:4 | 19", edit="mine", steps="6"))
    assert counts == ["5", "1"]


def test_the_other_side_can_be_put_on_roll(client):
    first = referee(client, **STRANDS, cube="2-mine", score="1-3-5")
    other = client.get(found('href="([^"]*)"[^>]*>Let the other side move', first)[0])
    assert board(other) == "11:2 7:2 6:11 | 24:13 17 1"
    assert copyable("xgid", other) == copyable("xgid", first).replace(":1:1:1:", ":1:1:-1:")


@pytest.mark.parametrize(
    "page", ["learn/plakoto/round-the-pin/", "learn/cube/", "practice/fevga/", "practice/cube/"]
)
def test_a_page_s_preview_and_referee_link_hold_its_own_position(client, language, page):
    response = client.get(f"/{language}/{page}", follow=True)
    (image,) = found('property="og:image" content="(.*?)"', response)
    assert parse_qs(urlsplit(image).query)["position"][0] in found(
        'data-position="(.*?)"', response
    )
    assert client.get(image)["Content-Type"] == "image/png"
    for link in found(f'href="([^"]*)"[^>]*>{gettext("Open in the referee")}', response):
        assert board(client.get(link)) == board(response)


def test_a_position_becomes_a_puzzle_and_an_embed(client):
    response = referee(client, **STRANDS, play="24/20 8/2")
    puzzle = client.get(copyable("puzzle-link", response), follow=True)
    embed = client.get(unescape(re.search('src="(.*?)"', copyable("snippet", response))[1]))
    for page in (puzzle, embed):
        assert (board(page), found("data-verdict", page)) == (STRANDS["position"], [])


def test_only_the_embed_may_be_framed_and_it_records_nothing(client):
    query = "?position=4HPwATDgc/ABMA&roll=3-1"
    embed = client.post(f"/en/embed/{query}", {"play": "8/5 6/5"})
    assert found('data-verdict="(.*?)"', embed) == ["right"]
    assert (Answer.objects.count(), list(embed.cookies)) == (0, [])
    assert "frame-ancestors" not in embed["Content-Security-Policy"]
    assert "X-Frame-Options" not in embed
    assert [tag for tag in found("<a .*?>", embed) if "_blank" not in tag] == []
    for page in ("puzzle", "referee", "projector", "progress"):
        response = client.get(f"/en/{page}/{query}")
        assert "frame-ancestors 'none'" in response["Content-Security-Policy"]
        assert response["X-Frame-Options"] == "DENY"


def test_a_side_chosen_in_the_address_outlasts_the_cookie(client):
    client.get("/home-board/left/")
    other_dice = found('href="([^"]*)"[^>]*>6-6<', referee(client, home="right"))[0]
    assert "Your home board is on the left." not in client.get(other_dice).text


def test_a_link_to_the_referee_can_be_pasted(client):
    link = copyable("link", referee(client, **STRANDS, play="8/4"))
    assert found('data-rule="(.*?)"', referee(client, paste=link)) == ["must-play"]
