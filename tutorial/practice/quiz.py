"""A puzzle that asks a question instead of a play: on scoring, the cube, pips or shots."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from tutorial.engine import (
    STANDARD,
    Action,
    NotationError,
    Position,
    Problem,
    Roll,
    Setting,
    Side,
    Stakes,
    win_of,
)
from tutorial.engine.formats.setting_fields import one_of, read_setting, write_setting

from .codes import KEY_PREFIX, pack_position, unpack_position

_CODED = ("ask", "cube", "score", "turn", "roll", "options")
_TURNS = {"mine": Side.MINE, "theirs": Side.THEIRS, "nobody": None}


class Ask(StrEnum):
    SCORE = "score"
    DOUBLE = "double"
    PASS = "pass"
    TAKE = "take"
    PIPS = "pips"
    SHOTS = "shots"


@dataclass(frozen=True)
class Quiz:
    ask: Ask
    position: Position
    stakes: Stakes = field(default_factory=lambda: Stakes(on_turn=Side.MINE))
    roll: Roll | None = None
    #: All that a link gave it, the colours included.
    linked: Setting | None = field(default=None, compare=False)

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> Quiz:
        """Raises NotationError for anything that is not such a question."""
        ask = one_of("ask", fields.get("ask", ""), {str(each): each for each in Ask})
        setting, is_an_answer = read_setting(fields), ask in (Ask.PASS, Ask.TAKE)
        turn = one_of("turn", fields.get("turn") or "mine", _TURNS)
        if is_an_answer and setting.offer is Action.DOUBLE:
            # An id shows a double from the doubler's side.
            setting, turn = setting.flipped(), Side.THEIRS
        setting = replace(setting, offer=None, roll=None if is_an_answer else setting.roll)
        quiz = cls(
            ask, setting.position, replace(setting.stakes, on_turn=turn), setting.roll, setting
        )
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
        if self.ask in (Ask.PASS, Ask.TAKE) and not self.stakes.actions(Side.THEIRS):
            raise NotationError(Problem.NOT_A_QUESTION, self.ask)

    @classmethod
    def from_code(cls, code: str) -> Quiz:
        position, *rest = code.split(".")
        return cls.read(dict(zip(_CODED, rest, strict=False), position=unpack_position(position)))

    @property
    def setting(self) -> Setting:
        stakes = self.stakes
        return self.linked or Setting(self.position, self.roll, stakes.cube, stakes.match)

    @property
    def fields(self) -> dict[str, str]:
        """The question as the parameters of an address. Defaults are left out."""
        fields = write_setting(self.setting) | {"ask": str(self.ask)}
        turn = self.stakes.on_turn
        return fields if turn is Side.MINE else fields | {"turn": turn or "nobody"}

    @property
    def code(self) -> str:
        fields = self.fields
        parts = [pack_position(self.position), *(fields.get(name, "") for name in _CODED)]
        return ".".join(parts).replace(" ", ",").rstrip(".")

    @property
    def key(self) -> str:
        return KEY_PREFIX + self.code
