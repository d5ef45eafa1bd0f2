"""Links and pasted text keep their meaning on the way from one person to another."""

import json
import os
from pathlib import Path
from urllib.parse import quote

import pytest

from tests.web.page import Page
from tutorial.practice.codes import released_passes

pytestmark = pytest.mark.django_db

START = "24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2"
BOARD = "XGID=-b----E-C---eE---c-e----B-"
XGID = f"{BOARD}:1:1:-1:52:2:4:0:7:8"
ROUND = "/en/round/?kind=set&begun=1&puzzles=4HPwATDgc_ABMA.65"
FOLDER = os.environ.get("TAVOLA_CONFORMANCE_DIR")


def meaning(page):
    return page.status, page.find("<main.*?>(.*?)<(?:form|/main)")[0], page.data("verdict")


@pytest.mark.parametrize(
    "stuck", [".", ")", ").", ",", "%E2%80%9D", "%29%21", "]", ">", "...", "_", "`"]
)
@pytest.mark.parametrize(
    "link",
    [
        ROUND,
        f"{ROUND}.24-13",
        f"{ROUND}.pass",
        "/en/referee/?roll=6-6&play=24/18(2)+13/7(2)",
        "/en/referee/?roll=6-5&play=",
        f"/pt/puzzle/?position={XGID}",
        "/it/learn/cube/at-the-start/?answer=1",
        "/en/projector/?lesson=cube&slide=2&reveal",
        "/en/learn/cube/at-the-start/",
        "/en/history",
    ],
)
def test_punctuation_stuck_to_a_link_changes_nothing(client, link, stuck):
    clean = meaning(Page(client, link))
    assert clean[0] == 200
    assert meaning(Page(client, link + stuck)) == clean


def test_older_links_to_a_pass_still_hold_a_pass(client):
    banked = f"/en/round/?kind=set&begun=1&puzzles={min(released_passes())}"
    for link in (banked, f"{banked}.", f"{banked})", f"{ROUND}..", f"{ROUND}.&home=left"):
        assert "You pass without moving." in Page(client, link).words, link


def test_the_links_that_the_site_writes_do_not_end_in_a_puzzle_s_code(client):
    page = Page(client, "/en/round/?puzzles=4HPwATDgc_ABMA.65.&kind=set")
    assert page.value("share").endswith("?puzzles=4HPwATDgc_ABMA.65.pass&kind=set")
    assert page.find('href="(/en/projector/.*?)"')[0].endswith(".65.pass&kind=set&slide=1")


@pytest.mark.parametrize(
    ("link", "meant"),
    [
        ("/pt-br/", "/pt/"),
        ("/pt_BR", "/pt/"),
        ("/EN/", "/en/"),
        ("/it-CH/Learn/Hitting/?home=LEFT", "/it/learn/hitting/?home=left"),
        ("/Referee/?variant=Plakoto", "/en/referee/?variant=plakoto"),
        ("/diagram.svg.", "/diagram.svg"),
    ],
)
def test_a_language_or_a_name_may_be_written_otherwise(client, link, meant):
    response = client.get(link, follow=True)
    assert (response.status_code, response.redirect_chain[-1][0]) == (200, meant)


@pytest.mark.parametrize(
    "link", ["/de/", "/en/nowhere/.", "/%2Fexample.org/.", "/en/learn/nothing/"]
)
def test_a_link_that_stands_for_no_page_is_not_found(client, link):
    assert client.get(link, follow=True).status_code == 404


@pytest.mark.parametrize(
    ("given", "variant"),
    [("Plakoto", "plakoto"), ("Acey Deucey", "acey-deucey"), ("Backgammon", "standard")],
)
def test_a_game_is_named_as_people_write_it(client, given, variant):
    assert Page(client, "/en/referee/", variant=given, roll="6-5").data("variant") == variant


def test_what_is_searched_for_keeps_its_punctuation(client):
    assert 'value="What is a blot?"' in client.get("/en/search/", {"q": "What is a blot?"}).text


@pytest.mark.parametrize("page", ["puzzle", "embed", "referee", "projector"])
def test_every_page_reads_the_dice_the_cube_and_the_side_of_an_id(client, page):
    shown = Page(client, f"/en/{page}/", position=XGID)
    assert (shown.status, shown.data("roll"), shown.data("side")) == (200, "5-2", "dark")
    assert "you have 4 and your opponent has 2. The cube is on your opponent’s side" in shown.text


def test_a_puzzle_hands_its_whole_id_on_to_the_referee(client):
    puzzle = Page(client, "/en/puzzle/", position=XGID).tap("13/8")
    assert Page(client, puzzle.find(r'href="(/en/referee/\?.*?)"')[0]).value("xgid") == XGID


def test_a_question_takes_its_cube_from_an_id(client):
    page = Page(client, "/en/puzzle/", position=f"{BOARD}:2:1:1:D:0:0:0:0:10", ask="pass")
    assert page.press("done", answer="4").data("verdict") == "right"


def test_a_play_typed_in_portuguese_is_shared_as_plain_notation(client):
    page = Page(client, "/pt/referee/", position="6:2 5:2 | 19:5", roll="6-5")
    page.press("done", play="6-5 de 6 para a bandeja e de 5 para a bandeja")
    assert page.value("typed").startswith("6-5 de 6 para")
    assert page.value("link").endswith("&play=6/off+5/off")
    assert all("play=6/off+5/off" in each for each in page.find(r'="[^"]*?(/diagram\..*?)"'))


@pytest.mark.parametrize(
    "pasted",
    [
        XGID,
        f"Look: https://example.org/?position={quote(XGID)}&size=3.",
        "(see https://example.org/it/referee/?position=4HPwATDgc/ABMA&roll=5-2).",
        f"http://example.org/referee/?position={START}&amp;roll=5-2",
        "https://example.org/en/referee/?roll=5-2",
        "https://example.org/l.php?u="
        + quote("/referee/?position=4HPwATDgc/ABMA&roll=5-2", safe=""),
        "https://example.org/?position=4HPwATDgc/ABMA&match=QYnqAEAAEAAE",
        "https://example.org/en/round/?puzzles=4HPwATDgc_ABMA.52&kind=set",
    ],
)
def test_pasting_an_id_or_a_link_switches_to_backgammon_and_keeps_the_dice(client, pasted):
    page = Page(client, "/en/referee/", variant="fevga", paste=pasted)
    assert [page.data(name) for name in ("variant", "position", "roll")] == [
        "standard",
        START,
        "5-2",
    ]


def test_pasted_position_text_stays_in_the_game_on_the_table(client):
    page = Page(client, "/en/referee/", variant="plakoto", paste="24 20p | 20")
    assert (page.data("variant"), page.data("position")) == ("plakoto", "24 20p | 20")


def test_an_id_is_copied_back_whole_or_the_page_says_what_is_missing(client):
    doubled = f"{BOARD}:0:0:1:D:0:0:3:0:3"
    page = Page(client, "/en/referee/", paste=doubled)
    assert page.value("xgid") == doubled
    assert "You offer the cube on 2." in page.words
    assert "This ID leaves out the limit on the cube and the beaver option." in page.words
    assert "could not keep" not in page.words
    resigned = Page(client, "/en/referee/", paste="4HPwATDgc/ABMA:cCkAAAAAAAAA")
    assert "the referee could not keep the offer to resign." in resigned.words


@pytest.mark.skipif(not FOLDER, reason="TAVOLA_CONFORMANCE_DIR is not set")
def test_the_answer_key_of_typed_and_pasted_input(client):
    lines = (Path(FOLDER) / "inputs.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    for case in map(json.loads, lines):
        if "paste" in case:
            page = Page(client, "/en/referee/", paste=case["paste"])
            assert (page.data("position"), page.data("roll")) == (case["position"], case["roll"])
            assert f"score={case['score']}" in page.value("link"), case
            continue
        for name in ("referee", "puzzle"):
            table = {"position": case["position"], "roll": case["roll"]}
            page = Page(client, f"/{case['lang']}/{name}/", **table).press(
                "done", play=case["play"]
            )
            expected = ("illegal" if case["rule"] else "right", case["rule"])
            assert (page.data("verdict"), page.data("rule")) == expected, case
