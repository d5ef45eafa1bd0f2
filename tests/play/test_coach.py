import os
from dataclasses import replace
from random import Random

import pytest

from tests.benchmarks.opponent import by_heuristic, play_out
from tests.play.test_computer import AHEAD, DOUBLED, EVEN, MONEY
from tutorial.engine import VARIANTS, Game, Match, Position, Roll, Turn
from tutorial.play import coach
from tutorial.play.expert import ExpertPlayer
from tutorial.play.selfplay import game, throw
from tutorial.play.table import Opponent

pytestmark = pytest.mark.skipif(
    not coach.is_installed() and not os.environ.get("CI"), reason="bgsage has no wheel here"
)


def test_it_knows_backgammon_and_nackgammon_only():
    assert [name for name, rules in VARIANTS.items() if coach.knows(rules)] == [
        "standard",
        "nackgammon",
    ]


def test_it_makes_the_five_point_with_3_1():
    assert str(ExpertPlayer().play(Turn(EVEN, Roll(3, 1)), MONEY)) == "8/5 6/5"


def test_it_ranks_the_engine_s_legal_plays_and_no_others():
    dice = Random(1)
    # On its own, bgsage would also let this last checker off without the hit.
    last_checker = Turn(Position.parse("5 | 3"), Roll(5, 2))
    for turn in [last_checker, *(Turn(board, throw(dice)) for board in list(game(dice))[::4])]:
        ranked = coach.ranked(turn, MONEY)
        assert {each.play for each in ranked} == set(turn.legal_plays())


def test_it_uses_the_cube():
    assert (
        ExpertPlayer().doubles(AHEAD, MONEY),
        ExpertPlayer().doubles(EVEN, MONEY),
    ) == (True, False)
    assert [ExpertPlayer().answer(each, DOUBLED) for each in (EVEN, AHEAD.flipped())] == [
        "take",
        "pass",
    ]


def test_it_plays_a_match_game_to_its_end():
    winner, _ = play_out(Game.start("nackgammon", Match(3)), Opponent.EXPERT, 1, by_heuristic)
    assert winner is not None


def test_a_game_with_no_cube_is_advised_as_cubeless():
    """At the end of a race, with no cube and no gammon, the cost is twice the chance lost."""
    turn = Turn(Position.parse("6 5 2 | 22 21 20 19"), Roll(2, 1))
    best, *others = coach.ranked(turn, replace(MONEY, has_cube=False))
    assert others
    for each in others:
        assert each.cost == pytest.approx(2 * (best.chance - each.chance), abs=0.002)
    best, *others = coach.ranked(turn, MONEY)
    assert others[-1].cost != pytest.approx(2 * (best.chance - others[-1].chance), abs=0.002)
