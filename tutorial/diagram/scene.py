"""What a board shows, apart from how it is drawn."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from tutorial.engine import Evidence, Leg, Position, Roll, Side, Stakes

from .geometry import Layout
from .motion import Motion


class Mark(StrEnum):
    """A highlight on a place."""

    FOCUS = "focus"
    PICKED = "picked"
    HINT = "hint"
    BLAME = "blame"


class Numbers(StrEnum):
    """Whose numbers are written along the edges."""

    MINE = "mine"
    THEIRS = "theirs"
    NONE = "none"


class Colour(StrEnum):
    LIGHT = "light"
    DARK = "dark"

    @property
    def other(self) -> Colour:
        return Colour.DARK if self is Colour.LIGHT else Colour.LIGHT


class Arrow(NamedTuple):
    origin: int
    target: int
    refused: bool = False
    #: False for a move of the opponent's. Its places are still in the viewer's numbering.
    mine: bool = True


class Trail(NamedTuple):
    """Moves that have been made from `start`, drawn with the spots that their checkers left."""

    start: Position
    legs: tuple[Leg, ...]
    is_right: bool = False


class Callout(NamedTuple):
    """A word or two that points at a place."""

    place: int
    words: str
    is_wrong: bool = True


@dataclass(frozen=True)
class Scene:
    """A board as its viewer, the position's mover, sees it."""

    position: Position
    roll: Roll | None = None
    #: The dice not yet played; None when none is used.
    dice_left: tuple[int, ...] | None = None
    #: The opening throw, one die each: the viewer's and the opponent's.
    opening: tuple[int, int] | None = None
    home_left: bool = False
    numbers: Numbers = Numbers.MINE
    marks: Mapping[int, Mark] = field(default_factory=dict)
    arrows: tuple[Arrow, ...] = ()
    #: Die faces over points 24 to 19, to show where each number enters.
    entry_faces: bool = False
    #: False while a board is being set up, when missing checkers have not been borne off.
    trays: bool = True
    motion: Motion | None = None
    #: The cube and the score. None leaves both off the board.
    stakes: Stakes | None = None
    cube: bool = True
    #: The viewer's checkers.
    colour: Colour = Colour.LIGHT
    #: Whose dice `roll` is.
    on_roll: Side = Side.MINE
    #: For arrows that show moves already made: the position before them.
    arrows_from: Position | None = None
    #: The players' names and trays. Without them, the points are longer.
    rails: bool = True
    trail: Trail | None = None
    #: Why a play is illegal.
    evidence: Evidence | None = None
    callout: Callout | None = None
    #: A move whose points are numbered one by one.
    counted: Leg | None = None
    #: Whose way round the board is drawn, from end to end.
    route: Side | None = None
    #: The viewer's and the opponent's. Where one is empty, `Labels` says who sits there.
    names: tuple[str, str] = ("", "")

    @property
    def layout(self) -> Layout:
        rules = self.position.rules
        return Layout(self.home_left, rules.same_direction, rules.has_reserve, self.rails)

    def colour_of(self, mine: bool) -> Colour:
        return self.colour if mine else self.colour.other


class Labels(NamedTuple):
    """The words on and about a board, in the reader's language."""

    description: str
    you: str
    opponent: str
    off: str
    #: Stands in for the cube in the one game that has none.
    crawford: str = "Crawford"
    reserve: str = ""
    #: The name of the game, unless it is standard backgammon.
    game: str = ""
    #: Inside the arrow that shows the viewer's direction.
    way: str = ""


WORDLESS = Labels("", "", "", "", crawford="")


class Target(NamedTuple):
    """One place as a button."""

    label: str
    #: Whether a move can start here.
    movable: bool = False
    #: Places that the dice would reach from here, open or not.
    reach: frozenset[int] = frozenset()
    #: Places to light up while this one is selected.
    lit: frozenset[int] = frozenset()
    #: For each of those, the number that takes the checker there.
    numbers: tuple[tuple[int, int], ...] = ()


Controls = Mapping[int, Target]
