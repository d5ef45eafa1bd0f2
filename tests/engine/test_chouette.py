import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutorial.engine import Chouette, IllegalCubeError, Side, Win

TABLE = Chouette("A", ("B", "C", "D"))


def test_the_box_wins_undoubled():
    points, following = TABLE.game().settle(box_wins=True)
    assert points == {"A": 3, "B": -1, "C": -1, "D": -1}
    assert following == Chouette("A", ("C", "D", "B"))


def test_one_passes_and_the_team_wins_a_gammon():
    points, following = TABLE.game().box_doubles(["C"]).settle(False, Win.GAMMON)
    assert points == {"A": -7, "B": 4, "C": -1, "D": 4}
    assert following == Chouette("B", ("C", "D", "A"))


def test_the_captain_passes_and_the_next_in_line_plays_on():
    game = TABLE.game().box_doubles(["B"])
    points, following = game.settle(box_wins=False)
    assert (game.captain, points) == ("C", {"A": -3, "B": -1, "C": 2, "D": 2})
    assert following == Chouette("A", ("C", "D", "B"))


def test_each_cube_has_its_own_owner():
    game = TABLE.game().member_doubles("B")
    with pytest.raises(IllegalCubeError) as caught:
        game.member_doubles("B")
    assert caught.value.rule == "cube-redouble"
    assert game.box_doubles().settle(box_wins=True).points == {"A": 8, "B": -4, "C": -2, "D": -2}


def test_dice_rank_the_players_and_newcomers_queue_last():
    table = Chouette.ranked({"A": 2, "B": 6, "C": 4})
    assert table.joined_by("D").left_by("B") == Chouette("C", ("A", "D"))
    with pytest.raises(ValueError, match="three or more"):
        table.left_by("A")


@given(st.integers(3, 7), st.randoms(use_true_random=False))
def test_a_chouette_sums_to_zero_and_keeps_its_players(size, random):
    players = list("ABCDEFG"[:size])
    game = Chouette(players[0], tuple(players[1:])).game()
    for _ in range(random.randint(0, 5)):
        side = random.choice(list(Side))
        able = [member for member, cube in game.cubes.items() if cube.is_open_to(side)]
        if able and side is Side.MINE:
            game = game.box_doubles([member for member in able if random.random() < 0.3])
        elif able:
            game = game.member_doubles(random.choice(able), box_takes=random.random() < 0.7)
    points, following = game.settle(random.random() < 0.5, random.choice(list(Win)))
    assert sum(points.values()) == 0
    assert sorted(points) == sorted([following.box, *following.queue]) == players
