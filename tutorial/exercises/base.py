"""What all kinds of exercise share: what comes in, and what is to be shown."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar, Self

from django.utils.translation import gettext

from tutorial.engine import Evidence, Fault, Leg, NotationError, Position, Roll, Rule, Turn
from tutorial.wording import words
from tutorial.wording.unreadable import unreadable

from .cube_reasoning import CubeReason


class Input(StrEnum):
    """How an answer is given. Each has one partial, in `templates/exercise/inputs/`."""

    MOVES = "moves"
    POINTS = "points"
    NUMBER = "number"
    CHOICE = "choice"

    @property
    def field(self) -> str:
        """The answer's name in an address or a form."""
        return "play" if self is Input.MOVES else "answer"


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
    #: Takes the place of the usual few words above the text.
    headline: str = ""

    @classmethod
    def unclear(cls, error: NotationError) -> Self:
        return cls(Tone.UNCLEAR, unreadable(error))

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
    #: The step of Show me why that is wanted, from 1.
    why: int = 0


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
    #: Whether a wrong pick or a refused move is still shown, so that Undo takes only that away.
    holds_mistake: bool = False
    #: What proves an answer illegal, where that is no `fault` of a play.
    evidence: Evidence | None = None
    #: The steps of Show me why, for an illegal action with the cube.
    cube_reasons: tuple[CubeReason, ...] = ()

    @property
    def is_judged(self) -> bool:
        return self.answer is not None and self.feedback is not None and self.feedback.is_verdict

    @property
    def is_solved(self) -> bool:
        return self.feedback is not None and self.feedback.tone is Tone.RIGHT

    def hinting(self, text: str) -> Self:
        return replace(self, feedback=Feedback(Tone.HINT, text))

    def falling_short(self, *sentences: str) -> Self:
        """A wrong answer of which the right part stands."""
        feedback = Feedback(Tone.WRONG, words.sentences(*sentences))
        return replace(self, feedback=feedback, is_half_done=True, holds_mistake=bool(self.blame))

    def telling(self, *sentences: str) -> Self:
        """A right answer, with these sentences before any of its own."""
        own = self.feedback.text if self.feedback else ""
        return replace(self, feedback=Feedback(Tone.RIGHT, words.sentences(*sentences, own)))


@dataclass(frozen=True)
class Choice:
    id: str
    text: str
    #: The reply to this choice. The solution has none: the exercise says why that is right.
    why: str = ""
    is_also_right: bool = False


class Task(ABC):
    """Anything that the panel can take answers to: an exercise, or a turn with no question.

    It declares all that a page needs, so that no page asks what kind it is.
    """

    input: ClassVar[Input] = Input.CHOICE
    #: Whether it is answered by tapping the board. This follows from `input`.
    is_tapped: ClassVar[bool] = False
    help_stages: ClassVar[int] = 2
    #: Whether its board shows a play, which can be watched again.
    shows_a_play: ClassVar[bool] = False

    position: Position
    roll: Roll | None
    rule: Rule | None = None
    prompt: str

    def __init_subclass__(cls) -> None:
        cls.is_tapped = cls.input in (Input.MOVES, Input.POINTS)

    @property
    def statement(self) -> str:
        """What is said before the prompt."""
        return ""

    @property
    def choices(self) -> tuple[Choice, ...]:
        return ()

    @property
    def rolls(self) -> frozenset[Roll] | None:
        """The rolls that the answer counts, to be shown once it is found."""
        return None

    @property
    def typing_example(self) -> str:
        """For a task that is tapped: how to type the answer instead."""
        return gettext("For example: 11 9")

    def accepts(self, result: Position) -> bool:
        """Whether a legal play that ends so is what was asked for."""
        return True

    @abstractmethod
    def attempt(self, submission: Submission) -> Attempt:
        """Judge a submission. Whatever it holds, this returns and never raises."""


@dataclass(frozen=True, kw_only=True)
class Exercise(Task):
    """A question with a right answer, a hint and a reason."""

    #: Its name in a lesson file.
    kind: ClassVar[str]

    id: str
    position: Position
    prompt: str
    hint: str
    #: Said after a right answer.
    why: str
    roll: Roll | None = None
    #: The rule that this exercise trains, if it trains one.
    rule: Rule | None = None
    #: Stands in for a prompt that speaks of buttons, on a projector or on paper.
    printed_prompt: str = ""

    @property
    def has_other_answers(self) -> bool:
        """Whether `solution` is only one of several that are right."""
        return False

    @property
    @abstractmethod
    def solution(self) -> str:
        """One answer that is right."""

    @property
    def _right_choice(self) -> str:
        return next((each.text for each in self.choices if each.id == self.solution), "")

    @property
    def solution_in_words(self) -> str:
        named = self._right_choice or self.solution
        return gettext("The answer is “%(answer)s”.") % {"answer": named}

    def worked_answer(self) -> Attempt:
        """The solution as a teacher would show it: its board, and its feedback in full."""
        said = self._right_choice.rstrip(".") + "." if self.choices else self.solution_in_words
        return self.attempt(Submission(answer=self.solution)).telling(said)

    def helped(self, attempt: Attempt, stage: int) -> Attempt:
        """Help in two stages: the hint, and then the answer."""
        if stage < 1:
            return attempt
        return attempt.hinting(self.hint if stage == 1 else self.solution_in_words)
