import pytest

from tutorial.engine import Action, Cube, Game, Option, OutOfTurnError, Position, Roll, Side, Stakes


def game(board="6:15 | 19:15", variant="standard", **stakes):
    return Game(Position.parse(board, variant), Stakes(on_turn=Side.MINE, **stakes), (variant,))


@pytest.mark.parametrize(
    ("at", "offers"),
    [
        (game(), [1, 2, 3]),
        (game("6:14 | 19:15"), [1]),
        (game(variant="tavla"), [1, 2]),
        (game(variant="plakoto"), [1, 2]),
        (game("6:4 | 19:15", "acey-deucey"), [1, 2, 3, 4]),
        (game(options=frozenset({Option.JACOBY})), [1]),
        (game().act(Side.MINE, Action.DOUBLE), []),
        (Game.start(), []),
    ],
)
def test_a_player_may_resign_any_loss_that_can_still_happen(at, offers):
    assert at.resignations(Side.MINE) == offers


def test_an_accepted_resignation_counts_times_the_cube():
    ended = game(cube=Cube(4, Side.MINE)).resign(Side.THEIRS, 2).reply_to_resignation(True)
    assert (ended.phase, ended.stakes.result, ended.outcome.rule) == ("over", ("mine", 8), "resign")


def test_nothing_else_happens_until_the_answer_and_a_refusal_changes_nothing():
    before = game().rolled(Roll(6, 5))
    offered = before.resign(Side.MINE, 1)
    assert offered.to_act is Side.THEIRS
    for action in (
        lambda: offered.played("6/off 6/1"),
        lambda: offered.act(Side.MINE, Action.DOUBLE),
        lambda: offered.resign(Side.THEIRS, 1),
        lambda: before.reply_to_resignation(True),
        lambda: before.resign(Side.MINE, 4),
    ):
        with pytest.raises(OutOfTurnError):
            action()
    assert offered.reply_to_resignation(False) == before
