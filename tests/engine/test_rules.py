"""Rule tables. Every row can be checked on a real board."""

from dataclasses import replace

import pytest

from tutorial.engine import (
    BAR,
    OFF,
    RESERVE,
    AmbiguousPlayError,
    Cause,
    Fault,
    IllegalMoveError,
    Position,
    Roll,
    Rule,
    Turn,
    Win,
    evidence_of,
    win_of,
)

START = "24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2"
STRANDS = "24 8 1:13 | 19:11 18:2 14:2"
PINNED = "plakoto; 24:14 20p | 20 1:14"
QUARTER = "fevga; 24:9 23 22 21 20 10:2 | 16 12:14"
TRAP = "fevga; 18 17:3 16:3 15:3 14:3 13 5 | 19:15"
RESERVES = "acey-deucey; res:15 | res:13 19:2"


def turn_of(board, roll):
    """A board may start with its variant: `fevga; 24:15 | 12:15`."""
    variant, _, text = board.rpartition("; ")
    return Turn(Position.parse(text, variant or "standard"), Roll.parse(roll))


PLAYS = {
    "the only way to use both dice": (STRANDS, "6-4", ["24/20 8/2"]),
    "larger die when either fits": ("24 1:14 | 20:13 13:2", "6-5", ["24/18"]),
    "smaller die when only it fits": ("24 | 18:2 13:2", "6-5", ["24/19"]),
    "one of two enters": ("bar:2 6:13 | 22 19:14", "6-3", ["bar/22*"]),
    "no entry, no move": ("bar 13 | 20:2 19:2", "6-5", []),
    "either order in the bear-off": ("6 4:2 | 19:14 1", "6-1", ["6/off", "6/off 4/3"]),
    "a blocked highest checker": ("5 2 | 19:13 1:2", "4-4", []),
    "large dice bear off from the top": ("4 3 2 | 24", "6-5", ["4/off 3/off"]),
    "doubles cut short": ("24 | 12:2", "4-4", ["24/16"]),
    "a hit on the way is another play": ("13 | 7", "6-2", ["13/5", "13/7*/5"]),
    "the last checker must use both dice": ("5 | 4", "6-1", ["5/4*/off"]),
    "repeats are counted": ("13:2 | 7 1:2", "6-6", ["13/7*(2)"]),
}


@pytest.mark.parametrize(("board", "roll", "expected"), PLAYS.values(), ids=PLAYS)
def test_legal_plays(board, roll, expected):
    assert sorted(map(str, turn_of(board, roll).legal_plays())) == expected


FAULTS = {
    Cause.NO_CHECKER: (START, "3-1", "9/6", "step", (9,)),
    Cause.OPPONENTS_CHECKER: (START, "3-1", "12/9", "step", (12,)),
    Cause.EMPTY_BAR: (START, "3-1", "bar/22", "step", (BAR,)),
    Cause.BACKWARDS: (START, "3-1", "6/9", "step", ()),
    Cause.STANDING_STILL: (START, "3-1", "6/6", "step", ()),
    Cause.WRONG_DISTANCE: (START, "4-2", "13/5", "step", ()),
    Cause.DIE_USED: (START, "3-1", "8/5 13/10", "step", ()),
    Cause.NO_DICE_LEFT: (START, "3-1", "8/5 6/5 6/3", "step", ()),
    Cause.BLOCKED: (START, "5-2", "24/19 13/11", "open-point", (19,)),
    Cause.BOTH_STOPS_BLOCKED: ("24 8 | 19:2 18:2", "6-5", "24/13", "two-dice", (18, 19)),
    Cause.STOP_BLOCKED: (START, "4-4", "24/8", "two-dice", (12,)),
    Cause.ON_THE_BAR: ("bar 13 | 1", "3-1", "13/9", "bar-first", (BAR,)),
    Cause.STILL_ON_THE_BAR: ("bar:2 13 | 1", "3-1", "bar/22 13/12", "bar-first", (BAR,)),
    Cause.STUCK_ON_THE_BAR: ("bar:2 13 | 19:2", "6-3", "bar/22/16", "bar-first", (BAR,)),
    Cause.ENTRY_BLOCKED: ("bar 13 | 19:2", "6-3", "bar/19", "enter", (19,)),
    Cause.ENTRY_WITHOUT_DIE: ("bar 13 | 19:2", "5-3", "bar/3", "enter", ()),
    Cause.PASSED: (START, "3-1", "pass", "must-play", ()),
    Cause.STOPPED_EARLY: (START, "6-5", "24/18", "must-play", ()),
    Cause.STRANDED_DIE: (STRANDS, "6-4", "8/4", "must-play", ()),
    Cause.UNFINISHED_DOUBLES: (START, "3-3", "13/10(3)", "must-play", ()),
    Cause.SMALLER_DIE: ("24 | 13:2", "6-5", "24/19", "larger-die", ()),
    Cause.NOT_ALL_HOME: ("9 7 4 | 24", "4-1", "4/off", "bear-off-ready", (9, 7)),
    Cause.DIE_TOO_SMALL: ("6:2 | 24", "3-1", "6/off", "bear-off-exact", (6,)),
    Cause.HIGHER_CHECKER: ("6:2 2 | 24", "4-3", "6/3 2/off", "bear-off-higher", (6, 3)),
    Cause.HIGHER_CHECKER_BLOCKED: ("5 2 | 1:2", "4-4", "2/off", "bear-off-higher", (5,)),
    Cause.HIGHER_CHECKER_ON_THE_WAY: ("6 5 | 24", "4-3", "5/off", "bear-off-higher", (6,)),
    Cause.EMPTY_RESERVE: ("acey-deucey; 13 | res", "3-1", "res/22", "step", ()),
    Cause.DIE_LEFT_NO_ENDING: (
        "fevga; 24:9 23 22 21 20 10 1 | 18 17 16 15 12:10 4",
        "5-1",
        "10/9",
        "must-play",
        (),
    ),
    Cause.PINNED: (PINNED, "4-1", "20/16", "plakoto-pin", (20,)),
    Cause.CLOSED_BY_PIN: (PINNED, "4-1", "24/20", "plakoto-block", (20,)),
    Cause.CLOSED_BY_TWO: ("plakoto; 24:15 | 20:2 1:13", "4-1", "24/20", "plakoto-block", (20,)),
    Cause.OFF_WHILE_PINNED: ("plakoto; 5p 3:2 | 20:14 5", "3-1", "3/off", "plakoto-bear-off", (5,)),
    Cause.CLOSED_BY_ONE: (QUARTER, "5-1", "21/16", "fevga-block", (16,)),
    Cause.FIRST_NOT_PAST: (
        "fevga; 24:15 | 12:15",
        "6-3",
        "24/18 24/21",
        "fevga-first-checker",
        (18,),
    ),
    Cause.FIRST_ONLY_LEVEL: (
        "fevga; 24:14 12 | 20:15",
        "6-3",
        "24/18",
        "fevga-first-checker",
        (12,),
    ),
    Cause.START_QUARTER_FULL: (
        QUARTER,
        "5-1",
        "24/19 10/9",
        "fevga-start-quarter",
        (24, 23, 22, 21, 20, 19),
    ),
    Cause.STILL_TRAPPED: (TRAP, "2-1", "17/15 17/16", "fevga-unblock", (18, 17, 16, 15, 14, 13)),
    Cause.BETWEEN_BAR_AND_RESERVE: (RESERVES, "6-3", "res/bar", "step", ()),
    Cause.RESERVE_ENTRY_BLOCKED: (RESERVES, "6-3", "res/19", "acey-enter", (19,)),
    Cause.RESERVE_ENTRY_WITHOUT_DIE: (RESERVES, "5-3", "res/3", "acey-enter", ()),
    Cause.RESERVE_BEFORE_BAR: (
        "acey-deucey; bar res:14 | res:15",
        "5-3",
        "res/17",
        "acey-bar",
        (BAR,),
    ),
    Cause.OFF_WITH_RESERVE: (
        "acey-deucey; res 4:14 | res:15",
        "4-3",
        "4/off",
        "acey-bear-off",
        (RESERVE,),
    ),
}


@pytest.mark.parametrize("cause", Cause, ids=lambda cause: cause.name)
def test_each_cause_names_its_rule_and_the_points_to_blame(cause):
    board, roll, play, rule, points = FAULTS[cause]
    verdict = turn_of(board, roll).judge(play)
    assert (verdict.legal, verdict.rule) == (False, rule)
    assert (verdict.fault.cause, verdict.fault.points) == (cause, points)


def test_a_faulty_step_is_judged_with_the_die_it_was_meant_to_use():
    # Taking both dice for 4/off would leave the sound 3/1 to be blamed.
    verdict = turn_of("4 3:2 | 24", "3-2").judge("3/1 4/off")
    assert (verdict.rule, str(verdict.play)) == ("bear-off-exact", "3/1")


def test_a_verdict_holds_the_stranded_die_and_a_play_that_uses_it():
    verdict = turn_of(STRANDS, "6-4").judge("8/4")
    assert (verdict.fault.die, str(verdict.play), str(verdict.proof)) == (6, "8/4", "24/20 8/2")


MEANT = {
    "steps in another order than played": ("bar 13 | 1", "5-3", "13/10 bar/20", "bar/20 13/10"),
    "the short form avoids a hit": ("13 | 7", "6-2", "13/5", "13/5"),
    "unless the only open route hits": ("13 | 11:2 7", "6-2", "13/5", "13/7*/5"),
    "the last checker hits on its way off": ("5 | 4", "6-1", "5/off", "5/4*/off"),
    "both enter before either runs on": ("bar:2 | 1", "4-4", "bar/17(2)", "bar/17(2)"),
    "home and off in one turn": ("7 4:2 | 24", "4-1", "4/off 7/6", "7/6 4/off"),
    "a forced pass": ("bar | 19:2", "6-6", "", ""),
}


@pytest.mark.parametrize(("board", "roll", "typed", "meant"), MEANT.values(), ids=MEANT)
def test_what_a_legal_play_stands_for(board, roll, typed, meant):
    verdict = turn_of(board, roll).judge(typed)
    assert (verdict.legal, verdict.rule, str(verdict.play)) == (True, None, meant)


def test_two_routes_that_hit_different_blots_are_ambiguous():
    with pytest.raises(AmbiguousPlayError) as caught:
        turn_of("13 | 11 7", "6-2").judge("13/5")
    assert sorted(map(str, caught.value.routes)) == ["13/11*/5", "13/7*/5"]


def test_a_turn_is_built_step_by_step():
    turn = turn_of("24 8 | 13:2", "6-5")
    assert turn.destinations(24) == {18, 19}
    moved = turn.move(24, 18)
    assert (moved.dice, turn.dice) == ((5,), (6, 5))
    with pytest.raises(IllegalMoveError) as caught:
        moved.move(18, 13)
    assert caught.value.rule is Rule.OPEN_POINT
    assert moved.move(8, 3).judge().legal


def test_a_step_that_strands_a_die_lands_and_is_judged_at_the_end():
    turn = turn_of(STRANDS, "6-4").move(8, 4)
    assert turn.completions() == []
    assert turn.judge().rule is Rule.MUST_PLAY


def test_undo_puts_a_hit_blot_back():
    turn = turn_of("13 | 7", "6-2")
    hit = turn.move(13, 7)
    assert (str(hit.position), hit.undo()) == ("7 | bar", turn)


def test_moving_with_both_dice_asks_for_the_first_step_when_it_matters():
    assert turn_of("13 | 1", "6-2").move(13, 5).dice == ()
    with pytest.raises(AmbiguousPlayError):
        turn_of("13 | 7", "6-2").move(13, 5)


def test_bearing_off_spends_the_die_that_fits_exactly():
    assert turn_of("3:2 | 24", "6-3").move(3, OFF).dice == (6,)


@pytest.mark.parametrize(
    ("board", "win"),
    [
        ("1 | 19:15", None),
        ("| 19:13 bar", Win.SINGLE),
        ("| 19:14 7", Win.GAMMON),
        ("| 19:14 6", Win.BACKGAMMON),
        ("| 19:14 bar", Win.BACKGAMMON),
    ],
)
def test_scoring(board, win):
    assert win_of(Position.parse(board)) is win


def test_a_stranded_die_s_fault_built_without_its_blocks_is_equal_and_has_evidence():
    turn = turn_of("24 8 1:13 | 18:2 14:2", "6-4")
    built = Fault(Cause.STRANDED_DIE, 8, 4, die=6, dice=(6,), count=2)
    assert turn.judge("8/4").fault == built
    after = replace(turn, steps=turn.play.then(8, 4).steps)
    assert evidence_of(after, built).opposing == (18,)
