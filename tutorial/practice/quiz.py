"""A puzzle that asks a question instead of a play: on scoring, the cube, pips or shots."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from tutorial.engine import (
    STANDARD,
    Action,
    NotationError,
    Problem,
    Setting,
    Side,
    Stakes,
    win_of,
)
from tutorial.engine.formats.setting_fields import one_of, read_setting, write_setting
from tutorial.exercises import Exercise

from .codes import pack_position, read_position
from .puzzle import Puzzle
from .quiz_exercises import MAKERS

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
    def of(cls, setting: Setting, fields: Mapping[str, str]) -> Quiz:
        """With `ask` and `turn` from `fields`. Raises NotationError if that makes no question."""
        ask = one_of("ask", fields.get("ask", ""), {str(each): each for each in Ask})
        turn = one_of(
            "turn", fields.get("turn") or ("theirs" if ask in _ANSWERS else "mine"), _TURNS
        )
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
    def from_code(cls, code: str) -> Quiz:
        position, *rest = code.split(".")
        fields = dict(zip(_CODED, rest, strict=False), position=str(read_position(position)))
        return cls.of(read_setting(fields), fields)

    @property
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
        return replace(MAKERS[self.ask](self.setting, self.stakes), id=self.code)
