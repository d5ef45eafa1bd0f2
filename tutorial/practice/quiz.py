"""A puzzle that asks a question instead of a play: on scoring, the cube, pips or shots."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Self

from django.utils.translation import gettext

from tutorial.engine import (
    STANDARD,
    Action,
    NotationError,
    Option,
    Problem,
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
from tutorial.engine.caching import cached_property
from tutorial.engine.formats.setting_fields import one_of, read_setting, write_setting
from tutorial.exercises import CubeExercise, Exercise, NumberExercise
from tutorial.exercises.kinds.doubling import rule_in_question, ruling
from tutorial.wording import words

from .codes import pack_position, read_position
from .puzzle import Puzzle

_CODED = ("ask", "cube", "score", "turn", "roll", "options")
_TURNS = {"mine": Side.MINE, "theirs": Side.THEIRS, "nobody": None}


class Ask(StrEnum):
    SCORE = "score"
    DOUBLE = "double"
    PASS = "pass"
    TAKE = "take"
    PIPS = "pips"
    SHOTS = "shots"


#: These answer the opponent's double.
_ANSWERS = (Ask.PASS, Ask.TAKE)


@dataclass(frozen=True)
class Quiz(Puzzle):
    ask: Ask
    #: None before the opening roll.
    on_turn: Side | None = Side.MINE

    @classmethod
    def of(cls, setting: Setting, fields: Mapping[str, str]) -> Self:
        """With `ask` and `turn` from `fields`. Raises NotationError if that makes no question."""
        ask = one_of("ask", fields.get("ask", ""), {str(each): each for each in Ask})
        usual = "theirs" if ask in _ANSWERS else "mine"
        turn = one_of("turn", fields.get("turn") or usual, _TURNS)
        if ask in _ANSWERS and setting.offer is Action.DOUBLE:
            # An id shows a double from the doubler's side.
            setting = setting.flipped()
        roll = None if ask in _ANSWERS else setting.roll
        quiz = cls(replace(setting, offer=None, roll=roll), ask, turn)
        quiz._check()
        return quiz

    def _check(self) -> None:
        if self.position.rules is not STANDARD:
            raise NotationError(Problem.NOT_IN_VARIANT, self.ask)
        is_won = win_of(self.position) is not None
        if self.ask is Ask.SCORE and not is_won:
            raise NotationError(Problem.NOT_A_QUESTION, self.ask)
        if not any(self.position.theirs) or (is_won and self.ask is not Ask.SCORE):
            raise NotationError(Problem.GAME_OVER, str(self.position))
        if self.ask in _ANSWERS and not self.stakes.actions(Side.THEIRS):
            raise NotationError(Problem.NOT_A_QUESTION, self.ask)

    @classmethod
    def from_code(cls, code: str) -> Self:
        position, *rest = code.split(".")
        fields = dict(zip(_CODED, rest, strict=False), position=str(read_position(position)))
        return cls.of(read_setting(fields), fields)

    @cached_property
    def stakes(self) -> Stakes:
        return replace(self.setting.stakes, on_turn=self.on_turn)

    @property
    def shown_stakes(self) -> Stakes | None:
        if self.ask in _ANSWERS:
            return self.stakes.act(Side.THEIRS, Action.DOUBLE)
        return None if self.ask in (Ask.PIPS, Ask.SHOTS) else self.stakes

    @property
    def fields(self) -> dict[str, str]:
        fields = write_setting(self.setting) | {"ask": str(self.ask)}
        return fields if self.on_turn is Side.MINE else fields | {"turn": self.on_turn or "nobody"}

    @property
    def code(self) -> str:
        fields = self.fields
        parts = [pack_position(self.position), *(fields.get(name, "") for name in _CODED)]
        return ".".join(parts).replace(" ", ",").rstrip(".")

    def exercise(self) -> Exercise:
        return {
            Ask.SCORE: self._score,
            Ask.DOUBLE: self._double,
            Ask.PASS: self._pass,
            Ask.TAKE: self._take,
            Ask.PIPS: self._pips,
            Ask.SHOTS: self._shots,
        }[self.ask]()

    def _number(self, number: int, rule: Rule, prompt: str, hint: str, why: str) -> NumberExercise:
        make = partial(NumberExercise, id=self.code, position=self.position, number=number)
        return make(rule=rule, prompt=prompt, hint=hint, why=why)

    def _score(self) -> Exercise:
        win = win_of(self.position) or Win.SINGLE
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
        points, cube = self.stakes.worth(win), self.stakes.cube.value
        jacoby = gettext("But nobody doubled, so under the Jacoby rule it counts as a single game.")
        untouched = gettext("A cube in the middle that shows 64 means 1: nobody has doubled.")
        total = gettext("Multiplied by the cube’s value, that is %(sum)s.") % {
            "sum": f"{points // cube} × {cube} = {points}"
        }
        prompt = words.sentences(
            gettext("The Jacoby rule applies.") if Option.JACOBY in self.stakes.options else "",
            gettext("You have borne off your last checker. What do you score?"),
        )
        hint = gettext(
            "Look at your opponent’s tray, then at the bar and your home board, then at the cube."
        )
        kind = words.sentences(kind, jacoby if points < win * cube else "")
        why = words.sentences(kind, untouched if cube == 1 else "", total)
        misread = {each * self.stakes.cube.face: untouched for each in Win if cube == 1}
        return replace(self._number(points, rule, prompt, hint, why), mistakes=misread)

    def _double(self) -> Exercise:
        roll = self.setting.roll if self.on_turn is Side.MINE else None
        moment = {
            None: gettext("Nobody has thrown yet."),
            Side.THEIRS: gettext("It is your opponent’s turn."),
            Side.MINE: words.rolled(roll) if roll else gettext("You are about to roll."),
        }[self.on_turn]
        return CubeExercise(
            id=self.code,
            position=self.position,
            roll=roll,
            stakes=self.stakes,
            rule=rule_in_question(self.stakes),
            prompt=words.sentences(moment, gettext("May you double?")),
            hint=gettext("Check whose turn it is, the dice, the cube and the score."),
            why=ruling(self.stakes),
        )

    def _pass(self) -> Exercise:
        result = self.stakes.act(Side.THEIRS, Action.DOUBLE).act(Side.MINE, Action.PASS).result
        cost = result.points if result else 0
        why = gettext("A pass costs the value before the offer, %(value)s, and never a gammon.")
        prompt = gettext("You pass. How much do you lose?")
        hint = gettext("What was the game worth before the offer?")
        return self._number(cost, Rule.CUBE_PASS, prompt, hint, why % {"value": cost})

    def _take(self) -> Exercise:
        taken = self.stakes.act(Side.THEIRS, Action.DOUBLE).act(Side.MINE, Action.TAKE)
        if self.position.their_off:  # It is too late for a gammon.
            points = taken.worth(Win.SINGLE)
            why = gettext("Your take makes the game worth %(value)s.")
            prompt = gettext("You take, and win with no more doubles. What is that worth?")
            hint = gettext("What does the cube show once you have taken?")
        else:
            points = taken.worth(Win.GAMMON)
            why = gettext("Your take makes the game worth %(value)s, and a gammon counts twice.")
            prompt = gettext("You take, and win a gammon with no more doubles. What is that worth?")
            hint = gettext("What is a single game worth once you have taken?")
        return self._number(points, Rule.CUBE_TAKE, prompt, hint, why % {"value": taken.cube.value})

    def _pips(self) -> Exercise:
        stacks = ((self.position.mine[place], place) for place in self.position.occupied())
        terms = [f"{count} × {place}" if count > 1 else str(place) for count, place in stacks]
        prompt = gettext("What is your pip count?")
        hint = gettext("Add up the point numbers of all your checkers. The bar counts 25.")
        total = pip_count(self.position)
        return self._number(total, Rule.PIP_COUNT, prompt, hint, f"{' + '.join(terms)} = {total}.")

    def _shots(self) -> Exercise:
        rolls = hitting_rolls(self.position)
        doubles = sum(roll.is_double for roll in rolls)
        why = gettext(
            "Of the rolls that hit, those with two different numbers count twice, and doubles "
            "once: %(sum)s."
        ) % {"sum": f"2 × {len(rolls) - doubles} + {doubles} = {ways(rolls)}"}
        prompt = gettext("With how many of the 36 rolls can you hit?")
        hint = gettext(
            "Count the rolls that hit with one die, then those that hit with both, by way of an "
            "open point."
        )
        return replace(self._number(ways(rolls), Rule.SHOTS, prompt, hint, why), rolls=rolls)
