"""Show me why, after a yes to a use of the cube that is not allowed."""
# ruff: noqa: E501 (whole sentences are easier to read on one line)

from dataclasses import replace

import pytest

from tests.web.page import Page
from tutorial.engine import Action, Cube, CubeFault, Match, Option, Roll, Side, Stakes
from tutorial.exercises.cube_reasoning import cube_reasons

MY_TURN, THEIR_TURN = Stakes(on_turn=Side.MINE), Stakes(on_turn=Side.THEIRS)
DOUBLED = THEIR_TURN.act(Side.THEIRS, Action.DOUBLE)
AGREED = frozenset({Option.BEAVER, Option.RACCOON, Option.OTTER})
HOLLAND = replace(MY_TURN, match=Match(5, 3, 4, holland=True))
TAKE_OR_PASS = "You can take and play on for 2 points, or pass and lose 1 point."
ROLL = "Roll the dice and play, without doubling."
DOUBLE_OR_ROLL = "You can double, or roll the dice and play."
# fmt: off
#: The stakes and the action, then words from the steps that look, and the whole last step.
CASES = [
    (MY_TURN.won(Side.MINE, 1), "double", "The game is over", "Nothing more can happen in this game."),
    (replace(MY_TURN, has_cube=False), "double", "played without the cube", ROLL),
    (Stakes(), "double", "It is nobody’s turn", "Each of you rolls one die, and whoever has the higher number starts."),
    (THEIR_TURN, "double", "Your opponent is playing now", "Wait until your opponent has played."),
    (MY_TURN.roll(), "double", "You rolled 5 and 2.", "Play the numbers you rolled, without doubling."),
    (replace(MY_TURN, cube=Cube(4, Side.THEIRS)), "double", "comes to your side, showing 8.", ROLL),
    (MY_TURN, "take", "nothing to answer", DOUBLE_OR_ROLL),
    (MY_TURN.act(Side.MINE, Action.DOUBLE), "double", "must be taken or passed", "Wait for your opponent’s answer."),
    (replace(THEIR_TURN, cube=Cube(2, Side.THEIRS)).act(Side.THEIRS, Action.DOUBLE), "double", "must be taken or passed", "You can take and play on for 4 points, or pass and lose 2 points."),
    (replace(MY_TURN, match=Match(5, 2, 4, crawford=True)), "double", "has 4. Your opponent needs only one more point.", ROLL),
    (replace(MY_TURN, match=Match(5, 4, 2, crawford=True)), "double", "has 2. You need only one more point.", ROLL),
    (replace(HOLLAND, turns_played=1), "double", "only your first turn", ROLL),
    (replace(HOLLAND, turns_played=2), "double", "only your second turn", ROLL),
    (replace(HOLLAND, turns_played=3), "double", "only your second turn", ROLL),
    (replace(DOUBLED, match=Match(7, 1, 2)), "beaver", "Match to 7: you have 1", TAKE_OR_PASS),
    (DOUBLED, "beaver", "Beavers are allowed only if agreed", TAKE_OR_PASS),
    (DOUBLED, "raccoon", "Raccoons are allowed only if agreed", TAKE_OR_PASS),
    (DOUBLED, "otter", "Otters are allowed only if agreed", TAKE_OR_PASS),
    (replace(MY_TURN, options=AGREED), "beaver", "right after your opponent doubles", DOUBLE_OR_ROLL),
    (replace(DOUBLED, options=AGREED), "raccoon", "beavers your double", TAKE_OR_PASS),
    (replace(DOUBLED, options=AGREED), "otter", "right after your opponent raccoons", TAKE_OR_PASS),
]
# fmt: on


def test_the_cases_cover_every_fault():
    assert {stakes.fault(Side.MINE, Action(act)) for stakes, act, *_ in CASES} == set(CubeFault)


@pytest.mark.parametrize(("stakes", "action", "seen", "way_on"), CASES)
def test_the_steps_look_at_the_cause_and_then_say_how_to_go_on(stakes, action, seen, way_on):
    fault = stakes.fault(Side.MINE, Action(action))
    *looking, last = cube_reasons(stakes, Roll(5, 2) if stakes.rolled else None, fault)
    assert len(looking) in (1, 2)
    assert seen in " ".join(step.caption for step in looking)
    assert looking[0].evidence.cube
    assert (last.caption, last.stakes, last.evidence) == (way_on, stakes, None)


@pytest.mark.django_db
def test_a_late_double_is_rewound_to_before_the_roll_and_counts_as_help(client):
    page = Page(client, "/en/learn/cube/after-the-roll/", answer="yes")
    roll = page.data("roll")
    assert roll
    assert page.press("why").find('data-evidence="(cube|die)"')
    assert page.form("why")[2]["helped"] == "1"
    assert "Before the roll" in page.press("why").text
    assert not page.find(f'data-roll="{roll}"')
    assert page.press("why").data("roll") == roll
