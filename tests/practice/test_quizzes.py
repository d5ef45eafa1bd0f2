from random import Random

import pytest

from tutorial.engine import Cube, Match, Side, Stakes
from tutorial.exercises import Submission
from tutorial.practice.addresses import from_code, from_fields
from tutorial.practice.bank import LEVELS, QUIZ_THEMES, entries
from tutorial.practice.generate.quizzes import build_quizzes, could_arise

START = "4HPwATDgc/ABMA"


@pytest.mark.parametrize("theme", QUIZ_THEMES)
def test_a_quiz_survives_its_address_and_its_answer_solves_it(theme, language):
    assert {entry.level for entry in entries(theme)} == set(LEVELS)
    for entry in Random(1).sample(entries(theme), 25):
        quiz, exercise = entry.puzzle, entry.puzzle.exercise()
        assert from_fields(quiz.fields) == from_code(quiz.code) == quiz
        assert exercise.rule == entry.rule
        assert exercise.attempt(Submission(answer=exercise.solution)).is_solved
        assert "%" not in exercise.prompt + exercise.why


@pytest.mark.parametrize(
    ("fields", "solution", "rule"),
    [
        ({"ask": "score", "position": "| 19:14 bar", "cube": "4-theirs"}, "12", "score-backgammon"),
        ({"ask": "double"}, "yes", "cube-offer"),
        ({"ask": "double", "roll": "6-6"}, "no", "cube-offer"),
        ({"ask": "double", "cube": "2-theirs"}, "no", "cube-redouble"),
        ({"ask": "double", "score": "2-4-5-crawford"}, "no", "crawford"),
        ({"ask": "double", "score": "3-0-5", "cube": "2-mine"}, "pointless", "cube-dead"),
        ({"ask": "pass", "cube": "2-theirs", "turn": "theirs"}, "2", "cube-pass"),
        ({"ask": "take", "cube": "2-theirs", "turn": "theirs"}, "8", "cube-take"),
        ({"ask": "pips"}, "167", "tip-pip-count"),
        ({"ask": "shots", "position": "18 | 12"}, "17", "tip-shots"),
    ],
)
def test_answers(fields, solution, rule):
    exercise = from_fields({"position": START} | fields).exercise()
    assert (exercise.solution, exercise.rule) == (solution, rule)


def test_turning_a_dead_cube_is_never_called_illegal_and_no_is_never_wrong():
    dead = from_fields({"position": START, "ask": "double", "score": "3-0-5", "cube": "2-mine"})
    tones = [dead.exercise().attempt(Submission(answer=a)).feedback.tone for a in ("yes", "no")]
    assert tones == ["wrong", "right"]


def test_every_cube_situation_could_arise():
    assert not could_arise(Stakes(match=Match(5, 0, 4)))
    assert not could_arise(Stakes(Cube(4, Side.MINE), Match(9, 2, 8)))
    assert all(could_arise(entry.puzzle.stakes) for entry in entries("cube"))


def test_the_build_is_seeded():
    first, again, other = (build_quizzes(seed, games=15, a_level=2) for seed in (1, 1, 2))
    assert first == again != other
