"""Puzzles with a goal, on boards that are small enough to work out by hand."""

import pytest

from tutorial.engine import NotationError
from tutorial.exercises import Submission
from tutorial.practice.addresses import from_code, from_fields
from tutorial.practice.bank import entries


def puzzle(position, roll, **more):
    return from_fields({"position": position, "roll": roll, **more})


def reply(puzzle, play):
    feedback = puzzle.exercise().attempt(Submission(answer=play)).feedback
    return feedback.tone, feedback.text


@pytest.mark.parametrize(
    ("position", "roll", "goal", "play", "tone", "said"),
    [
        (
            "24 8:2 | 19:2 16",
            "5-3",
            "hit",
            "24/21 21/16",
            "right",
            "must play the 3 first, because point 19",
        ),
        ("24 8:2 | 19:2 16", "5-3", "hit", "8/3 8/5", "legal", "blot is on point 16"),
        ("24 8:2 | 19:2 16", "5-3", "hit", "24/19 19/16", "illegal", "19"),
        ("24 8:2 | 20:2 13", "6-5", "hit", "24/13", "right", "from 24 to 13: 6 + 5 = 11"),
        ("bar 9 | 19:2 3", "6-2", "enter-and-hit", "bar/23 9/3", "right", "enter only with the 2"),
        ("8 2:2 | 24", "5-2", "off-one", "8/3 2/off", "right", "from 8 to 3 brings in the last"),
        ("8 2:2 | 24", "5-2", "off-one", "8/1", "legal", "bears off no checker"),
        ("6 3 | 24", "6-5", "win", "6/off 3/off", "right", "than point 3, the 5 may bear off"),
        ("6 3 | 24", "6-5", "win", "6/1 3/off", "legal", "leaves 1 of your checkers"),
        ("8:3 6:3 | 1:2", "3-1", "point", "8/5 6/5", "right", "makes point 5"),
        ("8:3 6:3 | 1:2", "4-2", "safe", "8/4 6/4", "right", "from 8 to 6 would meet the goal"),
        ("9 8:2 6:3 | 1:2", "2-1", "safe", "9/7 8/7", "legal", "a blot on point 8"),
        (
            "24 6:2 | 20:2 19:2 18:2",
            "6-3",
            "wall",
            "24/15",
            "right",
            "from 21 to 15 jumps the wall",
        ),
    ],
)
def test_the_reply_says_what_the_play_did_and_why(position, roll, goal, play, tone, said):
    found = reply(puzzle(position, roll, goal=goal), play)
    assert found[0] == tone
    assert said in found[1]


def test_a_link_with_no_goal_still_takes_any_legal_play():
    plain = puzzle("24 8:2 | 19:2 16", "5-3")
    assert [reply(plain, play)[0] for play in ("24/16", "8/3 8/5")] == ["right", "right"]


def test_a_goal_lives_in_the_address_and_in_the_code():
    hit = puzzle("24 8:2 | 19:2 16", "5-3", goal="hit")
    assert (hit.fields["goal"], hit.code[-12:]) == ("hit", ".53.goal-hit")
    assert from_code(hit.code) == hit != puzzle("24 8:2 | 19:2 16", "5-3")


def test_a_puzzle_trains_a_rule_only_if_that_is_in_the_way():
    assert puzzle("24 8:2 | 19:2 16", "5-3", goal="hit").exercise().rule == "open-point"
    assert puzzle("24 8:2 | 20:2 16", "5-3", goal="hit").exercise().rule is None


def test_a_best_play_link_holds_only_for_its_own_position_and_roll():
    fields = entries("best-play")[0].puzzle.fields
    assert "advice, not a rule" in from_fields(fields).prompt
    for roll in {"2-1", "6-5", "4-4"} - {fields["roll"]}:
        with pytest.raises(NotationError):
            from_fields(fields | {"roll": roll})


def test_a_checker_that_would_strand_a_number_may_not_move():
    movers = puzzle("24 9 8 | 20:2 18:2 3:2 4:2", "6-4", ask="movers").exercise()
    assert movers.points == {9, 8}
    assert "Point 18 is blocked" in movers.attempt(Submission(answer="24")).feedback.text
    stranding = puzzle("24 8 | 20:2 18:2 4:2 2:2", "6-1", ask="movers").exercise()
    assert stranding.points == {24, 8}
    assert puzzle("24 3 | 18:2", "6-1", ask="movers").exercise().points == {24}
