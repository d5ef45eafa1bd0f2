"""Works out the questions on scoring, the cube, pips and shots, from their addresses alone."""

import re
from itertools import product
from math import prod

from tests.truth import naive
from tests.truth.naive import BAR
from tutorial.exercises import Submission


def _win(board):
    if len(board.theirs) < 15:
        return 1
    return 3 if any(place <= 6 or place == BAR for place in board.theirs) else 2


def _shots(board):
    def hits(first, second):
        results = naive.results(board, naive.dice_of(first, second))
        return any(each.theirs.count(BAR) > board.theirs.count(BAR) for each in results)

    return sum(hits(*throw) for throw in product(range(1, 7), repeat=2))


def _may_double(fields, cube, owner):
    """Every answer that is right."""
    score = fields.get("score", "")
    if "crawford" in score or "turn" in fields or "roll" in fields or owner == "theirs":
        return {"no"}
    mine, _, length = map(int, score.split("-")) if score else (0, 0, 0)
    return {"pointless", "no"} if score and mine + cube >= length else {"yes"}


def quiz_faults(exercise, board, fields):
    value, _, owner = fields.get("cube", "1").partition("-")
    cube, ask = int(value), fields["ask"]
    if ask == "double":
        answers = [each.id for each in exercise.choices]
        right = {each for each in answers if exercise.attempt(Submission(answer=each)).is_solved}
        if right != _may_double(fields, cube, owner):
            yield f"{right} is right"
        return
    is_about_a_gammon = "gammon" in exercise.prompt
    if is_about_a_gammon and len(board.theirs) < 15:
        yield "it asks about a gammon, and the loser has borne off"
    number = {
        "score": lambda: cube * _win(board),
        "pass": lambda: cube,
        "take": lambda: 2 * cube * (2 if is_about_a_gammon else 1),
        "pips": lambda: sum(map(naive.pips, board.mine)),
        "shots": lambda: _shots(board),
    }[ask]()
    solved = exercise.attempt(Submission(answer=str(number)))
    if not solved.is_solved:
        yield f"{number} is not right"
        return
    why = solved.feedback.text
    for terms, total in re.findall(r"([\d ×+]+) = (\d+)", why):
        products = (map(int, term.split("×")) for term in terms.split("+"))
        if not sum(map(prod, products)) == int(total) == number:
            yield f"{terms} = {total}"
    if ask == "score":
        kind = {1: "a single game", 2: "a gammon", 3: "a backgammon"}[_win(board)]
        if kind not in why or ("64 means 1" in why) != (cube == 1):
            yield why
