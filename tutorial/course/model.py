"""A lesson and a rule, once loaded in one language."""

from dataclasses import dataclass
from typing import ClassVar

from tutorial.diagram import Arrow, Mark, Numbers, Scene
from tutorial.engine import Position, Roll
from tutorial.exercises import Exercise


@dataclass(frozen=True)
class View:
    """How a board is to be shown."""

    numbers: Numbers = Numbers.MINE
    #: None leaves the side to the learner's own choice.
    home_left: bool | None = None
    focus: tuple[int, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    opening: tuple[int, int] | None = None
    trays: bool = True
    #: Light up open destinations, and show where each die enters.
    guided: bool = False

    def scene(self, position: Position, roll: Roll | None, home_left: bool) -> Scene:
        return Scene(
            position,
            roll,
            opening=self.opening,
            home_left=home_left if self.home_left is None else self.home_left,
            numbers=self.numbers,
            marks=dict.fromkeys(self.focus, Mark.FOCUS),
            arrows=self.arrows,
            trays=self.trays,
        )


@dataclass(frozen=True)
class Prose:
    block: ClassVar[str] = "prose"

    #: Safe markup: the loader escapes any HTML in a file or a translation.
    html: str
    is_paragraph: bool = False


@dataclass(frozen=True)
class Figure:
    block: ClassVar[str] = "figure"

    position: Position
    roll: Roll | None
    view: View
    caption: str


@dataclass(frozen=True)
class Screen:
    """An exercise with the few sentences that lead up to it."""

    block: ClassVar[str] = "screen"

    lesson: str
    exercise: Exercise
    view: View
    teaching: tuple[Prose, ...]
    #: Whether it is on the quick path.
    essential: bool

    @property
    def key(self) -> str:
        """What progress is stored under."""
        return f"{self.lesson}/{self.exercise.id}"

    @property
    def figure(self) -> Figure:
        return Figure(self.exercise.position, self.exercise.roll, self.view, self.exercise.prompt)


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: str
    summary: str
    blocks: tuple[Prose | Figure | Screen, ...]
    recap: tuple[Prose, ...]

    @property
    def screens(self) -> list[Screen]:
        return [block for block in self.blocks if isinstance(block, Screen)]


@dataclass(frozen=True)
class RuleEntry:
    id: str
    title: str
    #: The slug of the lesson that teaches it.
    lesson: str
    blocks: list[Prose | Figure]


@dataclass(frozen=True)
class RuleSection:
    title: str
    entries: list[RuleEntry]
