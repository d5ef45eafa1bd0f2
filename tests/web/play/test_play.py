"""Games through the views, with seeded dice."""

import re

import pytest
from django.test import Client

from tests.web.page import Page
from tests.web.play.playing import Loaded, Player, stored
from tutorial.engine import VARIANTS, Cube, Match, Option, Position, Roll, Side
from tutorial.play import coach, saving
from tutorial.play.computer import BuiltInPlayer
from tutorial.progress.models import Answer, SavedGame

pytestmark = pytest.mark.django_db

STRANDS = "24 8 1:13 | 19:11 18:2 14:2"


@pytest.mark.parametrize(
    ("variant", "opponent"), [*((name, "computer") for name in VARIANTS), ("acey-deucey", "friend")]
)
@pytest.mark.slow
def test_a_whole_game_of_every_variant(client, variant, opponent):
    player = Player(client, variant=variant, opponent=opponent)
    player.play_to_the_end()
    game = saving.load(SavedGame.objects.get(finished=True).state).game
    assert game.position.outcome == game.outcome
    assert f"That makes {game.outcome.points} point" in player.words
    assert not Answer.objects.exists()


@pytest.mark.slow
def test_a_match_of_tavli_rotates_until_it_is_won(client):
    player, games = Player(client, variant="tavli", stakes="3"), []
    while True:
        games.append(player.find('data-variant="(.*?)"')[0])
        player.play_to_the_end()
        if "the match" in player.find('class="prompt".*?>(.*?)<')[0]:
            break
        player.send(action="next")
    assert len(games) > 1
    assert games == (["portes", "plakoto", "fevga"] * 3)[: len(games)]
    assert player.actions == ["rematch"]


def test_a_refused_backward_move_is_listed_at_the_end_but_not_stored_for_review(client):
    player = Player(client).sit_at("2 | 19:14", "6-5")
    refused = client.get(player.target, {"turn": 0, "steps": "2/5"}, headers={"HX-Request": "true"})
    page = Page(client, refused["HX-Replace-Url"]).press("done", play="2/off")
    assert "no rule was tripped" not in page.words
    assert 'href="/en/learn/moving/"' in page.text.partition("Rules to practise")[2]
    assert not Answer.objects.exists()


def test_a_refused_move_outlasts_the_list_s_second_page_and_leaving_the_game(client):
    player = Player(client).sit_at("24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2", "1-1")
    query = {"turn": 0, "steps": "13/12"}
    refused = client.get(player.address, query, headers={"HX-Request": "true"})
    listed = Page(client, response=refused).press("list")
    assert "tripped=open-point" in listed.find(r'href="([^"]*page=2)')[0]
    Page(client, response=refused).press("report")
    assert stored().notebook.tripped == {"open-point"}
    assert Answer.objects.get().broken == ["open-point"]


@pytest.mark.parametrize(("cube", "is_flat"), [(Cube(), True), (Cube(2, Side.MINE), False)])
def test_a_gammon_under_the_jacoby_rule_is_scored_one_way(client, cube, is_flat):
    player = Player(client).sit_at(
        "2 | 19:15", "6-5", cube=cube, options=frozenset([Option.JACOBY])
    )
    player.send(play="2/off")
    assert ("counts as a single game" in player.words) is is_flat
    assert ("scores twice as much" in player.words) is not is_flat


def test_the_referee_opens_with_the_colours_of_the_game(client):
    player = Player(client, opponent="friend")
    sides = []
    while len(sides) < 2:
        if player.phase != "move":
            player.send(action="roll")
        referee = client.get(player.find(r'href="(/en/referee/\?.*?)"')[0]).text
        sides.append(player.find('data-side="(.*?)"')[0])
        assert re.search('data-side="(.*?)"', referee)[1] == sides[-1]
        player.send(play=str(BuiltInPlayer().play(player.turn, None) or ""))
    assert set(sides) == {"light", "dark"}


@pytest.mark.parametrize(
    ("choices", "has_cube", "length", "options"),
    [
        ({}, False, None, set()),
        ({"stakes": "5", "options": "jacoby"}, True, 5, set()),
        (
            {"stakes": "money", "options": ["jacoby", "raccoon"]},
            True,
            None,
            {"jacoby", "beaver", "raccoon"},
        ),
        ({"stakes": "money", "options": "jacoby", "variant": "tavla"}, False, None, set()),
    ],
)
def test_what_a_game_is_played_for(client, choices, has_cube, length, options):
    Player(client, **choices)
    stakes = stored().game.stakes
    assert (stakes.has_cube, stakes.match and stakes.match.length) == (has_cube, length)
    assert stakes.options == options


def test_an_illegal_play_is_explained_costs_nothing_and_comes_back(client):
    player = Player(client).sit_at("24 1 | 19:2 13:2", "6-5")
    player.send(play="24/19")
    assert player.find('data-rule="(.*?)"') == ["open-point"]
    assert (SavedGame.objects.get().turn, Answer.objects.get().broken) == (0, ["open-point"])
    player.send(play="24/18", tripped="two-dice")
    assert "2 rules are due for review" in client.get("/en/practice/").text
    player.play_to_the_end()
    links = player.find(r'href="(/en/practice/mixed/\?rule=.*?)"')
    assert [link.rpartition("=")[2] for link in links] == ["open-point", "two-dice"]
    assert client.get(links[0], follow=True).status_code == 200


def test_a_link_shows_a_play_but_does_not_make_it(client):
    player = Player(client).sit_at(STRANDS, "6-4")
    player.reload("?turn=0&play=24/20+8/2")
    assert (player.find('data-verdict="(.*?)"'), SavedGame.objects.get().turn) == (["right"], 0)


def test_a_repeated_request_neither_plays_nor_rolls_twice(client):
    player = Player(client).sit_at(STRANDS, "6-4")
    for fields in ({"play": "24/20 8/2"}, {"action": "roll"}):
        target = player.target
        player.send(**fields)
        once = stored()
        player.send(target, **fields)
        assert "The game had already moved on" in player.words
        player.reload()
        assert stored() == once
    assert player.turn == once.game.turn


def test_of_two_requests_that_read_the_same_turn_only_one_is_stored(client, monkeypatch):
    player = Player(client).sit_at(STRANDS, "6-4")
    read_by_both, target = SavedGame.objects.get(), player.target
    player.send(play="24/20 8/2")
    first = stored()
    monkeypatch.setattr("tutorial.progress.games.find", lambda *_: read_by_both)
    player.send(target, play="24/20 8/2")
    assert (stored(), SavedGame.objects.get().turn) == (first, 1)


@pytest.mark.parametrize("action", ["double", "next", "name-6", "name-x", ""])
def test_an_action_that_is_not_on_offer_does_nothing(client, action):
    player = Player(client).sit_at(STRANDS, "6-4", has_cube=False)
    player.send(play="24/20 8/2")
    player.send(action=action)
    assert (player.phase, SavedGame.objects.get().turn) == ("roll", 1)


def test_the_computer_s_play_is_told_in_my_numbers_and_stays_marked(client, monkeypatch):
    player = Player(client).sit_at("24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2", "6-5", has_cube=False)
    monkeypatch.setattr("tutorial.web.play.views.DICE", Loaded(Roll(3, 1)))
    player.send(play="24/13")
    told = "Your opponent rolled 3-1 and moved from 17 to 20 and from 19 to 20."
    assert told in player.find("<p data-announce>(.*?)</p>")
    assert player.find('data-pace="(.*?)"') == ["follow"]
    monkeypatch.setattr("tutorial.web.play.views.DICE", Loaded(Roll(6, 5)))
    player.send(action="roll")
    assert len(player.find("arrow opposing")) == 2


@pytest.mark.parametrize(
    ("position", "roll", "stakes", "rule"),
    [
        ("bar 6 | 1", "6-5", {}, "bar-first"),
        ("24 | 1", "2-2", {}, "doubles"),
        ("24 | 19:2 18:2", "6-5", {}, "must-play"),
        ("6:4 | 1", "6-5", {}, "bear-off-ready"),
        ("24 | 1", "6-5", {"match": Match(5, 4, 0, crawford=True)}, "crawford"),
    ],
)
def test_a_first_has_one_line_with_a_link_and_only_once(client, position, roll, stakes, rule):
    player = Player(client).sit_at(position, roll, **stakes)
    note = r'class="note".*?#([\w-]+)"'
    assert player.find(note) == [rule]
    player.send(play=str(BuiltInPlayer().play(player.turn, None) or ""))
    assert rule not in player.find(note)


def test_a_hit_is_explained_after_the_turn(client):
    player = Player(client).sit_at("8:2 | 5", "3-3")
    player.send(play="8/5*(2) 5/2(2)")
    assert "hit" in player.find(r'class="note".*?#([\w-]+)"')


@pytest.mark.parametrize(
    ("opponent", "stakes", "said"),
    [
        ("19:14", {}, "so it is a single game. That makes 1 point."),
        (
            "19:15",
            {"cube": Cube(4, Side.MINE)},
            "gammon. With the cube on 4, that makes 2 × 4 = 8 points.",
        ),
        ("19:14 bar", {}, "so it is a backgammon. That makes 3 points."),
        ("19:15", {"options": frozenset({Option.JACOBY})}, "as a single game. That makes 1 point."),
        ("19:15", {"match": Match(7, 4, 1)}, "Match to 7: you have 6 and your opponent has 1."),
    ],
)
def test_the_end_explains_the_score(client, opponent, stakes, said):
    player = Player(client).sit_at(f"1 | {opponent}", "2-1", **stakes)
    player.send(play="1/off")
    assert "You win the game!" in player.words
    assert said in player.words
    assert "The Crawford game is over" not in player.words


def test_a_game_opens_in_any_language_but_only_for_its_learner(client, language):
    player = Player(client)
    address = player.address.replace("/en/", f"/{language}/")
    assert player.find('data-position="(.*?)"')[0] in client.get(address).text
    assert address in client.get(f"/{language}/play/").text
    stranger = Client()
    assert stranger.get(address).status_code == 404
    Player(stranger)
    assert stranger.post(f"{address}?turn=0", {"action": "roll"}).status_code == 404


def test_games_are_exported_merged_and_erased(client):
    other = Client()
    Player(client), Player(other)
    other.post(
        re.search(
            'value="http://testserver(.*?)"', client.post("/en/progress/link/", follow=True).text
        )[1]
    )
    assert len(other.get("/en/progress/export/").json()["games"]) == 2
    other.post("/en/progress/erase/")
    assert not SavedGame.objects.exists()


EXPERT = "What would an expert play?"


@pytest.mark.skipif(not coach.is_installed(), reason="bgsage has no wheel here")
def test_the_expert_advises_in_games_and_in_the_referee(client):
    player = Player(client, opponent="expert").sit_at(str(Position.start()), "3-1")
    assert EXPERT in player.words
    player.reload("?turn=0&show=expert")
    assert sorted(player.find('name="play" value="([^"]+)"')[0].split()) == ["6/5", "8/5"]
    assert EXPERT in client.get("/en/referee/?roll=3-1").text
    assert "The expert’s choice" in client.get("/en/referee/?roll=3-1&show=expert").text
    assert EXPERT not in client.get("/en/referee/?roll=3-1&variant=tavla").text
    assert client.post("/en/play/", {"opponent": "expert", "variant": "fevga"}).status_code == 400


def test_the_cube_has_no_ceiling_in_a_game(client):
    player = Player(client).sit_at(STRANDS, "6-4", cube=Cube(2**20, Side.MINE))
    assert "showing 1048576" in player.words


def test_a_game_erased_in_another_tab_makes_this_one_reload(client):
    player = Player(client)
    client.post("/en/progress/erase/")
    assert client.get(player.address, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
