"""A puzzle on one turn: find a legal play, or judge one that is shown."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from django.utils.translation import gettext, ngettext

from tutorial.engine import (
    RESERVE,
    Fault,
    Leg,
    NotationError,
    Play,
    Problem,
    Roll,
    Setting,
    Turn,
    read_play,
    written,
)
from tutorial.engine.formats.setting_fields import missing, write_setting
from tutorial.exercises import Exercise, PlayExercise, RefereeExercise
from tutorial.wording import words
from tutorial.wording.explanations import explain
from tutorial.wording.typed_words import vocabulary

from .codes import pack_position, read_position
from .puzzle import Puzzle
from .situation import Situation, is_nearly_home

_LONGEST_PLAY = 4


@dataclass(frozen=True)
class TurnPuzzle(Puzzle):
    #: None asks for a legal play. Otherwise this play is to be judged; empty is a pass.
    shown: str | None = None

    @classmethod
    def of(cls, setting: Setting, shown: str | None = None) -> Self:
        """`shown` is as it was typed. Raises NotationError for anything that is not a puzzle."""
        turn = cls(setting).turn
        return cls._checked(setting, None if shown is None else turn.read(shown, vocabulary()))

    @classmethod
    def from_code(cls, code: str) -> Self:
        position, _, rest = code.partition(".")
        roll, has_play, shown = rest.partition(".")
        setting = Setting(read_position(position), Roll.parse(roll))
        return cls._checked(setting, read_play(shown.replace(".", " ")) if has_play else None)

    @classmethod
    def _checked(cls, setting: Setting, legs: list[Leg] | None) -> Self:
        if setting.position.outcome:
            raise NotationError(Problem.GAME_OVER, str(setting.position))
        if legs is None:
            return cls(setting)
        if len(legs) > _LONGEST_PLAY:
            raise NotationError(Problem.TOO_LONG, written(legs))
        cls(setting).turn.judge_legs(legs)  # An ambiguous play cannot be put on trial.
        return cls(setting, written(legs))

    @property
    def turn(self) -> Turn:
        if self.setting.roll is None:
            raise missing("roll")
        return Turn(self.position, self.setting.roll)

    @property
    def fields(self) -> dict[str, str]:
        fields = write_setting(self.setting)
        if self.shown is None:
            return fields
        return fields | {"shown": self.turn.write(read_play(self.shown)) or "pass"}

    @property
    def code(self) -> str:
        """Such as `4HPwATDgc_ABMA.65.24-13`."""
        parts = [pack_position(self.position), str(self.turn.roll).replace("-", "")]
        if self.shown is not None:
            parts.append(self.shown.replace("/", "-").replace(" ", "."))
        return ".".join(parts)

    @cached_property
    def situation(self) -> Situation:
        return Situation(self.turn)

    @cached_property
    def _fault(self) -> Fault | None:
        return None if self.shown is None else self.turn.judge_legs(read_play(self.shown)).fault

    def exercise(self) -> Exercise:
        situation, fault = self.situation, self._fault
        common: dict[str, Any] = {
            "id": self.code,
            "position": self.position,
            "roll": self.turn.roll,
        }
        common |= {"rule": fault.rule if fault else situation.rule, "hint": _hint(situation)}
        if self.shown is None:
            return PlayExercise(
                **common,
                prompt=gettext("Play your turn. If you cannot move, just press Done."),
                printed_prompt=gettext("Find a legal play, if there is one."),
                why=duty(situation),
            )
        why = "" if fault else words.sentences(gettext("No rule is broken."), duty(situation))
        return RefereeExercise(**common, play=self.shown, prompt=gettext("Is that legal?"), why=why)

    def explanation(self) -> tuple[str, list[Play]]:
        return explain(self._fault) if self._fault else duty(self.situation), self.situation.plays


def _hint(situation: Situation) -> str:
    """A way to think, which is the same whichever way the puzzle turns out."""
    rules = situation.position.rules
    if rules.has_pins:
        return gettext("Is one of your checkers pinned? Which points are blocked for you?")
    if rules.one_blocks:
        return gettext(
            "One opposing checker blocks a point. Has your first checker passed point 12, and "
            "will you end with six points in a row?"
        )
    if situation.position.mine[RESERVE]:
        return gettext("Look at the bar, then at your reserve. Where does each die enter?")
    if situation.on_bar:
        return gettext("Start with the bar. Where does each die enter, and is that point open?")
    if is_nearly_home(situation.position):
        return gettext(
            "Is every checker home? If so, look at the point that each die names, and at the "
            "points above it."
        )
    if situation.roll.is_double:
        return gettext("Follow each checker, one die at a time, and count the moves you can make.")
    return gettext("Try each die with each checker, in both orders. Can you use both dice?")


def duty(situation: Situation) -> str:
    """How much of the roll must be played, and why."""
    if not situation.steps:
        return gettext("No move is possible, so the turn passes.")
    if sum(situation.position.mine) == 1 and not any(situation.plays[0].result.mine):
        return gettext("The last checker comes off, and that ends the game.")
    if situation.roll.is_double:
        if situation.steps == 4:
            return gettext("All four moves can be made, so all four must be.")
        return ngettext(
            "Only %(count)s of the four moves can be made, and it must be.",
            "Only %(count)s of the four moves can be made, and they must be.",
            situation.steps,
        ) % {"count": situation.steps}
    if situation.steps == 2:
        return gettext("Both dice can be played, so both must be.")
    pattern = (
        gettext("Either die can be played, but not both, so it must be the larger: your %(die)s.")
        if situation.is_either_not_both
        else gettext("Only your %(die)s can be played, so the other die is lost.")
    )
    return pattern % {"die": situation.plays[0].steps[0].die}
