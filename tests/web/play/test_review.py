"""A game's review, its analysis, and match files."""

import os
import threading
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from tests.engine.test_match_files import DROPPED, OPENING, TWO_GAMES, game, match
from tests.web.page import Page
from tests.web.play.playing import Player, stored
from tutorial.engine import Position
from tutorial.play import coach
from tutorial.progress.models import Analysis, Learner, SavedGame

pytestmark = pytest.mark.django_db
needs_the_coach = pytest.mark.skipif(
    not coach.is_installed() and not os.environ.get("CI"), reason="bgsage has no wheel here"
)

START = str(Position.start())
HTMX, JSON = {"HX-Request": "true"}, {"Accept": "application/json"}
#: Ana misses her 5 point, then a hit on 20, and then doubles far too soon.
CARELESS = match(
    game(
        ("31: 13/10 24/23", "21: 6/5 13/11"),
        ("43: 10/6 13/10", "65: 24/13"),
        ("Doubles => 2", "Takes"),
        ("21: ????", "Wins 2 points"),
    ),
    length=0,
)


def imported(client, text):
    return Page(client, response=client.post("/en/import/", {"text": text}, follow=True))


def address_of(page):
    return page.response.request["PATH_INFO"]


def analysed(client, review):
    address = review.replace("review/", "analysis/")
    asked = client.post(address, headers=JSON).json()
    for thread in threading.enumerate():
        if thread.name == "analyst":
            thread.join()
    return asked, client.get(address).json()


def row(page):
    return " ".join(page.find(r'class="current".*?class="moves">(.*?)<')[0].split())


def test_each_refused_move_is_shown_with_its_verdict_before_the_play_that_stood(client):
    player = Player(client).sit_at(START, "6-5")
    for steps in ("24/19", "24/18 24/19", "24/19"):
        tapped = client.get(player.address, {"turn": 0, "steps": steps}, headers=HTMX)
        Page(client, response=tapped).press("report")
    player.send(play="24/18")
    player.send(play="24/13")
    page, seen = Page(client, f"{player.address}review/"), []
    for _ in range(4):
        seen.append((row(page), page.data("rule"), "data-evidence" in page.text))
        page.press("next")
    assert seen == [
        ("24 to 19", "open-point", True),
        ("24 to 18 · 24 to 19", "open-point", True),
        ("24 to 18", "must-play", True),
        ("24 to 18 · 18 to 13", None, False),
    ]
    assert row(page.press("next")) == "The record ends here"


@pytest.mark.slow
def test_every_moment_of_a_whole_game_opens_and_the_boards_follow_on(client, language):
    player = Player(client, variant="acey-deucey")
    player.play_to_the_end()
    page = Page(client, f"{player.address.replace('/en/', f'/{language}/')}review/")
    moments = page.find(r'<li><a class="row" href="(.*?)"')
    assert len(moments) == len(stored().records[0].turns) + 1
    assert "match.mat" not in page.text
    assert client.get(f"{player.address}match.mat").status_code == 404
    boards = [Page(client, response=client.get(each, headers=HTMX)) for each in moments[::-9]]
    assert boards[0].data("position") == str(stored().game.position)
    assert len({each.data("position") for each in boards}) == len(boards)


def test_any_turn_can_be_tried_again_and_the_game_does_not_change(client):
    page = imported(client, TWO_GAMES)
    before = SavedGame.objects.get().state
    retry = page.press("next").follow("retry-turn")
    assert (retry.data("roll"), retry.data("side")) == ("6-4", "dark")
    assert retry.press("done", play="24/18").data("rule") == "must-play"
    retry.press("retry").press("done", play="24/18 13/9")
    assert "It is the play that was made in the game." in retry.words
    assert SavedGame.objects.get().state == before


@needs_the_coach
@pytest.mark.django_db(transaction=True)
def test_the_analysis_runs_apart_is_stored_and_gives_the_costliest_with_reasons(client):
    page = imported(client, CARELESS)
    review = address_of(page)
    assert (page.find('<progress max="(.*?)"'), Analysis.objects.count()) == (["9"], 0)
    asked, done = analysed(client, review)
    assert (asked["running"], done) == (True, {"done": 9, "total": 9, "running": False})
    assert client.post(review.replace("review/", "analysis/"), headers=JSON).json() == done
    page = Page(client, review)
    costliest = page.find(r'<figcaption>.*?class="comment">(.*?)<')
    assert len(costliest) == 3
    for reason in ("would not double", "hits the lone checker on point 20", "makes point 5"):
        assert any(reason in each for each in costliest), costliest
    assert len(page.find('<polyline points="(.*?)"')[0].split()) == 2 * 10
    assert (page.press("better").data("position"), "from 8 to 5" in page.text) == (START, True)
    retry = page.follow("retry-turn").press("done", play="8/5 6/5")
    assert "The expert would play the same." in retry.words
    assert "Winning chances: Bo" in Page(client, review, side="dark").words


@needs_the_coach
@pytest.mark.django_db(transaction=True)
def test_a_coach_that_crashes_costs_only_the_analysis(client, monkeypatch):
    review = address_of(imported(client, CARELESS))
    call = coach.HELPER.call
    with monkeypatch.context() as broken:
        broken.setattr(coach.HELPER, "call", lambda *_, **__: call(os._exit, 1))
        assert analysed(client, review)[1] == {"done": 0, "total": 9, "running": False}
    assert "Analyse the game" in Page(client, review).words
    assert analysed(client, review)[1]["done"] == 9


def test_without_the_coach_the_rest_works(client, monkeypatch):
    monkeypatch.setattr(coach, "is_installed", lambda: False)
    page = imported(client, CARELESS)
    assert "expert" not in page.words
    assert analysed(client, address_of(page))[1]["done"] == 0
    assert row(page.press("next")) == "19 to 20 · 12 to 14"


def test_an_upload_opens_in_review_with_all_its_games(client):
    saved = ("\ufeff" + TWO_GAMES.replace("Bo", "Zoë")).replace("\n", "\r\n").encode()
    sent = {"file": SimpleUploadedFile("a.txt", saved)}
    page = Page(client, response=client.post("/en/import/", sent, follow=True))
    assert ("Ana won" in page.words, "Zoë" in page.words) == (True, True)
    assert row(Page(client, address_of(page), game=2)) == "17 to 21 · 19 to 21"
    assert "Ana against Zoë From a match file." in Page(client, "/en/play/").words


def import_form(client):
    claim = Page(client, "/en/import/").find('name="claim" value="(.*?)"')[0]
    return {"text": TWO_GAMES, "claim": claim}


def test_a_double_tap_on_import_stores_the_match_once(client):
    form = import_form(client)
    first, second = (client.post("/en/import/", form).url for _ in range(2))
    assert (second, SavedGame.objects.count()) == (first, 1)
    assert client.post("/en/import/", form | {"text": CARELESS}).url != first
    assert client.post("/en/import/", import_form(client)).url != first


def test_a_newcomer_who_lost_the_answer_to_the_first_tap_gets_the_same_match(client):
    form = import_form(client)
    first = Client().post("/en/import/", form).url
    assert client.post("/en/import/", form).url == first
    assert client.get(first).status_code == 200
    assert (SavedGame.objects.count(), Learner.objects.count()) == (1, 1)


def test_an_import_form_is_no_way_into_an_older_learner_s_progress(client):
    form = import_form(client)
    first = Client().post("/en/import/", form).url
    Learner.objects.update(created=timezone.now() - timedelta(minutes=2))
    assert client.post("/en/import/", form, follow=True).status_code == 200
    assert client.get(first).status_code == 404


def test_an_illegal_play_in_a_file_gets_its_verdict(client):
    page = imported(client, match(game(OPENING, ("65: 24/19 24/18", "21: 13/10"))))
    page.press("next").press("next")
    assert (page.data("rule"), "cannot be followed further" in page.words) == ("open-point", True)
    assert Page(client, page.find('href="([^"]*why=1)"')[0]).find('class="feedback (.*?)"') == [
        "hint"
    ]
    assert "this play is not checked" in page.press("next").words


def test_a_damaged_file_names_its_line_and_keeps_the_games_before_it(client):
    page = imported(client, match(DROPPED, game(OPENING, ("31: 8/5 6/", ""))))
    assert ("Line 13 of the file" in page.words, len(stored().records)) == (True, 1)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            match(game(("31: <b>", ""))),
            "Line 6 cannot be read, or does not fit the game: “31: <b>”",
        ),
        ("(;FF[4]GM[6])", "another format: SGF"),
        ("4HPwATDgc/ABMA:QYnqAEAAEAAE", "one position"),
        ("hello", "does not look like a .mat file"),
        (" ", "Choose a file"),
        ("x" * 200_001, "200 kB at most"),
    ],
    ids=range(6),
)
def test_a_refusal_names_its_cause_and_keeps_the_text(client, text, said):
    page = imported(client, text)
    assert (page.status, said in page.words, SavedGame.objects.count()) == (400, True, 0)
    assert page.find("<textarea.*?>\n(.*?)</textarea>") == [text]


def test_a_far_larger_upload_is_refused_unread(client):
    sent = {"file": SimpleUploadedFile("a.jpg", b"x" * 2_000_000)}
    assert client.post("/en/import/", sent).status_code == 413
