from dataclasses import replace

import pytest

from tests.benchmarks.opponent import play_out
from tutorial.engine import VARIANTS, Action, Game, Match, Option, Position, Side, Stakes
from tutorial.play.computer import BuiltInPlayer
from tutorial.play.table import Opponent

MONEY = Stakes(on_turn=Side.MINE)
DOUBLED = Stakes(on_turn=Side.THEIRS).act(Side.THEIRS, Action.DOUBLE)
AHEAD, EVEN = Position.parse("6:5 5:5 | 18:8 19:2"), Position.start()


@pytest.mark.parametrize("variant", VARIANTS)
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
