import pytest
from hypothesis import given, settings

from tests.strategies import positions
from tutorial.engine import (
    BAR,
    Position,
    Roll,
    Turn,
    hitting_rolls,
    is_take,
    pip_count,
    ways,
    winning_throws_after_last_roll,
)

SHOTS = dict(enumerate([11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3], start=1))
SHOTS |= dict.fromkeys([15, 16, 18, 20, 24], 1)


@settings(max_examples=60)
@given(positions())
def test_a_roll_is_a_shot_if_and_only_if_a_legal_play_of_it_hits(position):
    hits = {r for r in Roll.all() if any(play.hits for play in Turn(position, r).legal_plays())}
    assert hitting_rolls(position) == hits


def test_pip_counts():
    start = Position.start()
    assert pip_count(start) == pip_count(start.flipped()) == 167
    assert pip_count(Position.parse("bar 4:2 | 19")) == 33


@pytest.mark.parametrize("distance", range(1, 25))
def test_shots_with_one_attacker_and_no_blocks(distance):
    position = Position.of({BAR: 1}, {BAR - distance: 1})
    assert ways(hitting_rolls(position)) == SHOTS.get(distance, 0)


@pytest.mark.parametrize(
    ("board", "blot", "shots"),
    [
        ("18 | 14:2 10", None, 4),  # 4-4 and 2-2 stop on the block.
        ("18 | 16:2 12:2 10", None, 3),  # Only 5-3 and 4-4 have an open route.
        ("bar:2 8 | 7", None, 2),  # Only 1-1 and 6-6 go on to hit once both have entered.
        ("13 | 12 7", 12, 11),
        ("13 | 12 7", None, 24),
    ],
)
def test_blocks_and_the_bar_take_shots_away(board, blot, shots):
    assert ways(hitting_rolls(Position.parse(board), blot)) == shots


@pytest.mark.parametrize(
    ("theirs", "wins", "take"), [("23 20", 17, True), ("19", 9, True), ("24 21", 7, False)]
)
def test_one_in_four_is_the_take_point_on_the_last_roll(theirs, wins, take):
    assert winning_throws_after_last_roll(Position.parse(f"1:2 | {theirs}")) == wins
    assert is_take(wins) is take


def test_a_position_in_which_the_viewer_can_miss_is_no_last_roll():
    with pytest.raises(ValueError, match="last-roll"):
        winning_throws_after_last_roll(Position.parse("6 | 19"))
