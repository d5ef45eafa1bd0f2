"""Whole games: the start, acey-deucey's bonus, the score and the next game."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tutorial.engine import (
    VARIANTS,
    Action,
    Game,
    IllegalCubeError,
    IllegalMoveError,
    Match,
    OutOfTurnError,
    Phase,
    Position,
    Roll,
    Side,
)

MINE, THEIRS = Side


def on_board(game, text):
    return replace(game, position=Position.parse(text, game.position.variant))


def won_by_me(game, opponent="19:14"):
    if game.phase is Phase.OPENING:
        game = game.opening_throw(2, 1)
    game = replace(game, stakes=replace(game.stakes, on_turn=MINE), roll=Roll(2, 1))
    return on_board(game, f"1 | {opponent}").played("1/off")


def test_in_backgammon_the_starter_plays_the_two_single_dice():
    tied = Game.start().opening_throw(3, 3)
    assert (tied.phase, tied.to_act) == (Phase.OPENING, None)
    game = tied.opening_throw(2, 5)
    assert (game.phase, game.to_act, game.roll) == (Phase.MOVE, THEIRS, Roll(5, 2))
    assert str(game.played("13/8 13/11").position).endswith("19:5 17:4 14 12:3 1:2")


@pytest.mark.parametrize("variant", ["tavla", "tavli", "plakoto", "fevga", "acey-deucey"])
def test_elsewhere_the_starter_rolls_afresh_and_there_is_no_cube(variant):
    game = Game.start(variant).opening_throw(5, 2)
    assert (game.phase, game.to_act) == (Phase.ROLL, MINE)
    assert game.rolled(Roll(5, 5)).turn.dice == (5, 5, 5, 5)
    with pytest.raises(IllegalCubeError) as caught:
        game.act(MINE, Action.DOUBLE)
    assert caught.value.rule == "fresh-first-roll"


def test_an_illegal_play_or_a_second_roll_is_refused():
    game = Game.start().opening_throw(5, 2)
    with pytest.raises(IllegalMoveError):
        game.played("13/8")
    with pytest.raises(OutOfTurnError):
        game.rolled(Roll(6, 6))


def test_a_one_two_earns_a_named_double_and_another_roll():
    game = Game.start("acey-deucey").opening_throw(5, 2).rolled(Roll(2, 1)).played("res/24 res/23")
    assert (game.phase, game.to_act) == (Phase.NAME, MINE)
    game = game.named(6).played("res/19(4)")
    assert (game.phase, game.to_act) == (Phase.ROLL, MINE)
    assert game.rolled(Roll(2, 1)).played("res/22").phase is Phase.NAME
    after_doubles = game.rolled(Roll(6, 6)).played("res/19(4)")
    assert (after_doubles.phase, after_doubles.to_act) == (Phase.ROLL, THEIRS)


def test_a_stage_not_played_in_full_ends_the_turn():
    game = Game.start("acey-deucey").opening_throw(5, 2).rolled(Roll(2, 1))
    assert on_board(game, "res:15 | res:11 23:2 22:2").played("res/24").to_act is THEIRS
    named = on_board(game, "res:15 | res:11 19:2 16:2").played("res/22").named(6)
    assert named.played("").to_act is THEIRS


def test_tavli_rotates_and_the_winner_starts():
    game, seen = Game.start("tavli", Match(5)), []
    for _ in range(4):
        seen.append(game.position.variant)
        game = won_by_me(game).next_game()
        assert (game.phase, game.to_act, game.stakes.match.crawford) == (Phase.ROLL, MINE, False)
    assert seen == ["portes", "plakoto", "fevga", "portes"]
    last = won_by_me(game)
    assert last.match_after.winner is MINE
    with pytest.raises(OutOfTurnError):
        last.next_game()


def test_after_a_draw_the_rotation_goes_on_with_a_throw_for_the_start():
    plakoto = won_by_me(Game.start("tavli", Match(5)), "bar 19:14").next_game()
    drawn = on_board(plakoto, "24p 10:13 7 | 24 15:13 1").rolled(Roll(6, 1)).played("7/1 10/9")
    following = drawn.next_game()
    assert (following.position.variant, following.phase) == ("fevga", Phase.OPENING)
    assert following.stakes.match == Match(5, mine=2)


def test_a_passed_double_ends_the_game():
    game = Game.start().opening_throw(3, 1).played("8/5 6/5").act(THEIRS, Action.DOUBLE)
    assert (game.phase, game.to_act) == (Phase.ANSWER, MINE)
    assert game.act(MINE, Action.PASS).outcome == (THEIRS, 1, "cube-pass")


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.slow
def test_random_games_end_with_every_checker_and_a_valid_score(variant):
    random = Random(variant)
    worth = {"acey-deucey": range(1, 16), "standard": (1, 2, 3), "nackgammon": (1, 2, 3)}
    for _ in range(8):
        game, off = Game.start(variant), Counter()
        for _ in range(5000):
            dice = random.randint(1, 6), random.randint(1, 6)
            match game.phase:
                case Phase.OPENING:
                    game = game.opening_throw(*dice)
                case Phase.ROLL:
                    game = game.rolled(Roll(*dice))
                case Phase.NAME:
                    game = game.named(dice[0])
                case Phase.MOVE:
                    play = random.choice(game.turn.legal_plays() or [game.turn.play])
                    off[game.to_act] += sum(step.target == 0 for step in play.steps)
                    game = game.played(str(play))
                case _:
                    break
            position = game.position
            assert (position.my_off, position.their_off) == (off[MINE], off[THEIRS])
            assert Position.parse(str(position), variant) == position
        winner, points, rule = game.outcome
        assert points in (worth.get(variant, (1, 2)) if winner else (0,))
        assert off[winner] == 15 or rule in ("plakoto-mother", "plakoto-draw")
