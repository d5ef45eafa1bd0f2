"""What all kinds of exercise share: what comes in, and what is to be shown."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from tutorial.engine import Fault, Leg, NotationError, Position, Roll, Rule, Turn


class Tone(StrEnum):
    RIGHT = "right"
    LEGAL = "legal"
    ILLEGAL = "illegal"
    WRONG = "wrong"
    HINT = "hint"
    #: The answer could not be understood, so nothing was judged.
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Feedback:
    tone: Tone
    #: Plain text, never markup.
    text: str
    #: The rule that was broken, or that the text explains.
    rule: Rule | None = None

    @property
    def is_verdict(self) -> bool:
        return self.tone not in (Tone.HINT, Tone.UNCLEAR)


@dataclass(frozen=True)
class Submission:
    """What the learner has done, as the address or the form gives it."""

    #: The taps so far.
    steps: str = ""
    #: What was typed or chosen. None until Done.
    answer: str | None = None
    help: int = 0
    #: Take back the last of `steps`.
    undo: bool = False


@dataclass(frozen=True)
class Attempt:
    """An exercise as it stands after a submission."""

    position: Position
    feedback: Feedback | None = None
    #: The taps that stand, in the form that the next submission builds on.
    steps: str = ""
    #: The finished answer as one text, which gives this attempt again when submitted alone.
    answer: str | None = None
    #: The turn on the board, for exercises that have one.
    turn: Turn | None = None
    blame: tuple[int, ...] = ()
    hinted: tuple[int, ...] = ()
    picked: tuple[int, ...] = ()
    #: A play to demonstrate from `position`.
    shown: tuple[Leg, ...] = ()
    #: The move that was turned back.
    bounced: Leg | None = None
    #: The turn before the latest move or undo, if there was one.
    previous: Turn | None = None
    #: What has just changed on the board, in words.
    news: str = ""
    fault: Fault | None = None
    #: Why the steps or the answer of a play could not be read.
    error: NotationError | None = None
    #: The play that the verdict is about, a move that was turned back included.
    judged: tuple[Leg, ...] = ()
    #: The answer in the learner's own words, where those are the whole of it.
    typed: str = ""
    #: The legal play that was meant, if it was typed with the opponent's numbers.
    renumbered: tuple[Leg, ...] = ()
    #: Whether the answer was judged, and what stands of it can still be carried on.
    is_half_done: bool = False

    @property
    def is_judged(self) -> bool:
        return self.answer is not None and self.feedback is not None and self.feedback.is_verdict

    @property
    def is_solved(self) -> bool:
        return self.feedback is not None and self.feedback.tone is Tone.RIGHT


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
    kind: ClassVar[str]
    help_stages: ClassVar[int] = 2
    #: Whether it is answered by tapping the board.
    is_tapped: ClassVar[bool] = False

    id: str
    position: Position
    prompt: str
    hint: str
    #: Said after a right answer.
    why: str
    roll: Roll | None = None
    #: The rule that this exercise trains, if it trains one.
    rule: Rule | None = None

    @property
    def has_other_answers(self) -> bool:
        """Whether `solution` is only one of several that are right."""
        return False

    @abstractmethod
    def attempt(self, submission: Submission) -> Attempt:
        """Judge a submission. Whatever it holds, this returns and never raises."""

    @property
    @abstractmethod
    def solution(self) -> str:
        """One answer that is right."""
