"""An exercise's question and its answer, to be shown rather than tried."""

from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext

from tutorial.course import View
from tutorial.diagram import Scene
from tutorial.exercises import Attempt, Exercise, RefereeExercise, Submission
from tutorial.practice.puzzle import on_screen_prompt
from tutorial.web.common import boards
from tutorial.wording import phrases, words


class Shown(NamedTuple):
    scene: Scene
    text: str


def question(exercise: Exercise, view: View, home_left: bool) -> Shown:
    scene = boards.attempt_scene(exercise, view, exercise.attempt(Submission()), home_left)
    # A puzzle's own prompt speaks of a button that a wall or a sheet of paper does not have.
    prompt = exercise.prompt.replace(
        on_screen_prompt(), gettext("Find a legal play, if there is one.")
    )
    return Shown(
        scene, words.sentences(view.stakes_in_words, getattr(exercise, "case", ""), prompt)
    )


def answer(exercise: Exercise, view: View, home_left: bool) -> Shown:
    solved = exercise.attempt(Submission(answer=exercise.solution))
    why = solved.feedback.text if solved.feedback else ""
    if exercise.kind == "play" and solved.turn:
        legs = solved.turn.play.legs
        said = _play(legs, is_one_of_many=exercise.has_other_answers)
        solved = Attempt(exercise.position, shown=legs)
    elif choices := getattr(exercise, "choices", ()):
        said = next(each.text for each in choices if each.id == exercise.solution).rstrip(".") + "."
        if isinstance(exercise, RefereeExercise) and (proof := exercise.verdict.proof):
            why = words.sentences(why, phrases.ONE_LEGAL % {"moves": words.moves(proof.legs)})
    elif exercise.kind == "number":
        said = gettext("The answer is “%(answer)s”.") % {"answer": exercise.solution}
    else:
        points = dict.fromkeys(exercise.solution.split())
        said = gettext("Marked points: %(points)s.") % {"points": words.listed(points)}
        solved = replace(solved, picked=tuple(map(int, points)))
    return Shown(
        boards.attempt_scene(exercise, view, solved, home_left), words.sentences(said, why)
    )


def _play(legs: tuple[tuple[int, int], ...], is_one_of_many: bool) -> str:
    if not legs:
        return ""
    pattern = phrases.ONE_RIGHT if is_one_of_many else phrases.MOVE
    return pattern % {"moves": words.moves(legs)}
