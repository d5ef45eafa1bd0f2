"""The exercise that a quiz sets, with its answer worked out and explained."""

from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext

from tutorial.engine import (
    Action,
    Option,
    Position,
    Rule,
    Setting,
    Side,
    Stakes,
    Win,
    hitting_rolls,
    pip_count,
    ways,
    win_of,
)
from tutorial.exercises import CubeExercise, Exercise, NumberExercise
from tutorial.exercises.kinds.doubling import rule_in_question, ruling
from tutorial.wording import words


def _number(
    position: Position, number: int, rule: Rule, prompt: str, hint: str, why: str
) -> NumberExercise:
    return NumberExercise(
        id="", position=position, number=number, rule=rule, prompt=prompt, hint=hint, why=why
    )


def _score(setting: Setting, stakes: Stakes) -> Exercise:
    win = win_of(setting.position) or Win.SINGLE
    rule, kind = {
        Win.SINGLE: (
            Rule.SCORE_SINGLE,
            gettext("Your opponent’s tray is not empty, so this is a single game."),
        ),
        Win.GAMMON: (
            Rule.SCORE_GAMMON,
            gettext(
                "Your opponent has borne off nothing, but is clear of the bar and your home "
                "board: a gammon."
            ),
        ),
        Win.BACKGAMMON: (
            Rule.SCORE_BACKGAMMON,
            gettext(
                "Your opponent has borne off nothing, and is still on the bar or in your home "
                "board: a backgammon."
            ),
        ),
    }[win]
    points, cube = stakes.worth(win), stakes.cube.value
    is_flat = points < win * cube
    jacoby = gettext("But nobody doubled, so under the Jacoby rule it counts as a single game.")
    untouched = gettext("A cube in the middle that shows 64 means 1: nobody has doubled.")
    total = gettext("Times the cube, that is %(sum)s.") % {
        "sum": f"{points // cube} × {cube} = {points}"
    }
    prompt = words.sentences(
        gettext("The Jacoby rule applies.") if Option.JACOBY in stakes.options else "",
        gettext("You have borne off your last checker. What do you score?"),
    )
    hint = gettext(
        "Look at your opponent’s tray, then at the bar and your home board, then at the cube."
    )
    why = words.sentences(kind, jacoby if is_flat else "", untouched if cube == 1 else "", total)
    misread = {each * stakes.cube.face: untouched for each in Win if cube == 1}
    return replace(_number(setting.position, points, rule, prompt, hint, why), mistakes=misread)


def _double(setting: Setting, stakes: Stakes) -> Exercise:
    if stakes.on_turn is None:
        moment = gettext("Nobody has thrown yet.")
    elif stakes.on_turn is Side.THEIRS:
        moment = gettext("It is your opponent’s turn.")
    else:
        moment = words.rolled(setting.roll) if setting.roll else gettext("You are about to roll.")
    return CubeExercise(
        id="",
        position=setting.position,
        roll=setting.roll if stakes.on_turn is Side.MINE else None,
        stakes=stakes,
        rule=rule_in_question(stakes),
        prompt=words.sentences(moment, gettext("May you double?")),
        hint=gettext("Check whose turn it is, the dice, the cube and the score."),
        why=ruling(stakes),
    )


def _pass(setting: Setting, stakes: Stakes) -> Exercise:
    result = stakes.act(Side.THEIRS, Action.DOUBLE).act(Side.MINE, Action.PASS).result
    assert result is not None
    why = gettext("A pass costs the value before the offer, %(value)s, and never a gammon.")
    prompt, hint = (
        gettext("You pass. How much do you lose?"),
        gettext("What was the game worth before the offer?"),
    )
    return _number(
        setting.position,
        result.points,
        Rule.CUBE_PASS,
        prompt,
        hint,
        why % {"value": result.points},
    )


def _take(setting: Setting, stakes: Stakes) -> Exercise:
    taken = stakes.act(Side.THEIRS, Action.DOUBLE).act(Side.MINE, Action.TAKE)
    if setting.position.their_off:  # It is too late for a gammon.
        points = taken.worth(Win.SINGLE)
        why = gettext("Your take makes the game worth %(value)s.")
        prompt = gettext("You take, and win with no more doubles. What is that worth?")
        hint = gettext("What does the cube show once you have taken?")
    else:
        points = taken.worth(Win.GAMMON)
        why = gettext("Your take makes the game worth %(value)s, and a gammon counts twice.")
        prompt = gettext("You take, and win a gammon with no more doubles. What is that worth?")
        hint = gettext("What is a single game worth once you have taken?")
    return _number(
        setting.position, points, Rule.CUBE_TAKE, prompt, hint, why % {"value": taken.cube.value}
    )


def _pips(setting: Setting, stakes: Stakes) -> Exercise:
    position = setting.position
    stacks = ((position.mine[place], place) for place in position.occupied())
    terms = " + ".join(f"{count} × {place}" if count > 1 else str(place) for count, place in stacks)
    prompt = gettext("What is your pip count?")
    hint = gettext("Add up the point number of each of your checkers. The bar counts 25.")
    total = pip_count(position)
    return _number(setting.position, total, Rule.PIP_COUNT, prompt, hint, f"{terms} = {total}.")


def _shots(setting: Setting, stakes: Stakes) -> Exercise:
    rolls = hitting_rolls(setting.position)
    doubles = sum(roll.is_double for roll in rolls)
    why = gettext("Mixed rolls that hit count twice, and equal dice once: %(sum)s.") % {
        "sum": f"2 × {len(rolls) - doubles} + {doubles} = {ways(rolls)}"
    }
    prompt = gettext("With how many of the 36 rolls can you hit?")
    hint = gettext(
        "Count the rolls that hit with one die, then the combinations with an open stop."
    )
    return replace(
        _number(setting.position, ways(rolls), Rule.SHOTS, prompt, hint, why), rolls=rolls
    )


#: By what the quiz asks.
MAKERS: dict[str, Callable[[Setting, Stakes], Exercise]] = {
    "score": _score,
    "double": _double,
    "pass": _pass,
    "take": _take,
    "pips": _pips,
    "shots": _shots,
}
