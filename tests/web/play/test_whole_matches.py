"""Seeded matches through the views, scored a second time here and a third by GNU Backgammon."""

import os
import re
import shutil
import subprocess
from collections import Counter
from random import Random

import pytest

from tests.web.page import Page
from tests.web.play.playing import Player, pair, stored
from tutorial.engine import Action, Cube, Game, GameRecord, MatchRecord, Option, Side
from tutorial.engine.events import Cubed, Moved, Replied, Resigned, Threw

pytestmark = pytest.mark.django_db

GNUBG = shutil.which("gnubg", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
RAISES = ("beaver", "raccoon", "otter")


def agrees_with_gnubg(player, score, tmp_path):
    text = player.client.get(f"{player.address}match.mat").content.decode()
    games = MatchRecord.parse(text).games
    assert [sum(g.points for g in games if g.winner is side) for side in Side] == score
    assert [g.turns for g in games] == [g.turns for g in stored().records]
    assert score_by_gnubg(text, tmp_path) == score, text


def score_by_gnubg(text, tmp_path):
    if GNUBG is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("gnubg is not installed")
    (tmp_path / "match.mat").write_text(text, encoding="utf-8")
    said = subprocess.run(
        [GNUBG, "--tty", "--quiet", "--no-rc"],
        input="import mat match.mat\nshow score\n",
        cwd=tmp_path,
        env=os.environ | {"HOME": str(tmp_path), "LANG": "C", "LANGUAGE": "C"},
        text=True,
        errors="replace",
        capture_output=True,
    )
    assert not re.search("(?i)invalid|illegal|unrecog", said.stdout + said.stderr), text
    shown = re.findall(r"The score .* is: .* (\d+), .* (\d+) \(", said.stdout)[-1]
    return [int(each) for each in shown]


class Scorer:
    """Chooses each action, and keeps the cube and the score by the rulebook alone."""

    def __init__(self, seed, eagerness):
        self.random, self.eagerness = Random(seed), eagerness
        self.score, self.seen, self.cube, self.offered = [0, 0], Counter(), 1, 0

    def play(self, players):
        while players[0].actions != ["rematch"]:
            seat = next(n for n, each in enumerate(players) if each.phase != "waiting")
            self.act(seat, players[seat])
            players[1 - seat].reload()

    def act(self, seat, player):
        chance = self.random.random()
        if player.phase == "move" and chance < 0.02 and "/resign/" in player.page:
            offers = Page(player.client, f"{player.address}resign/").find('"points" value="(.*?)"')
            self.offered = int(self.random.choice(offers))
            return player.resign(self.offered)
        if player.phase == "move":
            turn = player.turn
            play = self.random.choice(turn.legal_plays() or [turn.play])
            if not any(play.result.mine):
                theirs = play.result.theirs
                kind = 1 if sum(theirs) < 15 else 3 if any(theirs[1:7]) or theirs[25] else 2
                self.end(seat, kind, "borne off")
            return player.send(play=str(play))
        is_even = player.phase in ("answer", "resignation") or chance < self.eagerness
        action = self.random.choice(player.actions) if is_even else player.actions[-1]
        action = next((each for each in RAISES if each in player.actions and chance < 0.7), action)
        self.seen[action] += 1
        if action == "take" or action in RAISES:
            self.cube *= 2
        elif action == "pass":
            self.end(1 - seat, 1, "passed")
        elif action == "accept":
            self.end(seat, self.offered, "resigned")
        return player.send(action=action)

    def end(self, winner, kind, how):
        self.score[winner] += kind * self.cube
        self.cube = 1
        self.seen[how] += 1


@pytest.mark.parametrize(("variant", "seed"), [("standard", 1), ("nackgammon", 4)])
@pytest.mark.slow
def test_a_match_with_doubles_passes_and_resignations(variant, seed, tmp_path):
    players, scorer = pair("Zoë: <b>", "Bo", variant=variant, stakes="7"), Scorer(seed, 0.15)
    scorer.play(players)
    assert {"double", "take", "passed", "resigned"} <= set(scorer.seen), scorer.seen
    match = stored().game.match_after
    assert [match.mine, match.theirs] == [min(each, 7) for each in scorer.score]
    assert players[scorer.score[1] >= 7].prompt == "You win the match!"
    assert stored().records[-1].end == stored().game
    agrees_with_gnubg(players[0], scorer.score, tmp_path)


@pytest.mark.parametrize(("seed", "wanted"), [(1, "otter"), (2, "beaver"), (3, "beaver")])
@pytest.mark.slow
def test_money_games_with_raises(seed, wanted, tmp_path):
    players, scorer = pair(stakes="money", options="otter"), Scorer(seed, 0.2)
    scorer.play(players)
    assert wanted in scorer.seen, scorer.seen
    assert f"{max(scorer.score)} point" in players[0].words
    agrees_with_gnubg(players[1], scorer.score, tmp_path)


def test_a_game_against_the_computer_played_out(client, tmp_path):
    player = Player(client)
    player.play_to_the_end()
    winner, points = stored().game.stakes.result
    agrees_with_gnubg(player, [points * (winner is side) for side in Side], tmp_path)


@pytest.mark.parametrize(
    ("stakes", "points"),
    [
        ({"has_cube": False}, 2),
        ({"options": frozenset({Option.JACOBY})}, 1),
        ({"cube": Cube(4, Side.THEIRS)}, 8),
    ],
)
def test_a_gammon_in_a_record_that_begins_part_way(client, stakes, points, tmp_path):
    player = Player(client).sit_at("2 | 19:15", "6-5", **stakes)
    player.send(play="2/off")
    agrees_with_gnubg(player, [points, 0], tmp_path)


def test_a_game_that_was_doubled_automatically(client, monkeypatch, tmp_path):
    seed = next(n for n in range(99) if (dice := Random(n)).randint(1, 6) == dice.randint(1, 6))
    monkeypatch.setattr("tutorial.web.play.views.DICE", Random(seed))
    player = Player(client, opponent="gentle", stakes="money", options="auto-double")
    player.play_to_the_end()
    winner, points = stored().game.stakes.result
    assert stored().game.stakes.cube == Cube(2)
    agrees_with_gnubg(player, [points * (winner is side) for side in Side], tmp_path)


@pytest.mark.parametrize("doubler", Side)
@pytest.mark.parametrize("answer", [Action.TAKE, Action.PASS])
def test_every_run_of_raises_in_either_column(doubler, answer, tmp_path):
    """All four lengths go into one file. A take is followed by a resigned gammon."""
    games, score = [], {Side.MINE: 0, Side.THEIRS: 0}
    for raises in range(4):
        throw = Threw(1, 3) if doubler is Side.MINE else Threw(3, 1)
        events, side = [throw, Moved(((8, 3), (6, 1)))], doubler
        for action in ("double", *RAISES[:raises]):
            events, side = [*events, Cubed(side, Action(action))], side.other
        events.append(Cubed(side, answer))
        if answer is Action.TAKE:
            events += [Resigned(side, 2), Replied(side.other, True)]
        score[side.other] += 2**raises * (4 if answer is Action.TAKE else 1)
        games.append(GameRecord(Game.start(options=frozenset(map(Option, RAISES))), tuple(events)))
    assert score_by_gnubg(MatchRecord(tuple(games)).to_mat(), tmp_path) == list(score.values())


def test_a_game_resigned_before_any_move(tmp_path):
    host, guest = pair()
    host.resign(2)
    guest.reload()
    guest.send(action="accept")
    agrees_with_gnubg(host, [0, 2], tmp_path)
