"""A puzzle: a position, a roll and, for a referee, the play to be judged."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.translation import gettext, ngettext

from tutorial.engine import (
    RESERVE,
    Leg,
    NotationError,
    Position,
    Problem,
    Roll,
    Setting,
    Turn,
    read_play,
    written,
)
from tutorial.engine.formats.setting_fields import missing, read_setting, write_setting
from tutorial.exercises import PlayExercise, RefereeExercise
from tutorial.wording import words
from tutorial.wording.typed_words import vocabulary

from .codes import KEY_PREFIX, pack_position, read_position
from .situation import Situation, is_nearly_home

_LONGEST_PLAY = 4


@dataclass(frozen=True)
class Puzzle:
    position: Position
    roll: Roll
    #: None asks for a legal play. Otherwise this play is to be judged; empty is a pass.
    shown: str | None = None
    #: The cube, the score and the colours that a link gave it. They change no answer.
    linked: Setting | None = field(default=None, compare=False)

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> Puzzle:
        """From the parameters of an address. Raises NotationError for anything but a puzzle."""
        return cls.of(read_setting(fields), fields.get("shown"))

    @classmethod
    def of(cls, setting: Setting, shown: str | None = None) -> Puzzle:
        if setting.roll is None:
            raise missing("roll")
        turn = Turn(setting.position, setting.roll)
        return cls._checked(
            turn, None if shown is None else turn.read(shown, vocabulary()), setting
        )

    @classmethod
    def _checked(cls, turn: Turn, legs: list[Leg] | None, linked: Setting | None = None) -> Puzzle:
        if turn.start.outcome:
            raise NotationError(Problem.GAME_OVER, str(turn.start))
        if legs is None:
            return cls(turn.start, turn.roll, None, linked)
        if len(legs) > _LONGEST_PLAY:
            raise NotationError(Problem.TOO_LONG, written(legs))
        turn.judge_legs(legs)  # An ambiguous play cannot be put on trial.
        return cls(turn.start, turn.roll, written(legs), linked)

    @classmethod
    def from_code(cls, code: str) -> Puzzle:
        position, _, rest = code.partition(".")
        roll, has_play, shown = rest.partition(".")
        turn = Turn(read_position(position), Roll.parse(roll))
        return cls._checked(turn, read_play(shown.replace(".", " ")) if has_play else None)

    @property
    def setting(self) -> Setting:
        return self.linked or Setting(self.position, self.roll)

    @property
    def fields(self) -> dict[str, str]:
        """The puzzle as the parameters of an address."""
        fields = write_setting(self.setting)
        if self.shown is None:
            return fields
        shown = Turn(self.position, self.roll).write(read_play(self.shown))
        return fields | {"shown": shown or "pass"}

    @property
    def code(self) -> str:
        """The whole puzzle in few characters, all safe in an address: `4HPwATDgc_ABMA.65.24-13`."""
        parts = [
            pack_position(self.position),
            f"{self.roll.high}{self.roll.low}",
        ]
        if self.shown is not None:
            parts.append(self.shown.replace("/", "-").replace(" ", "."))
        return ".".join(parts)

    @property
    def key(self) -> str:
        """What answers to it are stored under."""
        return KEY_PREFIX + self.code

    @cached_property
    def situation(self) -> Situation:
        return Situation(Turn(self.position, self.roll))

    def exercise(self) -> PlayExercise | RefereeExercise:
        case = self.situation
        if self.shown is None:
            return PlayExercise(
                id=self.code,
                position=self.position,
                roll=self.roll,
                rule=case.rule,
                prompt=on_screen_prompt(),
                hint=_hint(case),
                why=duty(case),
            )
        broken = case.turn.judge_legs(read_play(self.shown)).rule
        return RefereeExercise(
            id=self.code,
            position=self.position,
            roll=self.roll,
            play=self.shown,
            rule=broken or case.rule,
            prompt=gettext("Is that legal?"),
            hint=_hint(case),
            why="" if broken else words.sentences(gettext("No rule is broken."), duty(case)),
        )


def on_screen_prompt() -> str:
    return gettext("Play your turn. If you cannot move, just press Done.")


def _hint(case: Situation) -> str:
    """A way to think, which is the same whichever way the puzzle turns out."""
    rules = case.position.rules
    if rules.has_pins:
        return gettext("Is one of your checkers pinned? Which points are blocked for you?")
    if rules.one_blocks:
        return gettext(
            "One opposing checker blocks a point. Has your first checker passed point 12, and "
            "will you end with six points in a row?"
        )
    if case.position.mine[RESERVE]:
        return gettext("Look at the bar, then at your reserve. Where does each die enter?")
    if case.on_bar:
        return gettext("Start with the bar. Where does each die enter, and is that point open?")
    if is_nearly_home(case.position):
        return gettext(
            "Is every checker home? If so, look at the point that each die names, and at the "
            "points above it."
        )
    if case.roll.is_double:
        return gettext("Follow each checker, one die at a time, and count the moves you can make.")
    return gettext("Try each die with each checker, in both orders. Can you use both dice?")


def duty(case: Situation) -> str:
    """How much of the roll must be played, and why."""
    if not case.steps:
        return gettext("No move is possible, so the turn passes.")
    if sum(case.position.mine) == 1 and not any(case.plays[0].result.mine):
        return gettext("The last checker comes off, and that ends the game.")
    if case.roll.is_double:
        if case.steps == 4:
            return gettext("All four moves can be made, so all four must be.")
        return ngettext(
            "Only %(count)s of the four moves can be made, and it must be.",
            "Only %(count)s of the four moves can be made, and they must be.",
            case.steps,
        ) % {"count": case.steps}
    if case.steps == 2:
        return gettext("Both dice can be played, so both must be.")
    pattern = (
        gettext("Either die can be played, but not both, so it must be the larger: your %(die)s.")
        if case.is_either_not_both
        else gettext("Only your %(die)s can be played, so the other die is lost.")
    )
    return pattern % {"die": case.plays[0].steps[0].die}
