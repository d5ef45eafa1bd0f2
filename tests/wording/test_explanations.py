import re

import pytest
from hypothesis import given, settings

from tests.engine.test_rules import FAULTS, turn_of
from tests.strategies import turns_with_attempts
from tutorial.engine import AmbiguousPlayError, Cause, CubeFault, NotationError, Problem
from tutorial.wording import words
from tutorial.wording.cube_words import explain_cube
from tutorial.wording.explanations import explain
from tutorial.wording.unreadable import unreadable


def sentence(board, roll, play):
    return explain(turn_of(board, roll).judge(play).fault)


def test_every_cause_has_a_sentence_of_its_own(language):
    sentences = {sentence(*FAULTS[cause][:3]) for cause in Cause}
    assert len(sentences) == len(Cause)
    assert not [text for text in sentences if re.search(r"%|None|\d/\d", text)]


@pytest.mark.parametrize(
    ("board", "roll", "play", "start"),
    [
        ("24 8 1:13 | 18:2 14:2", "6-4", "8/4", "After moving from 8 to 4, you cannot play the 6"),
        ("bar 13 | 19:2 16:2 7:2", "6-3", "bar/19", "With the 6 you would enter on point 19, but"),
        ("bar:2 13 | 1", "6-3", "13/4", "You have two checkers on the bar. Both"),
        ("13:4 | 1", "3-3", "13/10(3)", "Your turn is not over: you can play the 3 once more."),
        ("13:4 | 1", "3-3", "13/10", "Your turn is not over: you can play the 3 three more times"),
        ("13 | 4:2", "3-3", "13/10", "Your turn is not over: you can play the 3 once more."),
        ("13 | 1", "6-3", "13/12", "From 13 to 12 is 1 point, but your dice show 6 and 3."),
        ("9 7 4 | 24", "4-1", "4/off", "You cannot bear off yet: you still have checkers on"),
        ("24 | 19:2 18:2", "6-5", "24/13", "Each die is a move of its own"),
    ],
)  # fmt: skip
def test_sentences_hold_this_position_s_numbers(board, roll, play, start):
    assert sentence(board, roll, play).startswith(start)


@pytest.mark.parametrize(
    ("board", "ending"),
    [
        ("24 8 1:13 | 18:2 14:2", "the 6: point 18 is blocked."),
        ("24 23 8 1:12 | 18:2 17:2 14:2 13:2", "the 6: points 18 and 17 are blocked."),
        ("24 23 22 8 1:11 | 18:2 17:2 16:2 14:2 13:2 12:2", "the 6."),
    ],
)
def test_a_stranded_die_s_sentence_names_one_or_two_blocked_points(board, ending):
    start = f"After moving from 8 to 4, you cannot play {ending} There is a way"
    assert sentence(board, "6-4", "8/4").startswith(start)


@settings(max_examples=600)
@given(turns_with_attempts())
def test_no_sentence_has_a_gap_or_an_impossible_point(case):
    turn, text = case
    try:
        fault = turn.judge(text).fault
    except AmbiguousPlayError:
        return
    if fault:
        assert not re.search(r"%|None|-\d|\b0\b|\b2[5-9]\b", explain(fault))


def test_every_illegal_cube_action_has_a_sentence_of_its_own(language):
    assert len({explain_cube(fault) for fault in CubeFault}) == len(CubeFault)


def test_every_unreadable_text_is_quoted(language):
    for problem in Problem:
        assert "xyz" in unreadable(NotationError(problem, "xyz"))


def test_lists_follow_the_language(language):
    assert words.listed([9, 8, 7]) == ("9, 8 and 7" if language == "en" else "9, 8 e 7")
