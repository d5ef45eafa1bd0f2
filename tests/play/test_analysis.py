"""The coach's opinions, against positions whose answers can be counted by hand."""

import os

import pytest

from tutorial.engine import Action, Game, GameRecord, Option, Position, Roll, Side, Stakes, Turn
from tutorial.engine.events import Cubed, Moved, Rolled, Threw
from tutorial.play import analysis, coach
from tutorial.play.differences import FewerOff, MissedHit, MissedPoint, MoreShots, plain_difference

needs_the_coach = pytest.mark.skipif(
    not coach.is_installed() and not os.environ.get("CI"), reason="bgsage has no wheel here"
)
START = str(Position.start())
DOUBLE = Cubed(Side.MINE, Action.DOUBLE)


@pytest.mark.parametrize(
    ("board", "roll", "made", "better", "expected"),
    [
        ("24:2 13:5 | 20 1:2", "4-2", "13/7", "24/20* 13/11", MissedHit((20,))),
        (START, "3-1", "13/10 24/23", "8/5 6/5", MissedPoint(5)),
        # A lone checker 6 points away is hit by 17 rolls.
        ("23:3 18:2 15 9:2 | 8", "5-1", "15/14 23/18", "15/9", MoreShots(17, 0)),
        ("6 2 1 | 24", "2-1", "6/3", "2/off 1/off", FewerOff(0, 2)),
        (START, "6-5", "24/13", "24/18 13/8", None),
        # No opposing checker has the 5 point still to pass.
        ("24:2 8:3 6:3 | 19:2", "3-1", "8/4", "8/5 6/5", None),
    ],
)
def test_a_reason_is_given_only_where_the_boards_show_one(board, roll, made, better, expected):
    turn = Turn(Position.parse(board), Roll.parse(roll))
    made, better = (turn.judge(text) for text in (made, better))
    assert (made.legal, better.legal) == (True, True)
    found = plain_difference(turn.start, made.play, better.play)
    assert (type(found), found) == (type(expected), expected)


def last_roll(board, *events, options=()):
    stakes = Stakes(on_turn=Side.MINE, turns_played=40, options=frozenset(options))
    record = GameRecord(Game(Position.parse(board), stakes, ("standard",)), events)
    return list(analysis.opinions(record))[-1]


def answer(action):
    return Cubed(Side.THEIRS, action)


# The opponent cannot miss next. Of the 36 rolls, 19 win from 5 and 2, 29 from 4 and 1, and 6 from
# 6 and 5.
@needs_the_coach
@pytest.mark.parametrize(
    ("board", "events", "best", "cost"),
    [
        ("5 2 | 24", [Rolled(Roll(2, 1))], "double", 2 / 36),
        ("5 2 | 24", [DOUBLE], "double", 0),
        ("5 2 | 24", [DOUBLE, answer(Action.PASS)], "take", 1 - 4 / 36),
        ("4 1 | 24", [DOUBLE, answer(Action.TAKE)], "pass", 44 / 36 - 1),
        ("6 5 | 24", [DOUBLE], "", 24 / 36),
    ],
)
def test_cube_decisions_cost_what_the_dice_say(board, events, best, cost):
    opinion = last_roll(board, *events)
    assert (opinion.good, opinion.cost) == ([best], pytest.approx(cost, abs=0.02))


@needs_the_coach
def test_a_beaver_and_its_answer_are_judged():
    missed = last_roll("6 5 | 24", DOUBLE, answer(Action.TAKE), options=[Option.BEAVER])
    events = DOUBLE, answer(Action.BEAVER), Cubed(Side.MINE, Action.TAKE)
    taken = last_roll("6 5 | 24", *events, options=[Option.BEAVER])
    assert (missed.good, taken.good) == (["beaver"], ["pass"])
    assert (taken.cost, taken.chance) == pytest.approx((48 / 36 - 1, 6 / 36), abs=0.02)


@needs_the_coach
def test_a_poor_opening_play_is_a_mistake_and_the_usual_one_is_best():
    def opinion(*steps):
        record = GameRecord(Game.start(cube=False), (Threw(3, 1), Moved(steps)))
        return next(analysis.opinions(record))

    poor, usual = opinion((6, 3), (6, 1)), opinion((8, 3), (6, 1))
    assert (poor.grade, usual.grade) == ("mistake", "best")
    assert sorted(poor.good[0].split()) == ["6/5", "8/5"]
    assert poor.chance < 0.5 < poor.best_chance
