from dataclasses import replace

import pytest

from tests.benchmarks.opponent import at_random, by_heuristic, play_out
from tutorial.engine import VARIANTS, Action, Game, Match, Option, Position, Side, Stakes
from tutorial.play.computer import BuiltInPlayer
from tutorial.play.table import Opponent

MONEY = Stakes(on_turn=Side.MINE)
DOUBLED = Stakes(on_turn=Side.THEIRS).act(Side.THEIRS, Action.DOUBLE)
AHEAD, EVEN = Position.parse("6:5 5:5 | 18:8 19:2"), Position.start()


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.slow
def test_it_beats_a_random_player(variant):
    games = [
        play_out(Game.start(variant, cube=False), Opponent.COMPUTER, seed) for seed in range(8)
    ]
    assert sum(winner is Side.THEIRS for winner, _ in games) >= 6


def test_it_doubles_when_well_ahead_or_with_nothing_to_lose():
    assert (BuiltInPlayer().doubles(AHEAD, MONEY), BuiltInPlayer().doubles(EVEN, MONEY)) == (
        True,
        False,
    )
    assert BuiltInPlayer().doubles(EVEN, replace(MONEY, match=Match(5, 2, 4)))


def test_it_takes_unless_far_behind_and_never_passes_the_match_away():
    behind = AHEAD.flipped()
    assert [BuiltInPlayer().answer(each, DOUBLED) for each in (EVEN, behind)] == ["take", "pass"]
    assert BuiltInPlayer().answer(behind, replace(DOUBLED, match=Match(5, 2, 4))) == "take"
    assert (
        BuiltInPlayer().answer(AHEAD, replace(DOUBLED, options=frozenset({Option.BEAVER})))
        == "beaver"
    )


def test_it_names_the_highest_doubles_that_it_can_finish():
    assert (
        BuiltInPlayer().double_to_name(Position.parse("res:15 | res:11 20:2 19:2", "acey-deucey"))
        == 4
    )


def test_the_gentle_level_lies_between_random_play_and_the_usual_level():
    def wins(choose):
        games = (play_out(Game.start(cube=False), Opponent.GENTLE, n, choose) for n in range(20))
        return sum(winner is Side.THEIRS for winner, _ in games)

    assert wins(by_heuristic) < 10 < wins(at_random)


@pytest.mark.parametrize(
    ("board", "stakes", "least"),
    [
        (str(EVEN), MONEY, 1),
        ("2:2 | 19:14", MONEY, 1),
        ("6:5 5:5 | 19:14 18", MONEY, 1),
        ("2:2 1:2 | 19:10 10:5", MONEY, 2),
        ("6:3 5:3 4:3 3:2 2:2 1:2 | 19:12 bar:3", MONEY, 2),
        ("2:2 | 19:12 1:3", MONEY, 3),
        ("2:2 | 19:12 1:3", replace(MONEY, match=Match(5, 4, 0)), 1),
        ("2:2 | 19:12 1:3", replace(MONEY, options=frozenset({Option.JACOBY})), 1),
    ],
)
def test_leaving_early_saves_no_gammon(board, stakes, least):
    accepted = [n for n in (1, 2, 3) if BuiltInPlayer().accepts(n, Position.parse(board), stakes)]
    assert accepted == list(range(least, 4))
