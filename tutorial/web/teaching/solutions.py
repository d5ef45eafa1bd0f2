"""An exercise's question and its answer, to be shown rather than tried."""

from typing import NamedTuple

from tutorial.course import View
from tutorial.diagram import Scene
from tutorial.exercises import Exercise, Submission
from tutorial.web.common import boards
from tutorial.wording import words


class Shown(NamedTuple):
    scene: Scene
    text: str


def question(exercise: Exercise, view: View, home_left: bool) -> Shown:
    scene = boards.attempt_scene(exercise, view, exercise.attempt(Submission()), home_left)
    prompt = exercise.printed_prompt or exercise.prompt
    return Shown(scene, words.sentences(view.stakes_in_words, exercise.statement, prompt))


def answer(exercise: Exercise, view: View, home_left: bool) -> Shown:
    worked = exercise.worked_answer()
    text = worked.feedback.text if worked.feedback else ""
    return Shown(boards.attempt_scene(exercise, view, worked, home_left), text)
