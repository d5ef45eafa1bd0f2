from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutorial.engine import (
    Action,
    Cube,
    CubeFault,
    IllegalCubeError,
    Match,
    NotationError,
    Option,
    Side,
    Stakes,
    Win,
)
from tutorial.engine.formats.stakes_text import read_cube, read_score, write_cube, write_score

ME, THEM = Side.MINE, Side.THEIRS
DOUBLE, TAKE, PASS, BEAVER, RACCOON, OTTER = Action
MY_TURN = Stakes(on_turn=ME, turns_played=6)
ALL_OPTIONS = replace(MY_TURN, options=frozenset(Option))


def after(stakes, *actions):
    """The players act in turn, the viewer first."""
    for number, action in enumerate(actions):
        stakes = stakes.act(THEM if number % 2 else ME, action)
    return stakes


def in_match(*score, cube=None, turns=6, **flags):
    return Stakes(cube or Cube(), Match(5, *score, **flags), on_turn=ME, turns_played=turns)


def test_the_cube_starts_in_the_middle_showing_64():
    assert (Cube().value, Cube().face, Cube().owner) == (1, 64, None)


def test_an_offer_changes_nothing_until_it_is_taken():
    assert after(MY_TURN, DOUBLE).cube == Cube()
    assert after(MY_TURN, DOUBLE, TAKE).cube == Cube(2, THEM)


def test_a_pass_costs_the_value_before_the_offer():
    assert after(replace(MY_TURN, cube=Cube(4, ME)), DOUBLE, PASS).result == (ME, 4)


def test_a_redouble_hands_the_cube_over_and_there_is_no_ceiling():
    assert after(replace(MY_TURN, cube=Cube(64, ME)), DOUBLE, TAKE).cube == Cube(128, THEM)


def test_a_win_is_multiplied_by_the_cube():
    taken = after(MY_TURN, DOUBLE, TAKE)
    assert [taken.won(THEM, win).result.points for win in Win] == [2, 4, 6]


def test_the_first_turn_is_already_rolled_so_the_second_player_is_first_to_double():
    begun = Stakes().opening_throw(3, 3).opening_throw(5, 2)
    assert (begun.cube, begun.actions(ME), begun.end_turn().actions(THEM)) == (Cube(), [], [DOUBLE])


FAULTS = {
    CubeFault.GAME_OVER: (MY_TURN.won(ME, Win.SINGLE), DOUBLE, "cube-offer"),
    CubeFault.NO_CUBE: (Stakes(on_turn=ME, has_cube=False), DOUBLE, "fresh-first-roll"),
    CubeFault.BEFORE_OPENING_ROLL: (Stakes(), DOUBLE, "cube-offer"),
    CubeFault.NOT_YOUR_TURN: (Stakes(on_turn=THEM), DOUBLE, "cube-offer"),
    CubeFault.ALREADY_ROLLED: (MY_TURN.roll(), DOUBLE, "cube-offer"),
    CubeFault.NOT_YOUR_CUBE: (after(MY_TURN, DOUBLE, TAKE), DOUBLE, "cube-redouble"),
    CubeFault.NO_OFFER: (after(MY_TURN, DOUBLE), TAKE, "cube-take"),
    CubeFault.OFFER_UNANSWERED: (after(MY_TURN, DOUBLE), DOUBLE, "cube-take"),
    CubeFault.CRAWFORD_GAME: (in_match(2, 4, crawford=True), DOUBLE, "crawford"),
    CubeFault.HOLLAND_WAIT: (in_match(3, 4, holland=True, turns=3), DOUBLE, "holland"),
    CubeFault.RAISE_IN_A_MATCH: (in_match(0, 0), BEAVER, "beaver"),
    CubeFault.BEAVER_NOT_AGREED: (Stakes(on_turn=THEM).act(THEM, DOUBLE), BEAVER, "beaver"),
    CubeFault.BEAVER_OUT_OF_TURN: (ALL_OPTIONS, BEAVER, "beaver"),
    CubeFault.RACCOON_NOT_AGREED: (MY_TURN, RACCOON, "raccoon"),
    CubeFault.RACCOON_OUT_OF_TURN: (after(ALL_OPTIONS, DOUBLE, TAKE), RACCOON, "raccoon"),
    CubeFault.OTTER_NOT_AGREED: (MY_TURN, OTTER, "otter"),
    CubeFault.OTTER_OUT_OF_TURN: (after(ALL_OPTIONS, DOUBLE, BEAVER), OTTER, "otter"),
}


@pytest.mark.parametrize("fault", CubeFault, ids=lambda fault: fault.name)
def test_each_illegal_action_names_its_rule(fault):
    stakes, action, rule = FAULTS[fault]
    with pytest.raises(IllegalCubeError) as caught:
        stakes.act(ME, action)
    assert (caught.value.fault, caught.value.rule) == (fault, rule)


def test_a_dead_cube_is_not_offered_but_turning_it_is_legal():
    dead = in_match(3, 0, cube=Cube(2, ME))
    assert (dead.is_dead_for(ME), dead.is_dead_for(THEM), dead.actions(ME)) == (True, False, [])
    assert after(dead, DOUBLE, TAKE).cube == Cube(4, THEM)


def test_crawford_comes_at_one_point_short_and_then_the_cube_returns():
    crawford = Match(5, 3, 2).after(ME, 1)
    later = crawford.after(THEM, 1)
    assert (crawford, later) == (Match(5, 4, 2, crawford=True), Match(5, 4, 3))
    assert Stakes(match=later, on_turn=THEM).actions(THEM) == [DOUBLE]
    assert later.after(THEM, 1) == Match(5, 4, 4)


def test_a_jump_skips_crawford_and_surplus_points_count_for_nothing():
    won = Match(5, 3, 0).after(ME, 4)
    assert (won.winner, won.mine, won.crawford) == (ME, 5, False)


def test_holland_holds_only_after_crawford_and_for_two_rolls_each():
    assert in_match(3, 4, holland=True, turns=4).actions(ME) == [DOUBLE]
    assert in_match(3, 3, holland=True, turns=2).actions(ME) == [DOUBLE]
    assert in_match(3, 4, turns=1).actions(ME) == [DOUBLE]


@pytest.mark.parametrize(
    ("raises", "value", "refuser"),
    [([BEAVER], 4, ME), ([BEAVER, RACCOON], 8, THEM), ([BEAVER, RACCOON, OTTER], 16, ME)],
)
def test_the_taker_keeps_the_cube_through_every_raise(raises, value, refuser):
    assert after(ALL_OPTIONS, DOUBLE, *raises, TAKE).cube == Cube(value, THEM)
    assert after(ALL_OPTIONS, DOUBLE, *raises, PASS).result == (refuser.other, value // 2)


def test_jacoby_holds_while_the_cube_is_in_the_middle_even_after_an_automatic_double():
    tied = Stakes(options=frozenset(Option)).opening_throw(2, 2).opening_throw(6, 6)
    assert (tied.cube, tied.worth(Win.BACKGAMMON)) == (Cube(2), 2)
    assert after(ALL_OPTIONS, DOUBLE, TAKE).worth(Win.BACKGAMMON) == 6


def test_money_options_never_apply_in_a_match():
    with pytest.raises(ValueError, match="never apply in a match"):
        Stakes(match=Match(5), options=frozenset([Option.JACOBY]))


@given(st.integers(1, 11), st.booleans(), st.randoms(use_true_random=False))
def test_a_match_ends_with_at_most_one_crawford_game_in_which_nobody_doubles(
    length, holland, random
):
    stakes, crawford_games = Stakes(match=Match(length, holland=holland)), 0
    while not stakes.match.winner:
        crawford_games += stakes.match.crawford
        stakes = stakes.opening_throw(2, 1)
        for _ in range(random.randint(1, 8)):
            stakes = stakes.end_turn()
            if stakes.actions(stakes.on_turn) and random.random() < 0.2:
                stakes = stakes.act(stakes.on_turn, DOUBLE).act(stakes.on_turn.other, TAKE)
            stakes = stakes.roll()
        assert not stakes.match.crawford or stakes.cube == Cube()
        stakes = stakes.won(random.choice(list(Side)), random.choice(list(Win))).next_game()
    assert crawford_games <= 1
    assert stakes.match.score(stakes.match.winner) == length


def test_the_cube_and_the_score_as_text():
    assert write_cube(read_cube("4-theirs")) == "4-theirs"
    assert read_score("4-2-5-crawford") == Match(5, 4, 2, crawford=True)
    assert write_score(read_score("")) == ""
    for read, text in ((read_cube, "3"), (read_cube, "1-mine"), (read_score, "5-0-5")):
        with pytest.raises(NotationError):
            read(text)
