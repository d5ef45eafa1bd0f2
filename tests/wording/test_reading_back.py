"""Whatever the site writes in a hint or a verdict, it reads, on a page in any language."""

import pytest
from django.utils import translation

from tutorial.course import course
from tutorial.engine import Position, read_play, written
from tutorial.exercises import NumberExercise, PointsExercise, SetupExercise, Submission
from tutorial.wording import phrases, words
from tutorial.wording.typed_words import vocabulary

TEXTS = {"id": "", "prompt": "", "hint": "", "why": ""}
PLAYS = [
    "8/5 6/5",
    "bar/22 11/8",
    "res/24 res/23",
    "6/off 1/off",
    "24/18 13/7 13/7 13/7",
    "2/off 2/off 4/2 4/2",
    "bar/21 bar/21 8/4 4/off",
    "1/off 1/off 1/off 1/off",
    "13/bar bar/off res/off",
]


@pytest.mark.parametrize("play", PLAYS)
def test_every_sentence_that_gives_a_play(play, language):
    moves = words.moves(read_play(play))
    telling = [each for each in phrases.ALL if "%(move" in each]
    sentences = [each % {"moves": moves, "move": moves} for each in telling]
    sentences.append(f"{phrases.HINT} {sentences[1]} {phrases.HIT % {'point': 5}}")
    translation.activate("it" if language == "pt" else "pt")
    assert {written(read_play(each, vocabulary())) for each in sentences} == {play}


def test_every_sentence_that_gives_a_pass(language):
    for sentence in (phrases.PASS_ON_TRIAL, phrases.PASS_JUDGED, phrases.MUST_PASS):
        assert read_play(str(sentence), vocabulary()) == []


def test_the_last_hint_of_every_lesson_solves_it_when_typed(language):
    for key, screen in course().screens.items():
        exercise = screen.exercise
        if not exercise.choices:
            hint = exercise.attempt(Submission(help=exercise.help_stages)).feedback.text
            assert exercise.attempt(Submission(answer=hint)).is_solved, (key, hint)


@pytest.mark.parametrize(
    "typed",
    [
        *("1-6", "6 – 1", "1 a 6", "1 to 6", "de 1 até 6", "dall’1 al 6", "1..6", "1-3, 4 5 e 6"),
        *("6-5-4-3-2-1", "casa 1 e a casa 2, 3-6", "\u200e1\u2060-６"),
    ],
)
def test_a_range_picks_the_home_board(typed):
    exercise = PointsExercise(position=Position.start(), points=frozenset(range(1, 7)), **TEXTS)
    assert exercise.attempt(Submission(answer=typed)).is_solved


@pytest.mark.parametrize(("typed", "picked"), [("5 e a 7", (5, 7)), ("24-13-8", (24, 13, 8))])
def test_a_list_is_no_range(typed, picked):
    exercise = PointsExercise(position=Position.start(), points=frozenset({1}), **TEXTS)
    assert exercise.attempt(Submission(answer=typed)).picked == picked


@pytest.mark.parametrize(
    ("steps", "typed"),
    [("", "24:2 8 8 8"), ("", "2 on 24, 3 sulla punta 8"), ("24 24", "8:3"), ("24 7", "24:2 8:3")],
)
def test_a_set_up_is_typed_whole_or_as_the_rest(steps, typed):
    exercise = SetupExercise(position=Position.parse("13:5 6:5 | 1:2"), **TEXTS)
    assert exercise.attempt(Submission(steps, typed)).is_solved


@pytest.mark.parametrize(
    ("typed", "tone"),
    [
        *[(each, "right") for each in ("167.", "167 pips", "\u200f１６７", "são 167")],
        *[(each, "unclear") for each in ("16 7", "1.67", "-167", ".167", "many")],
    ],
)
def test_a_number_may_have_words_around_it(typed, tone):
    exercise = NumberExercise(position=Position.start(), number=167, **TEXTS)
    assert exercise.attempt(Submission(answer=typed)).feedback.tone == tone
