"""Typed plays whose reading depends on the dice, and lines copied from other programs."""

import pytest

from tests.engine.test_rules import START, turn_of
from tutorial.engine import NotationError, read_play, written


@pytest.mark.parametrize(
    ("roll", "typed", "legs"),
    [
        ("6-5", "6-5 24/13", "24/13"),
        ("6-5", "56 24/18/13", "24/18 18/13"),
        ("6-5", "(6-5) 24 to 13", "24/13"),
        ("6-5", "6,5 24/13", "24/13"),
        ("6-5", "6 5 24/13", "24/13"),
        ("6-5", "6–5 24-13", "24/13"),
        ("6-5", "6/5 24/13", "24/13"),
        ("6-3", "6 e 3: 24 para 18", "24/18"),
        ("6-3", "You rolled 6 and 3. Move from 24 to 18", "24/18"),
        ("6-3", '"6-3 24/18"', "24/18"),
        ("6-3", "6-3 - 24/18", "24/18"),
        ("6-5", "6-5 -> 24/13", "24/13"),
        ("3-1", "11) 31: 25/22 13/12   31: 13/10 10/9", "13/10 10/9"),
        ("4-2", "1) 42: 8/4 6/4   Losses 3 point", "8/4 6/4"),
        ("3-3", "2x 8/5 2x 6/3", "8/5 8/5 6/3 6/3"),
        ("3-3", "8/5 2x 6/3 2x", "8/5 8/5 6/3 6/3"),
        ("3-3", "duas vezes 8/5 duas vezes 6/3", "8/5 8/5 6/3 6/3"),
        ("3-1", "casa 8 casa 5", "8/5"),
        ("6-5", "6-5 pass", ""),
        ("6-5", "65 pass", ""),
        ("6-5", "6-5", "6/5"),
        ("6-3", "6-3 24/18", "24/18"),
        ("6-3", "6-3 24-18", "6/3 24/18"),
        ("6-3", "6/3 24/18", "6/3 24/18"),
        ("6-3", "6-3 24-15", "24/15"),
        ("6-3", "6-3: 6-3 24/18", "6/3 24/18"),
        ("6-2", "6-3 24/18", "6/3 24/18"),
        ("2-1", "21 13/11 6/5", "13/11 6/5"),
        ("2-1", "21 13 11 6 5", "13/11 6/5"),
        ("2-1", "21 19 6 5", "21/19 6/5"),
        ("2-1", "21 to 19 to 18", "21/19 19/18"),
        ("3-1", "13 10 6/5", "13/10 6/5"),
        ("1-1", "11 6/5(2) 8/7(2)", "6/5 6/5 8/7 8/7"),
        ("3-1", "  2. 4-ply       8/5 6/5      eq:-0.012 (-0.179)", "8/5 6/5"),
        ("3-1", "*  1. Cubeful 0-ply  8/5 6/5   MWC:  52.10%", "8/5 6/5"),
        ("3-1", "3. Rollout¹ 24/23 13/10 eq:+0,003 Player: 49,8% (G:13,1%)", "24/23 13/10"),
        ("3-1", "XG Roller++ 8/5 6/5", "8/5 6/5"),
        ("3-1", "8/5 6/5 (−0.021)", "8/5 6/5"),
        ("3-1", "13-10,6-5", "13/10 6/5"),
        ("3-1", " 12) 64: 24/18 13/9             31: 8/5 6/5", "8/5 6/5"),
        ("6-4", " 12) 64: 24/18 13/9             31: 8/5 6/5", "24/18 13/9"),
        ("6-4", "  7) 64: 24/14                   Doubles => 2", "24/14"),
        ("3-1", "\u200e8/5\u2069\xa0\u202a6/\u00ad5\u2060\ufe0f", "8/5 6/5"),
        ("3-1", "1\u200b3/10 “6/5”?", "13/10 6/5"),
        ("3-3", "due volte da 13 a 10 e da 8 a 5 due volte", "13/10 13/10 8/5 8/5"),
        ("3-3", "da 8 a 5 e tre volte da 13 a 10", "8/5 13/10 13/10 13/10"),
        ("3-3", "3 off the board twice and 6 to 3, twice", "3/off 3/off 6/3 6/3"),
    ],
)
def test_a_turn_reads_what_was_meant(roll, typed, legs):
    assert written(turn_of(START, roll).read(typed)) == legs


@pytest.mark.parametrize(
    "typed", ["1) 64: 24/18 13/9   31: 8/5 6/5", "8 and 6 to 5", "2 de 8 para 5", "5) Takes"]
)
def test_what_could_mean_several_things_is_not_guessed_at(typed):
    with pytest.raises(NotationError):
        turn_of(START, "5-2").read(typed)


def test_a_common_mistake_in_bearing_off_is_not_taken_for_a_roll_and_a_legal_play():
    turn = turn_of("3 2 | 24", "2-1")
    assert turn.judge("2/1 3/off").rule == "bear-off-exact"
    assert turn.judge("2-1 3/off").legal


def test_legs_that_begin_like_the_roll_are_written_so_as_to_read_back():
    turn, legs = turn_of(START, "6-3"), read_play("6/3 24/18 13/10")
    assert turn.write(legs) == "6-3: 6/3 24/18 13/10"
    assert turn.read(turn.write(legs)) == legs
    assert turn.write(legs[:2]) == "6/3 24/18"


@pytest.mark.parametrize(
    ("board", "roll", "typed", "meant"),
    [
        (START, "3-1", "17/20 19/20", "8/5 6/5"),
        (START, "6-5", "1/12", "24/13"),
        ("bar 13 | 1", "5-3", "bar/3 12/17", "bar/22 13/8"),
        ("bar 13 | 1", "5-3", "0/3 12/17", "bar/22 13/8"),
        ("6 5 | 24", "6-5", "19/25 20/off", "6/off 5/off"),
        ("fevga; 24:15 | 12:15", "6-3", "12/3", "24/15"),
        (START, "3-1", "17/20", None),
        (START, "5-2", "1/6 12/14", None),
    ],
)
def test_a_play_in_the_opponent_s_numbers_is_refused_and_recognised(board, roll, typed, meant):
    verdict = turn_of(board, roll).judge(typed)
    assert not verdict.legal
    assert (verdict.renumbered and str(verdict.renumbered)) == meant
