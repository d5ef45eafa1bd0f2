"""Each control does what it says, whatever came just before it."""

import pytest

from tests.web.page import Page
from tutorial.course import course

pytestmark = pytest.mark.django_db

START = "24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2"
TWO_ON_THE_BAR = {"position": "bar:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2", "roll": "6-3"}


def first_lesson_of_kind(kind, answers=2):
    return next(
        (f"/en/learn/{key}/", screen.exercise.solution.split())
        for key, screen in course().screens.items()
        if screen.exercise.kind == kind and len(screen.exercise.solution.split()) >= answers
    )


def steps_of(page):
    return page.find(r'id="step-form".*?name="steps" value="(.*?)"')[0].split()


@pytest.mark.parametrize("kind", ["points", "setup"])
def test_undo_after_a_wrong_answer_takes_back_only_the_wrong_pick(client, kind):
    address, right = first_lesson_of_kind(kind)
    wrong = next(point for point in ("9", "10", "21") if point not in right)
    page = Page(client, address).tap(right[0]).tap(wrong).press("done")
    assert page.data("verdict") == "wrong"
    assert steps_of(page.press("undo")) == right[:1]
    assert steps_of(page.press("undo")) == []


@pytest.mark.parametrize("kind", ["points", "setup"])
def test_the_rest_of_the_points_can_be_typed_after_the_first(client, kind):
    address, right = first_lesson_of_kind(kind)
    page = Page(client, address).press("done", answer=right[0]).press("done")
    assert steps_of(page) == right[:1]
    assert page.press("done", answer=" ".join(right[1:])).data("verdict") == "right"


@pytest.mark.parametrize(
    ("roll", "first", "then"),
    [
        ("6-5", "24/18", "13/8"),
        ("6-5", "24/18", "24/13"),
        ("6-5", "24/18 13/7", "13/8"),
        ("6-6", "24/18 13/7", "24/18 13/7"),
    ],
)
def test_half_a_typed_play_stays_for_the_other_half(client, roll, first, then):
    page = Page(client, "/en/puzzle/", position=START, roll=roll).press("done", play=first)
    shown = page.data("position")
    assert page.press("done").data("position") == shown != START
    assert page.press("done", play=then).data("verdict") == "right"


def test_done_pressed_again_does_not_turn_a_refused_play_into_another(client):
    page = Page(client, "/en/puzzle/", position="bar:2 13 | 1", roll="4-4")
    assert page.press("done", play="bar/21 13/5").press("done").data("rule") == "bar-first"


def test_a_play_in_the_opponent_s_numbers_is_offered_in_one_s_own(client):
    page = Page(client, "/en/puzzle/", position=START, roll="3-1").press("done", play="17/20 19/20")
    assert page.data("rule") == "step"
    assert "Counted from your side, that play is from 8 to 5 and from 6 to 5" in page.words
    assert page.press("renumbered").data("verdict") == "right"
    assert page.data("position").startswith("24:2 13:5 8:2 6:4 5:2")


def test_trying_again_after_a_refused_move_keeps_the_move_before_it(client):
    page = Page(client, "/en/puzzle/", position=START, roll="6-5").tap("24/18").tap("24/19")
    assert steps_of(page.press("try-again")) == ["24/18"]
    assert steps_of(page.press("undo")) == []


def test_nothing_after_a_right_first_try_takes_its_mark_away(client):
    page = Page(client, "/en/round/?kind=set&begun=1&puzzles=4HPwATDgc_ABMA.65")
    page.press("done", play="24/13").press("retry").press("help").press("done", play="24/19")
    page.press("done", play="24/13").follow("onward")
    assert "1 of 1" in page.words


def test_help_before_the_answer_does_cost_the_mark(client):
    page = Page(client, "/en/round/?kind=set&begun=1&puzzles=4HPwATDgc_ABMA.65")
    assert "0 of 1" in page.press("help").press("done", play="24/13").follow("onward").words


def test_in_the_referee_done_judges_the_move_that_was_refused(client):
    page = Page(client, "/en/referee/", **TWO_ON_THE_BAR).tap("25/22").tap("13/7").press("done")
    for each in (page, Page(client, page.value("link"))):
        assert (each.data("verdict"), each.data("rule")) == ("illegal", "bar-first")
        assert "Your play: from the bar to 22 and from 13 to 7." in each.words
    assert page.press("undo").press("done").data("verdict") == "right"
    assert "Your play: from the bar to 22." in page.words


@pytest.mark.parametrize(("roll", "verdict"), [("6-6", "right"), ("6-3", "illegal")])
def test_the_referee_names_a_pass(client, roll, verdict):
    page = Page(client, "/en/referee/", **TWO_ON_THE_BAR | {"roll": roll}).press("done")
    assert page.data("verdict") == verdict
    assert "Your play: you pass without moving." in page.words


@pytest.mark.parametrize(
    ("tool", "step", "expected"),
    [
        ("remove", "-25", "bar res:2 | res:2"),
        ("remove", "25", "res:2 | bar res:2"),
        ("remove", "-26", "bar res:2 | bar res"),
        ("move", "-25/3", "bar res:2 | res:2 3"),
        ("mine", "-25", "bar:2 res:2 | bar res:2"),
    ],
)
def test_the_editor_tells_the_two_sides_on_the_bar_apart(client, tool, step, expected):
    table = {"position": "bar res:2 | bar res:2", "variant": "acey-deucey"}
    assert Page(client, "/en/referee/", **table, edit=tool).tap(step).data("position") == expected


def test_empty_takes_the_checkers_and_nothing_else(client):
    page = Page(client, "/en/referee/", side="dark", roll="6-4", cube="2-mine", edit="move")
    page.follow("empty")
    assert (page.data("position"), page.data("side"), page.data("roll")) == (" | ", "dark", "6-4")
    assert "cube=2-mine" in page.value("link")


@pytest.mark.parametrize(
    ("address", "asks"),
    [
        ("/en/learn/both-dice/do-not-strand/", True),
        ("/en/puzzle/?position=24+|+19&roll=6-4", True),
        ("/en/learn/hitting/find-the-blots/", False),
        ("/en/referee/?position=24+|+19&roll=6-4", False),
    ],
)
def test_only_an_exercise_with_moves_asks_about_them_ahead(client, address, asks):
    (form,) = Page(client, address).find(r'<form id="step-form"[^>]*>')
    assert ("data-asks-ahead" in form) is asks
