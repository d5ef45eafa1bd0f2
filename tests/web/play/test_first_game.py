"""What helps a beginner through a game, and the lobby."""

import re

import pytest
from django.test import Client

from tests.web.page import Page
from tests.web.play.playing import Player, stored
from tutorial.engine import Cube, Side
from tutorial.progress.models import SavedGame

pytestmark = pytest.mark.django_db

START = "24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2"


def test_landing_dots_are_on_until_turned_off(client):
    player = Player(client).sit_at(START, "6-5")
    assert "18" in player.find(r'data-point="24"[^>]*?data-lit="(.*?)"')[0].split()
    page = Page(client, player.address).follow("dots")
    assert ("Show the landing dots" in page.words, page.find(r'data-lit="\d')) == (True, [])
    assert Page(client, Player(client).sit_at(START, "6-5").address).find(r'data-lit="\d') == []
    assert page.follow("dots").find(r'data-lit="\d')


@pytest.mark.parametrize(
    ("board", "said", "button"),
    [
        ("24 | 19:2 18:2", "No move is possible", "Pass the turn"),
        ("24 | 19:2", "There is only one legal play", "Make the only play"),
    ],
)
def test_a_turn_with_no_choice_says_so_every_time_and_takes_one_tap(client, board, said, button):
    player = Player(client).sit_at(board, "6-5")
    already_met = SavedGame.objects.get().state | {"met": ["must-play"]}
    SavedGame.objects.update(state=already_met)
    page = Page(client, player.address)
    assert said in page.words
    assert page.find(r'form="forced-form" data-main>(.*?)<') == [button]
    page.press("forced")
    assert stored().records[0].turns[0].side is Side.MINE


@pytest.mark.parametrize(
    ("board", "steps", "said"),
    [
        (START, "24/18", "Move, then press Done."),
        (START, "24/18 13/8", "No die is left to play. Press Done."),
        ("24 | 19:2 13:2", "24/18", "Nothing more can be played. Press Done."),
    ],
)
def test_the_prompt_follows_the_moves(client, board, steps, said):
    player = Player(client).sit_at(board, "6-5")
    player.reload(f"?turn=0&steps={steps}")
    assert player.prompt == f"You rolled 6 and 5. {said}"


def test_the_first_button_starts_a_gentle_game(client):
    assert Page(client, "/en/play/").find('name="opponent" value="(.*?)"')[0] == "gentle"
    Player(client, opponent="gentle").play_to_the_end()
    assert stored().opponent == "gentle"


def test_the_computer_refuses_too_little_and_accepts_a_gammon_times_the_cube(client):
    player = Player(client).sit_at("15:5 6:10 | 24:2 23:2", "2-1", cube=Cube(2, Side.MINE))
    player.resign(1)
    assert "refuses your resignation" in player.words
    assert (player.phase, str(player.turn.roll)) == ("move", "2-1")
    offers = Page(client, f"{player.address}resign/").find('name="points".*?>(.*?)<')
    assert offers == ["A gammon: 4 points", "A backgammon: 6 points"]
    player.resign(2)
    assert player.prompt == "Your opponent wins the game."
    assert "The loser resigned. With the cube on 2, that makes 2 × 2 = 4 points." in player.words


def test_a_rematch_keeps_the_terms_and_the_old_game_and_is_made_once(client):
    player = Player(client, variant="tavli", stakes="3", opponent="friend", name="Ana")
    while player.actions != ["rematch"]:
        if player.phase in ("over", "resignation"):
            player.act()
        else:
            player.resign(2)
    first, again = (client.post(player.target, {"action": "rematch"}).url for _ in range(2))
    assert first == again != player.address
    page = Page(client, first)
    assert (page.data("variant"), SavedGame.objects.count()) == ("portes", 2)
    assert re.search("Match to 3: (Ana|Dark) has 0 and (Ana|Dark) has 0", page.text)


def test_the_last_screen_shows_the_last_play(client):
    player = Player(client).sit_at("3 1 | 19:14", "6-5")
    player.send(play="3/off 1/off")
    assert "you moved from 3 to the tray and from 1 to the tray" in player.words
    assert (len(player.find('class="arrow')), player.find('data-roll="(.*?)"')) == (2, ["6-5"])
    player = Player(Client()).sit_at("13:15 | 24", "6-5", has_cube=False)
    player.send(play="13/2")
    assert player.find('class="last-play".*?>Your opponent rolled ... and moved (.*?)<') == [
        "from 24 to the tray."
    ]
    assert len(player.find("arrow opposing")) == 1


def test_the_lobby_lists_every_game_and_removes_one_when_that_is_confirmed(client):
    won = Player(client).sit_at("1 | 19:14", "6-5")
    won.send(play="1/off")
    for number in range(8):
        Player(client, opponent="friend", variant="fevga", name=f"Ana {number}")
    first, second = (Page(client, "/en/play/", page=number) for number in (1, 2))
    assert first.find("<h3.*?><a.*?>(.*?)<") == [f"Ana {n} against Dark" for n in range(7, -1, -1)]
    assert "Against the computer You win the game! Backgammon" in second.words
    assert "Remove this game?" in Page(client, f"{won.address}remove/").words
    assert Client().post(f"{won.address}remove/").status_code == 404
    assert SavedGame.objects.count() == 9
    client.post(f"{won.address}remove/")
    assert (SavedGame.objects.count(), client.get(won.address).status_code) == (8, 404)


def test_erasing_in_the_middle_of_a_move_only_reloads_the_page(client, monkeypatch):
    player = Player(client).sit_at(START, "6-5")

    def erased_meanwhile(*_):
        return not SavedGame.objects.all().delete()

    monkeypatch.setattr("tutorial.progress.games.advance", erased_meanwhile)
    response = client.post(player.target, {"play": "24/13"}, headers={"HX-Request": "true"})
    assert response["HX-Refresh"] == "true"
