"""A game between two devices."""

import json
import re
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from tests.web.page import Page
from tests.web.play.playing import Player, pair, stored
from tutorial.engine import ROTATIONS, VARIANTS, Match, Position
from tutorial.progress import games
from tutorial.progress.models import Answer, Device, Learner, SavedGame, Seat

pytestmark = pytest.mark.django_db

START = str(Position.start())
CLAIM = {"claim": "c" * 40}
PAGES = ("", "turn/", "resign/", "remove/", "review/", "review/try/", "analysis/", "match.mat")


def to_move(**choices):
    """The host has 6-5 to play."""
    host, guest = pair("Ana", "Bo", **choices)
    host.sit_at(START, "6-5")
    guest.reload()
    return host, guest


def turn_seen_by(player):
    return int(player.client.get(f"{player.address}turn/").text)


def test_the_link_opens_in_any_language_and_takes_no_seat_until_confirmed(client):
    host = Player(client, opponent="invited", name="Ana", stakes="5")
    link = host.find('id="share" value="http://testserver(.*?)"')[0]
    assert (len(host.find('class="qr"')), stored().records[0].events) == (1, ())
    guest = Client(headers={"Accept-Language": "it"})
    invitation = guest.get(link, follow=True)
    assert "Ana ti invita a giocare" in invitation.text
    assert (Learner.objects.count(), turn_seen_by(host)) == (1, 0)
    client.post(host.address, CLAIM)
    assert Seat.objects.count() == 1
    guest.post(host.address, CLAIM)
    assert (Seat.objects.count(), turn_seen_by(host)) == (2, 1)


def test_a_third_person_can_neither_act_nor_see():
    host, _ = to_move()
    before, third = stored(), Client()
    Player(third)
    for visitor in (third, Client()):
        for page in PAGES:
            address = f"{host.address}{page}?turn=1"
            sent = {"play": "24/13", "points": "1", "claim": ""}
            for response in (visitor.get(address), visitor.post(address, sent)):
                assert response.status_code in (404, 405)
                assert not re.search(r"data-position|\bAna\b", response.text)
    assert (stored(), Seat.objects.count()) == (before, 2)


def test_of_two_who_accept_at_once_one_is_seated(client, monkeypatch):
    host = Player(client, opponent="invited")
    read_by_both = SavedGame.objects.get()
    monkeypatch.setattr(games, "awaited", lambda _: read_by_both)
    answers = [Client().post(host.address, {"claim": letter * 40}).status_code for letter in "ab"]
    assert (answers, Learner.objects.count()) == ([302, 404], 2)


def test_a_double_tap_on_join_keeps_the_seat_but_only_for_a_minute(client):
    host, second_tap = Player(client, opponent="invited"), Client()
    Client().post(host.address, CLAIM)
    assert "data-position" in second_tap.post(host.address, CLAIM, follow=True).text
    Seat.objects.update(created=timezone.now() - timedelta(minutes=2))
    assert Client().post(host.address, CLAIM).status_code == 404


def test_a_browser_that_blocks_cookies_is_told_and_takes_no_seat(client):
    host = Player(client, opponent="invited")
    browser = Client(headers={"User-Agent": "Mozilla/5.0"})
    again = browser.post(host.address, CLAIM).url
    browser.cookies.clear()
    assert "this browser blocks cookies" in browser.post(again, CLAIM).text
    assert Seat.objects.count() == 1


def test_each_has_their_own_side_language_and_mistakes():
    host, guest = to_move(language="pt")
    assert (host.find('data-side="(.*?)"'), guest.phase) == (["light"], "waiting")
    assert guest.prompt == "Esperando Ana."
    guest.send(f"{guest.address}?turn=1", play="24/13")
    host.send(play="24/19")
    assert turn_seen_by(guest) == 1
    host.send(play="24/13")
    guest.reload()
    assert "tirou 6-5 e moveu de 1 para 12" in guest.words
    assert (guest.find('data-pace="(.*?)"'), guest.actions[-1]) == (["follow"], "roll")
    assert (host.prompt, host.actions) == ("Waiting for Bo.", [])
    assert "is-illegal" in Page(host.client, f"{host.address}review/").text
    assert "is-illegal" not in Page(guest.client, f"{guest.address}review/?side=light").text
    assert Answer.objects.get().learner == Seat.objects.get(name="Ana").learner


def test_the_expert_gives_no_advice_against_a_friend():
    host, _ = to_move()
    host.reload("?turn=1&show=expert")
    assert "expert" not in host.words


@pytest.mark.parametrize("variant", [*VARIANTS, *ROTATIONS])
def test_every_variant_is_played_from_two_devices(variant):
    players = pair(variant=variant)
    for _ in range(12):
        (mover,) = (each for each in players if each.phase != "waiting")
        mover.act()
        for each in players:
            each.reload()
    host, guest = (
        Position.parse(each.find('data-position="(.*?)"')[0], stored().game.position.variant)
        for each in players
    )
    assert (
        host
        == guest.flipped()
        == stored().records[0].end.position
        != stored().records[0].start.position
    )


@pytest.mark.parametrize(
    ("typed", "kept"),
    [('<b>&"%(x)s', '<b>&"%(x)s'), ("  Zoe\u0308 \n B\u202e\x00 ", "Zoë B"), ("\u200b", "")],
)
def test_a_name_stays_text(typed, kept):
    host, _ = pair(guest_name=typed)
    assert Seat.objects.get(side="theirs").name == kept
    for address in ("/en/play/", host.address, f"{host.address}review/"):
        page = Page(host.client, address)
        assert (kept in page.words, "<b>" in page.text) == (True, False)


def test_a_name_that_is_too_long_is_kept_in_its_field(client):
    host = Player(client, opponent="invited")
    refused = Client().post(host.address, CLAIM | {"name": "x" * 21})
    assert ("at most 20 characters" in refused.text, "x" * 21 in refused.text) == (True, True)


def test_a_resignation_may_come_on_the_other_s_turn_and_a_rematch_seats_both():
    host, guest = to_move()
    guest.resign(1)
    assert "You have offered to resign." in guest.words
    host.send(play="24/13")
    assert "which would give you 1 point. Do you accept?" in host.prompt
    host.send(action="accept")
    guest.reload()
    assert (host.prompt, guest.prompt) == ("You win the game!", "Your opponent wins the game.")
    targets = host.target, guest.target
    rematch = host.client.post(targets[0], {"action": "rematch"}).url
    guest.reload()
    assert "Go to the rematch" in guest.words
    assert guest.client.post(targets[1], {"action": "rematch"}).url == rematch
    assert "Ana" in Page(guest.client, rematch).words


def test_an_export_holds_the_game_and_nothing_of_the_other_player():
    host, guest = to_move()
    host.send(play="24/19")
    own, others = (each.client.get("/en/progress/export/").json() for each in (host, guest))
    assert own["games"] == others["games"] != []
    for private in ('"Ana"', "open-point", "24/19"):
        assert (private in json.dumps(own), private in json.dumps(others)) == (True, False)


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize(
    ("leaving", "said"),
    [("/en/progress/erase/", "data has been erased"), ("{}remove/", "has removed this game")],
)
def test_whoever_stays_has_a_game_that_says_so(who, leaving, said):
    players = to_move()
    goes, stays = players[who], players[1 - who]
    goes.client.post(leaving.format(goes.address))
    assert turn_seen_by(stays) == 2
    stays.reload()
    assert (said in stays.words, stays.actions) == (True, [])
    assert said in Page(stays.client, "/en/play/").words
    assert not re.search(rf"\b{('Ana', 'Bo')[who]}\b", stays.words)
    stays.send(f"{stays.address}?turn=2", play="24/13")
    assert stored().records[0].events == ()
    assert Page(stays.client, f"{stays.address}review/").status == 200
    assert Client().post(stays.address, CLAIM).status_code == 404
    stays.client.post(leaving.format(stays.address))
    assert not SavedGame.objects.exists()


def merge(device, into):
    link = Page(into, response=into.post("/en/progress/link/", follow=True)).value("share")
    device.post(link)


def test_a_merge_carries_the_seat_to_the_other_device():
    host, _ = to_move()
    laptop = Client()
    Player(laptop)
    merge(host.client, into=laptop)
    assert Player(laptop, host.address).phase == "move"


def test_if_the_two_players_merge_the_game_goes_on_as_on_one_device():
    host, guest = to_move()
    merge(guest.client, into=host.client)
    host.send(play="24/13")
    assert host.prompt == "Bo is to roll."
    assert len(host.client.get("/en/progress/export/").json()["games"]) == 1
    host.client.post("/en/progress/erase/")
    assert not SavedGame.objects.exists()


def test_pruning_spares_the_players_of_a_live_game_and_tells_the_one_who_is_left():
    host, _ = to_move()
    long_ago = timezone.now() - timedelta(days=401)
    Learner.objects.update(created=long_ago), Device.objects.update(created=long_ago)
    call_command("prune")
    assert Learner.objects.count() == 2
    SavedGame.objects.update(updated=long_ago)
    Player(host.client)
    call_command("prune")
    host.reload()
    assert (Learner.objects.count(), "data has been erased" in host.words) == (1, True)


def test_a_player_who_was_away_is_told_how_the_previous_game_ended():
    host, guest = to_move(stakes="5")
    host.sit_at(START, "6-5", match=Match(5))
    host.send(play="24/13")
    guest.reload()
    guest.send(action="double")
    host.reload()
    host.send(action="pass")
    host.send(action="next")
    guest.reload()
    assert re.search("previous game is over. The double was passed.*You won 1 point", guest.words)


def test_a_game_against_a_friend_is_analysed_only_once_it_is_over(monkeypatch):
    monkeypatch.setattr("tutorial.play.coach.is_installed", lambda: True)
    host, guest = to_move()
    host.send(play="24/13")
    assert "data-analysis" not in Page(host.client, f"{host.address}review/").text
    host.resign(1)
    guest.reload()
    guest.send(action="accept")
    assert "data-analysis" in Page(host.client, f"{host.address}review/").text
