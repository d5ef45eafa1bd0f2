"""Requests that would take more than their share of the machine."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest
from django.utils.html import escape

from tests.benchmarks.meanwhile import hand_made_worksheet
from tests.engine.test_match_files import TWO_GAMES
from tests.web.play.playing import Player
from tutorial import pacing
from tutorial.engine import Position, Roll, Step, Turn, effort
from tutorial.helpers import Helper, HelperError
from tutorial.play import coach

MANY_PLAYS = "variant=fevga&position=24+22+20+18+16+14+11+9+7+5+3+23+19+15+10|12:15&roll=1-1"


@pytest.fixture
def _full_of_costly_requests(monkeypatch):
    monkeypatch.setattr(pacing, "_costly", pacing.WaitingRoom(0))


@pytest.fixture
def _helpers_give_no_answer(monkeypatch):
    def call(*_, **__):
        raise HelperError

    monkeypatch.setattr(Helper, "call", call)
    monkeypatch.setattr(coach, "is_installed", lambda: True)


def test_one_position_with_thousands_of_plays_is_judged_but_forty_are_refused(client):
    assert 'data-rule="must-play"' in client.get(f"/en/referee/?{MANY_PLAYS}&play=24/23").text
    refused = client.get(hand_made_worksheet(Random(1)).replace("/en/", "/pt/"))
    assert (refused.status_code, "Use menos posições" in refused.text) == (400, True)


@pytest.mark.django_db(transaction=True)
@pytest.mark.usefixtures("_full_of_costly_requests")
def test_when_costly_requests_fill_their_queue_only_they_are_turned_away(client):
    busy = client.get(f"/it/referee/?{MANY_PLAYS}&play=24/23")
    assert (busy.status_code, busy["Retry-After"], "sovraccarico" in busy.text) == (503, "5", True)
    for address in ("learn/entering/", "worksheet/", "referee/?roll=1-1"):
        assert client.get(f"/en/{address}", follow=True).status_code == 200


def test_a_costly_request_waits_for_a_quick_one(monkeypatch):
    monkeypatch.setattr(pacing, "_LONGEST_PAUSE", 60)
    order, has_made_room = [], threading.Event()

    def costly():
        with pacing.paced(has_made_room.set, lambda: True):
            effort.spend(pacing.QUICK_EFFORT)
            order.append("costly")

    with ExitStack() as quick:
        quick.enter_context(pacing.paced(lambda: None, lambda: True))
        thread = threading.Thread(target=costly)
        thread.start()
        has_made_room.wait()
        thread.join(0.05)
        order.append("quick")
    thread.join()
    assert order == ["quick", "costly"]


@pytest.mark.usefixtures("_helpers_give_no_answer")
def test_without_the_painter_a_picture_is_refused_for_now(client):
    assert client.get("/diagram.gif").status_code == 503
    assert client.get("/diagram.svg").status_code == 200


@pytest.mark.django_db
@pytest.mark.usefixtures("_helpers_give_no_answer")
def test_without_the_coach_only_its_advice_is_lost(client):
    advice = client.get("/en/referee/?roll=3-1&show=expert")
    assert (advice.status_code, "advice is not available just now" in advice.text) == (200, True)
    player = Player(client, opponent="expert").sit_at(str(Position.start()), "3-1")
    player.send(play="8/5 6/5")
    player.reload()
    assert "Your opponent rolled" in player.words
    assert "could not play at full strength this time" in player.words
    player.send(action="roll")
    assert "full strength this time" not in player.words


def test_a_search_that_is_paused_holds_up_no_other():
    is_paused, may_go_on = threading.Event(), threading.Event()

    def pause(_):
        is_paused.set()
        may_go_on.wait(30)

    def paused_search():
        with effort.watched(pause):
            return Turn(Position.start(), Roll(3, 1), (Step(8, 5, 3),)).position

    with ThreadPoolExecutor() as pool:
        paused = pool.submit(paused_search)
        is_paused.wait()
        other = Turn(Position.start(), Roll(6, 1), (Step(13, 7, 6),)).position
        assert (other.mine[7], paused.done()) == (1, False)
        may_go_on.set()


@pytest.mark.django_db(transaction=True)
@pytest.mark.usefixtures("_full_of_costly_requests")
def test_a_pasted_match_that_is_turned_away_stays_in_its_field(client, monkeypatch):
    monkeypatch.setattr(pacing, "QUICK_EFFORT", 1)
    monkeypatch.setattr(pacing, "_MODEST_EFFORT", 1)
    busy = client.post("/en/import/", {"text": TWO_GAMES})
    assert (busy.status_code, "The site is busy" in busy.text) == (503, True)
    assert escape(TWO_GAMES.strip()) in busy.text
