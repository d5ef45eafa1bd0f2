"""Puzzles on one turn: what they all share, finding a legal play, and judging one that is shown."""

from dataclasses import dataclass, replace
from typing import Self

from django.utils.translation import gettext

from tutorial.engine import (
    RESERVE,
    Fault,
    Leg,
    NotationError,
    Play,
    Position,
    Problem,
    Rule,
    Setting,
    Turn,
    read_play,
    written,
)
from tutorial.engine.caching import cached_property
from tutorial.engine.formats.setting_fields import missing, write_setting
from tutorial.exercises import Exercise, Feedback, PlayExercise, RefereeExercise, Tone
from tutorial.wording import words
from tutorial.wording.explanations import explain
from tutorial.wording.typed_words import vocabulary

from . import ideas
from .codes import pack_position
from .puzzle import Puzzle
from .situation import Situation, is_nearly_home

_LONGEST_PLAY = 4


@dataclass(frozen=True)
class RollPuzzle(Puzzle):
    """Any puzzle on a position and a roll."""

    def checked(self) -> Self:
        """Raises NotationError if there is no turn to play."""
        if self.turn.start.outcome:
            raise NotationError(Problem.GAME_OVER, str(self.position))
        return self

    @property
    def turn(self) -> Turn:
        if self.setting.roll is None:
            raise missing("roll")
        return Turn(self.position, self.setting.roll)

    @cached_property
    def situation(self) -> Situation:
        return Situation(self.turn)

    @property
    def fields(self) -> dict[str, str]:
        return write_setting(self.setting)

    @property
    def code(self) -> str:
        """Such as `4HPwATDgc_ABMA.65`."""
        return f"{pack_position(self.position)}.{str(self.turn.roll).replace('-', '')}"

    @property
    def hint(self) -> str:
        """A way to think, which is the same whichever way the puzzle turns out."""
        position = self.position
        if position.rules.has_pins:
            return gettext("Is one of your checkers pinned? Which points are blocked for you?")
        if position.rules.one_blocks:
            return gettext(
                "One opposing checker blocks a point. Has your first checker passed point 12, and "
                "will you end with six points in a row?"
            )
        if position.mine[RESERVE]:
            return gettext("Look at the bar, then at your reserve. Where does each die enter?")
        if self.situation.on_bar:
            return gettext("Start with the bar. Where does each die enter, and is that point open?")
        if is_nearly_home(position):
            return gettext(
                "Is every checker home? If so, look at the points that match your numbers, and at "
                "the points above them."
            )
        if self.turn.roll.is_double:
            return gettext(
                "Follow each checker, one die at a time, and count the moves you can make."
            )
        return gettext("Try each die with each checker, in both orders. Can you use both dice?")


@dataclass(frozen=True)
class PlayPuzzle(RollPuzzle):
    """Any legal play solves it. A puzzle with a goal narrows that down."""

    @property
    def rule(self) -> Rule | None:
        return self.situation.rule

    @property
    def prompt(self) -> str:
        return gettext("Find a legal play. If there is none, just press Done.")

    @property
    def printed_prompt(self) -> str:
        return gettext("Find a legal play, if there is one.")

    def accepts(self, result: Position) -> bool:
        return True

    @cached_property
    def right_plays(self) -> list[Play]:
        """None where the answer is to pass."""
        return [play for play in self.situation.plays if self.accepts(play.result)]

    def verdict_on(self, play: Play) -> Feedback:
        """What to say about a legal play."""
        situation = self.situation
        idea = ideas.idea(self.rule, ideas.Solution(situation, play, situation.trap))
        return Feedback(Tone.RIGHT, idea or ideas.duty(situation))

    def exercise(self) -> Exercise:
        return _PuzzleExercise(
            id=self.code,
            position=self.position,
            roll=self.turn.roll,
            rule=self.rule,
            prompt=self.prompt,
            printed_prompt=self.printed_prompt,
            hint=self.hint,
            why="",
            puzzle=self,
        )

    def explanation(self) -> tuple[str, list[Play]]:
        model = next(iter(self.right_plays), Play((), self.position))
        return self.verdict_on(model).text, self.right_plays


@dataclass(frozen=True, kw_only=True)
class _PuzzleExercise(PlayExercise):
    """Its words are worked out from the play that was made, where a lesson has them written."""

    puzzle: PlayPuzzle

    def accepts(self, result: Position) -> bool:
        return self.puzzle.accepts(result)

    def verdict_on(self, play: Play) -> Feedback:
        return self.puzzle.verdict_on(play)


@dataclass(frozen=True)
class TrialPuzzle(RollPuzzle):
    #: The play to be judged. Empty is a pass.
    shown: str

    @classmethod
    def of(cls, setting: Setting, legs: list[Leg]) -> Self:
        """Raises NotationError for anything that is not a puzzle."""
        puzzle = cls(setting, "").checked()
        if len(legs) > _LONGEST_PLAY:
            raise NotationError(Problem.TOO_LONG, written(legs))
        puzzle.turn.judge_legs(legs)  # An ambiguous play cannot be put on trial.
        return replace(puzzle, shown=written(legs))

    @property
    def fields(self) -> dict[str, str]:
        return super().fields | {"shown": self.turn.write(read_play(self.shown)) or "pass"}

    @property
    def code(self) -> str:
        """Such as `4HPwATDgc_ABMA.65.24-13`."""
        return f"{super().code}.{self.shown.replace('/', '-').replace(' ', '.')}"

    @cached_property
    def _fault(self) -> Fault | None:
        return self.turn.judge_legs(read_play(self.shown)).fault

    def exercise(self) -> Exercise:
        situation, fault = self.situation, self._fault
        is_legal = words.sentences(gettext("No rule is broken."), ideas.duty(situation))
        return RefereeExercise(
            id=self.code,
            position=self.position,
            roll=self.turn.roll,
            rule=fault.rule if fault else situation.rule,
            hint=self.hint,
            play=self.shown,
            prompt=gettext("Is that legal?"),
            why="" if fault else is_legal,
        )

    def explanation(self) -> tuple[str, list[Play]]:
        why = explain(self._fault) if self._fault else ideas.duty(self.situation)
        return why, self.situation.plays


def turn_puzzle(setting: Setting, shown: str | None = None) -> RollPuzzle:
    """A play to find or, if one is `shown` as it was typed, to judge."""
    puzzle = PlayPuzzle(setting)
    if shown is None:
        return puzzle.checked()
    return TrialPuzzle.of(setting, puzzle.turn.read(shown, vocabulary()))
