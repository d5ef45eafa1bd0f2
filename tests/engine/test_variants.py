"""The other games, one turn at a time. `test_rules.py` has a row for each of their faults."""

import re
from pathlib import Path

import pytest

import tutorial
from tests.engine.test_rules import PINNED, QUARTER, TRAP, turn_of
from tutorial.engine import (
    CHECKER_RULES,
    RESERVE,
    VARIANT_RULES,
    VARIANTS,
    Cause,
    Position,
    PositionError,
    Problem,
    Side,
    pip_count,
)

NACK = "nackgammon; 24:2 23:2 13:4 8:3 6:4 | 19:4 17:3 12:4 2:2 1:2"
FEVGA = "fevga; 24:15 | 12:15"
ACEY = "acey-deucey; res:15 | res:15"
MOTHER = "plakoto; 24 10:13 7 | 15:14 1"

PLAYS = {
    "a pin closes its point": (PINNED, "4-1", ["24/19"]),
    "no bearing off while pinned": ("plakoto; 5p 3:2 | 20:14 5", "3-1", ["3/2"]),
    "only the first checker": (FEVGA, "6-3", ["24/15"]),
    "sixes meet the other start": (FEVGA, "6-6", ["24/18"]),
    "freed in mid-roll": (FEVGA, "5-5", ["24/19 24/9", "24/4"]),
    "a die is lost to the start quarter": (
        "fevga; 24:9 23 22 21 20 1:2 | 18 17 16 15 14 12:10",
        "5-5",
        [],
    ),
    "entering from the reserve": (ACEY, "6-3", ["res/16", "res/22 res/19"]),
    "the bar holds the reserve": ("acey-deucey; bar res:13 10 | res:11 22:2 19:2", "6-3", []),
    "half of a 1-2": ("acey-deucey; res:15 | res:11 23:2 22:2", "2-1", ["res/24"]),
}


@pytest.mark.parametrize(("board", "roll", "expected"), PLAYS.values(), ids=PLAYS)
def test_legal_plays(board, roll, expected):
    assert sorted(map(str, turn_of(board, roll).legal_plays())) == expected


@pytest.mark.parametrize(
    ("board", "roll", "play", "rule"),
    [
        (NACK, "6-5", "24/18 18/13", None),
        (NACK, "6-5", "23/17 17/12", "open-point"),
        (NACK, "4-1", "24/20 24/23", None),
        (NACK, "4-1", "6/2 24/23", "open-point"),
        (NACK, "4-3", "24/20 23/20", None),
        ("tavla; 13:5 6:5 | 5", "2-1", "6/5*/3", None),
        ("tavla; 24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2", "5-5", "13/3(2)", None),
        ("portes; 24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2", "6-6", "24/18(2) 13/7(2)", None),
        ("plakoto; 24:15 | 18 1:14", "6-2", "24/18 24/22", None),
        ("plakoto; 24:15 | 18 1:14", "6-2", "24/18 18/16", None),
        ("plakoto; 20p 3:2 | 20:14", "3-1", "3/off", "plakoto-bear-off"),
        ("plakoto; 20 5p 3:2 | 5:14", "3-1", "3/off", "bear-off-ready"),
        ("plakoto; 8 5p | 5:14", "6-2", "8/off", "plakoto-bear-off"),
        (QUARTER, "5-1", "24/19 19/18", None),
        (QUARTER, "5-1", "24/19 20/19", None),
        (QUARTER, "5-1", "24/19", "must-play"),
        (
            "fevga; 24:9 23 22 21 20 1:2 | 18 17 16 15 14 12:10",
            "5-5",
            "24/19",
            "fevga-start-quarter",
        ),
        (TRAP, "2-1", "18/16 17/16", None),
        (TRAP, "2-1", "17/15", "must-play"),
        ("fevga; 24:2 5:2 4:3 3:4 2:2 1:2 | 6:15", "6-1", "5/4", "fevga-unblock"),
        ("fevga; 17:2 16:2 15:2 14:2 13:2 12:2 5:3 | 18:15", "2-1", "5/3 5/4", None),
        ("fevga; 24:14 15 | 12:14 10", "5-2", "15/10 24/22", "fevga-block"),
        (ACEY, "6-3", "res/19 res/19", "step"),
        ("fevga; 24 | 19 18", "6-5", "24/13", "two-dice"),
        ("acey-deucey; res:15 | res:11 20:2 19:2", "6-5", "res/14", "two-dice"),
        ("acey-deucey; bar res 10 | 19:2", "6-3", "10/4", "bar-first"),
        ("acey-deucey; bar res | 19:2", "6-3", "res/22 bar/19", "enter"),
        ("acey-deucey; bar res | 1", "6-3", "riserva/22 barra/19", None),
        (ACEY, "2-1", "res/24 res/23", None),
        (ACEY, "6-6", "res/off", "acey-bear-off"),
    ],
)
def test_verdicts(board, roll, play, rule):
    assert turn_of(board, roll).judge(play).rule == rule


def test_the_bar_is_written_before_the_reserve():
    play = turn_of("acey-deucey; bar res | 1", "6-3").judge("res/22 bar/19").play
    assert str(play) == "bar/19 res/22"


def test_the_duty_to_unblock_lapses_when_no_full_play_can_open_a_point():
    turn = turn_of("fevga; 24 6:2 5:2 4:2 3:2 2:3 1:3 | 7:15", "6-5")
    assert turn.judge("24/13").legal
    assert (
        turn_of("fevga; 24 6:2 5:2 4:2 3:2 2:3 1:3 | 7:15", "5-4").judge("24/15").rule
        == "fevga-unblock"
    )


def test_a_pin_comes_and_goes_with_the_pinner():
    pinned = turn_of("plakoto; 24:15 | 18 1:14", "6-2").move(24, 18)
    assert str(pinned.position) == "24:14 18 | 18p 1:14"
    assert str(pinned.position.flipped()) == "24:14 7p | 7 1:14"
    assert str(pinned.move(18, 16).position) == "24:14 16 | 18 1:14"
    assert pinned.play.hits == ()


def test_a_checker_enters_from_the_reserve_step_by_step():
    turn = turn_of(ACEY, "6-3")
    assert turn.destinations(RESERVE) == {22, 19, 16}
    assert str(turn.move(RESERVE, 19).position) == "res:14 19 | res:15"


@pytest.mark.parametrize(
    ("board", "roll", "play", "outcome"),
    [
        (MOTHER, "6-1", "7/1 24/23", (Side.MINE, 2, "plakoto-mother")),
        (MOTHER, "6-1", "7/1 10/9", None),
        ("plakoto; 24p 10:13 7 | 24 15:13 1", "6-1", "7/1 10/9", (None, 0, "plakoto-draw")),
        ("plakoto; 24p 10:14 | 24 15:14", "2-1", "10/7", (Side.THEIRS, 2, "plakoto-mother")),
        ("plakoto; 1 | 24:15", "2-1", "1/off", (Side.MINE, 2, "tavli-score")),
        ("tavla; 1 | bar 19:14", "2-1", "1/off", (Side.MINE, 2, "tavla-score")),
        ("portes; 1 | bar 19:14", "2-1", "1/off", (Side.MINE, 2, "tavli-score")),
        ("nackgammon; 1 | bar 19:14", "2-1", "1/off", (Side.MINE, 3, "score-backgammon")),
        ("fevga; 1 | 13:14", "2-1", "1/off", (Side.MINE, 1, "tavli-score")),
        ("acey-deucey; 1 | bar res:2 19:4", "2-1", "1/off", (Side.MINE, 7, "acey-score")),
    ],
)
def test_outcomes(board, roll, play, outcome):
    assert turn_of(board, roll).judge(play).play.result.outcome == outcome


@pytest.mark.parametrize("variant", VARIANTS)
def test_both_sides_start_alike(variant):
    start = Position.start(variant)
    assert start.flipped() == start == Position.parse(str(start), variant)
    assert (start.my_off, start.outcome) == (0, None)
    expected = {"nackgammon": 194, "plakoto": 360, "fevga": 360, "acey-deucey": 375}
    assert pip_count(start) == expected.get(variant, 167)


@pytest.mark.parametrize(
    ("variant", "text", "problem"),
    [
        ("plakoto", "20 | 20", Problem.NOT_A_PIN),
        ("plakoto", "20p | 19", Problem.NOT_A_PIN),
        ("plakoto", "20p | 20p", Problem.NOT_A_PIN),
        ("plakoto", "20p:2 | 20", Problem.NOT_A_PIN),
        ("plakoto", "bar | 20", Problem.NOT_IN_VARIANT),
        ("fevga", "20 | 20", Problem.SHARED_POINT),
        ("fevga", "20 | res", Problem.NOT_IN_VARIANT),
        ("acey-deucey", "20p | 20", Problem.NOT_IN_VARIANT),
        ("tavli", "20 | 19", Problem.UNKNOWN_VARIANT),
    ],
)
def test_a_position_must_fit_its_game(variant, text, problem):
    with pytest.raises(PositionError) as caught:
        Position.parse(text, variant)
    assert caught.value.problem is problem


def test_every_rule_that_checkers_can_break_belongs_to_a_game():
    assert {cause.rule for cause in Cause} == {*CHECKER_RULES, *VARIANT_RULES}


def test_no_code_tests_the_name_of_a_variant():
    names = "|".join(VARIANTS)
    comparison = re.compile(rf"""(==|!=| in \(|case) *["']({names})["']""")
    root = Path(tutorial.__file__).parent
    assert [path for path in root.rglob("*.py") if comparison.search(path.read_text())] == []


def test_a_game_that_overrides_one_method_lists_only_plays_that_it_accepts(monkeypatch):
    class NoHitting(type(VARIANTS["tavla"])):
        name = "no-hitting"

        def is_blocked(self, position, point):
            return position.theirs[point] > 0

    monkeypatch.setitem(VARIANTS, NoHitting.name, NoHitting())
    turn = turn_of("no-hitting; 13 | 7", "6-2")
    assert [str(play) for play in turn.legal_plays()] == ["13/5"]
    assert not turn.judge("13/7/5").legal
    assert not NoHitting.has_expert
