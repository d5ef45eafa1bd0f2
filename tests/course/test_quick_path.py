"""What the quick path holds, and in what order."""

from django.utils.html import strip_tags

from tutorial.course import Demonstration, course
from tutorial.diagram import Numbers
from tutorial.engine import BAR, OFF, Side
from tutorial.exercises import Input
from tutorial.play.coached import TURNS

ROUTE, EXERCISES = course().route(quick=True), course().path(quick=True)


def texts(stage):
    if isinstance(stage, Demonstration):
        return [frame.caption for frame in stage.frames]
    return [strip_tags(stage.teaching[0].html), stage.exercise.prompt, stage.exercise.why]


def test_it_opens_with_a_whole_game():
    frames = ROUTE[0].frames
    moves = [move for frame in frames if not frame.is_hurried for move in frame.moves]
    assert {frame.route for frame in frames} == {Side.MINE, Side.THEIRS, None}
    assert [frame.refusal.fault.rule for frame in frames if frame.refusal] == ["open-point"]
    assert any(move.hits for move in moves)
    assert any(move.leg.origin == BAR for move in moves)
    assert any(move.leg.target == OFF for move in moves)
    assert frames[-1].position.my_off == 15


def test_the_second_screen_has_a_checker_to_move_and_none_needs_the_keypad():
    assert ROUTE[1].exercise.input is Input.MOVES
    assert Input.NUMBER not in {screen.exercise.input for screen in EXERCISES}


def test_it_teaches_pairs_and_bare_boards_but_not_gammons():
    said = " ".join(text for stage in ROUTE for text in texts(stage))
    assert "safer in pairs" in said
    assert "gammon" not in said
    assert sum(screen.view.numbers is Numbers.NONE for screen in EXERCISES) >= 2


def test_it_takes_about_a_quarter_of_an_hour():
    """An estimate, not a timing: reading at 200 words a minute, and 20 seconds for a turn."""
    words = sum(len(text.split()) for stage in ROUTE for text in texts(stage))
    assert 13 <= words / 200 + (len(EXERCISES) + TURNS) * 20 / 60 <= 17
