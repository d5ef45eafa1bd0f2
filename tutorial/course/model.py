"""A lesson, a rule and a term, once loaded in one language."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext

from tutorial.diagram import Arrow, Colour, Mark, Numbers, Scene
from tutorial.engine import BAR, CHECKERS, HOME, CubeFault, Leg, Position, Roll, Side, Stakes, Turn
from tutorial.exercises import Attempt, Exercise
from tutorial.wording.cube_words import situation

from .outline import QUICK_PATH


class Standing(StrEnum):
    """The label on anything that is not an official rule everywhere."""

    OPTIONAL = "optional"
    VARIES = "varies"
    ADVICE = "advice"
    VARIANT = "variant"

    @property
    def text(self) -> str:
        return {
            Standing.OPTIONAL: gettext("Optional rule"),
            Standing.VARIES: gettext("Varies by club"),
            Standing.ADVICE: gettext("Advice, not a rule"),
            Standing.VARIANT: gettext("Not standard backgammon"),
        }[self]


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
    stakes: Stakes | None = None
    #: False where the cube would give the answer away.
    cube: bool = True
    colour: Colour = Colour.LIGHT
    #: Show the trays even where nothing on the board calls for them.
    rails: bool = False
    #: As in a `Scene`.
    names: tuple[str, str] = ("", "")

    def shows_rails(self, position: Position) -> bool:
        """Trays shorten the points, so they appear only when bearing off or a score is near."""
        rules = position.rules
        if self.rails or self.stakes or rules.has_reserve or rules.same_direction:
            return True
        if self.guided and position.mine[BAR]:
            return True  # The far rail shows where each number enters.
        is_mostly_home = sum(position.mine[HOME.stop :]) < CHECKERS / 2
        return self.trays and bool(position.my_off or position.their_off or is_mostly_home)

    @property
    def stakes_in_words(self) -> str:
        return situation(self.stakes, self.cube) if self.stakes else ""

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
            stakes=self.stakes,
            cube=self.cube,
            colour=self.colour,
            rails=self.shows_rails(position),
            names=self.names,
        )


@dataclass(frozen=True)
class Prose:
    block: ClassVar[str] = "prose"

    #: Safe markup: the loader escapes any HTML in a file or a translation.
    html: str
    is_paragraph: bool = False
    #: Of a list: the markup inside each item.
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Figure:
    block: ClassVar[str] = "figure"

    position: Position
    roll: Roll | None
    view: View
    caption: str
    #: Rolls to light up in a table of all 36.
    rolls: frozenset[Roll] | None = None


@dataclass(frozen=True)
class Subheading:
    block: ClassVar[str] = "heading"

    text: str
    anchor: str | None = None
    standing: Standing | None = None


Block = Prose | Figure | Subheading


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
    standing: Standing | None = None

    @property
    def id(self) -> str:
        return self.exercise.id

    @property
    def key(self) -> str:
        """What progress is stored under."""
        return f"{self.lesson}/{self.id}"

    @property
    def figure(self) -> Figure:
        return Figure(self.exercise.position, self.exercise.roll, self.view, self.exercise.prompt)


class Move(NamedTuple):
    """One die played by either side, in the learner's numbers."""

    leg: Leg
    side: Side
    hits: bool


@dataclass(frozen=True)
class Frame:
    """One step of a demonstration. Both positions are as the learner sees them."""

    caption: str
    #: Before and after its `moves`.
    start: Position
    position: Position
    view: View
    moves: tuple[Move, ...] = ()
    #: The roll on the board as far as it has been played, and whose it is.
    turn: Turn | None = None
    side: Side = Side.MINE
    has_new_dice: bool = False
    #: Whether its moves are several whole turns, to be seen at speed.
    is_hurried: bool = False
    #: Whose way round the board is drawn.
    route: Side | None = None
    #: What is tried and not allowed. The next step goes on as if it had not been tried.
    refusal: Attempt | None = None
    cube_fault: CubeFault | None = None


@dataclass(frozen=True)
class Demonstration:
    block: ClassVar[str] = "demonstration"

    lesson: str
    id: str
    title: str
    frames: tuple[Frame, ...]
    #: The entries of the rules page that show it too.
    rules: tuple[str, ...] = ()
    #: Whether it starts by itself on a page of its own.
    autoplay: bool = False
    standing: Standing | None = None

    @property
    def key(self) -> str:
        return f"{self.lesson}/{self.id}"

    @property
    def essential(self) -> bool:
        """Whether it is on the quick path."""
        return self.key in QUICK_PATH


#: What has a page of its own when a lesson is taken one step at a time.
Stage = Screen | Demonstration


@dataclass(frozen=True)
class Lesson:
    slug: str
    title: str
    summary: str
    blocks: tuple[Block | Stage, ...]
    recap: tuple[Block, ...]
    standing: Standing | None = None

    @property
    def screens(self) -> list[Screen]:
        return [block for block in self.blocks if isinstance(block, Screen)]

    @property
    def stages(self) -> list[Stage]:
        return [block for block in self.blocks if isinstance(block, Stage)]


@dataclass(frozen=True)
class RuleEntry:
    id: str
    title: str
    #: The slug of the lesson that teaches it.
    lesson: str
    blocks: list[Block]
    standing: Standing | None = None


@dataclass(frozen=True)
class RuleSection:
    title: str
    entries: list[RuleEntry]


@dataclass(frozen=True)
class Term:
    id: str
    #: The name that the site uses, then its synonyms.
    names: tuple[str, ...]
    definition: str
    lesson: str

    @property
    def name(self) -> str:
        return self.names[0]


@dataclass(frozen=True)
class Page:
    title: str
    summary: str
    blocks: tuple[Block, ...]
