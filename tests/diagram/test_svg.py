from collections import Counter
from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given

from tests.strategies import turns
from tutorial.diagram import Arrow, Labels, Motion, Pace, Scene, to_svg
from tutorial.diagram.arrows import arrow, ends
from tutorial.diagram.geometry import DIE_SIZE, WIDTH, Layout
from tutorial.diagram.marks import counting
from tutorial.diagram.motion import tracks
from tutorial.engine import BAR, OFF, RESERVE, Leg, Position, Roll

LABELS = Labels('a "board" <b>', "You & me", "Them", "Tray")


def drawn(scene, classes):
    root = ElementTree.fromstring(to_svg(scene, LABELS))
    return [each for each in root.iter() if each.get("class") == classes]


def checkers(scene, colour):
    """How many are drawn on each place."""
    root = ElementTree.fromstring(to_svg(scene, LABELS))
    found = root.iterfind(".//*[@data-checker]")
    return Counter(int(each.get("data-checker")) for each in found if colour in each.get("class"))


def test_a_board_carries_its_position_and_escapes_its_words():
    (board,) = drawn(Scene(Position.start(), Roll(4, 6)), "board")
    assert board.get("data-position") == str(Position.start())
    assert (board.get("data-roll"), board.get("data-variant")) == ("6-4", "standard")
    assert board.get("aria-label") == LABELS.description


def test_used_dice_become_outlines():
    scene = Scene(Position.start(), Roll(3, 3), dice_left=(3,))
    assert (len(drawn(scene, "die light used")), len(drawn(scene, "die light"))) == (3, 1)


def test_a_tall_stack_shows_its_count():
    assert [text.text for text in drawn(Scene(Position.parse("6:9 5:5 |")), "count light")] == ["9"]


def test_the_home_board_can_be_on_either_side():
    assert Layout().column(1) > WIDTH / 2 > Layout(home_left=True).column(1)
    assert Layout().column(1) == Layout().column(24)


@pytest.mark.parametrize("home_left", [False, True])
def test_targets_are_large_and_do_not_overlap(home_left):
    cells = [Layout(home_left, has_reserve=True).cell(place) for place in range(OFF, RESERVE + 1)]
    assert all(min(cell.width, cell.height) >= 24 for cell in cells)
    for a, b in combinations(cells, 2):
        apart_x = a.x + a.width <= b.x or b.x + b.width <= a.x
        assert apart_x or a.y + a.height <= b.y or b.y + b.height <= a.y


def test_a_hit_blot_flies_to_the_bar_after_the_hitter_lands():
    layout = Layout()
    hitter, blot = tracks(Motion.of(Position.parse("8 | 5"), [(8, 5)], Pace.ARRIVE), layout)
    on_5 = layout.checker(5, 0, 1)
    assert hitter.path == [layout.checker(8, 0, 1), on_5, on_5]
    assert blot.path == [on_5, on_5, layout.checker(BAR, 0, 1, mine=False)]


@pytest.mark.parametrize(
    ("variant", "board", "leg", "mine", "passed"),
    [
        ("standard", "14 |", (14, 10), True, [13, 12, 11]),
        ("standard", "bar |", (BAR, 22), True, [24, 23]),
        ("standard", "3 |", (3, OFF), True, [2, 1]),
        ("standard", "| bar", (BAR, 3), False, [1, 2]),
        ("fevga", "| 2", (2, 22), False, [1, 24, 23]),
    ],
)
def test_a_checker_hops_over_each_point_of_its_own_way_round(variant, board, leg, mine, passed):
    (track,) = tracks(Motion.of(Position.parse(board, variant), [leg], Pace.ARRIVE, mine), Layout())
    assert track.flights[0][1:-1] == tuple(Layout().checker(point, 0, 1) for point in passed)


@given(turns)
def test_animation_neither_adds_nor_loses_a_checker(turn):
    for play in turn.legal_plays()[:3]:
        legs = [(step.origin, step.target) for step in play.steps]
        motion = Motion.of(turn.start, legs, Pace.ARRIVE)
        for scene in (
            Scene(play.result, motion=motion),
            Scene(turn.start, motion=motion.backwards(play.result)),
            Scene(
                turn.start,
                arrows=tuple(Arrow(*leg) for leg in legs),
                motion=replace(motion, pace=Pace.DEMO),
            ),
        ):
            assert checkers(scene, "light") == Counter(dict(enumerate(scene.position.mine)))
            assert checkers(scene, "dark") == Counter(dict(enumerate(scene.position.theirs)))


def test_a_pinned_checker_lies_under_its_pinners_with_a_padlock():
    scene = Scene(Position.parse("20p 7:2 | 20:5 7p", "plakoto"))
    feet = {Layout().checker(point, 0, 1) for point in (20, 7)}
    holes = {(float(hole.get("cx")), float(hole.get("cy"))) for hole in drawn(scene, "keyhole")}
    assert {(x, round(y - 2.4, 1)) for x, y in holes} == {(x, round(y, 1)) for x, y in feet}
    assert [text.text for text in drawn(scene, "count dark")] == ["5"]


def test_each_reserve_shows_its_count():
    captions = drawn(Scene(Position.parse("res:13 22:2 | res:15", "acey-deucey")), "caption end")
    assert [text.text for text in captions] == ["13", "Tray", "15", "Tray"]


def test_fevga_has_two_directions_and_trays_in_opposite_corners():
    scene = Scene(Position.start("fevga"))
    mine, theirs = (float(tray.get("x")) for tray in drawn(scene, "lining") if tray.get("x"))
    assert (len(drawn(scene, "direction")), mine > WIDTH / 2 > theirs) == (2, True)


@pytest.mark.parametrize("home_left", [False, True])
def test_the_commonest_mistake_is_drawn_without_covering_the_dice(home_left):
    """From 24 to the opponent's five checkers on 19, which reach as far as the dice."""
    scene = Scene(Position.start(), Roll(6, 5), home_left=home_left)
    layout = scene.layout
    (span,) = ends(scene.position, [Arrow(24, 19, refused=True)], layout)
    shaft = arrow(*span, "arrow", 3).children[-1]
    _, *numbers = counting(scene, Leg(24, 19), layout)
    marks = [(spot, 0) for spot in shaft.flattened()] + [(each.spot, 9) for each in numbers]
    assert len(numbers) == 5
    for (x, y), radius in marks:
        for die_x, die_y in layout.dice(2):
            assert max(abs(x - die_x), abs(y - die_y)) > DIE_SIZE / 2 + radius
