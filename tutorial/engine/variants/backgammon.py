"""Standard backgammon, which every other game builds on, and nackgammon."""

from collections.abc import Sized
from enum import StrEnum
from typing import Protocol, TypeVar

from ..board import Board
from ..cube import Side
from ..dice import Roll
from ..faults import Cause, Fault, Rule
from ..points import BAR, HOME, OFF, POINTS
from ..scoring import Outcome, Win, win_of

AnyBoard = TypeVar("AnyBoard", bound=Board)

_SCORE_RULES = {
    Win.SINGLE: Rule.SCORE_SINGLE,
    Win.GAMMON: Rule.SCORE_GAMMON,
    Win.BACKGAMMON: Rule.SCORE_BACKGAMMON,
}


class HasSteps(Protocol):
    """A play, as far as a variant looks at one."""

    @property
    def steps(self) -> Sized: ...


class Bonus(StrEnum):
    """What a play can earn its player, instead of ending their turn."""

    NAME_DOUBLE = "name"
    ROLL_AGAIN = "roll"


class Variant:
    """Standard backgammon. Another game overrides what it does differently."""

    name = "standard"
    setup = "24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2"
    #: The rules that moving checkers can break in this game alone.
    own_rules: tuple[Rule, ...] = ()

    #: The rule that says what a win scores.
    score_rule = Rule.SCORE_SINGLE

    has_bar = True
    has_reserve = False
    has_pins = False
    has_named_doubles = False
    has_cube = True
    same_direction = False
    #: Whether the single dice only pick the starter, who then rolls afresh.
    fresh_first_roll = False
    #: Whether the next game of a match needs no throw for the start.
    winner_starts = False
    #: Whether a point needs only one checker to be closed.
    one_blocks = False
    #: Whether an XGID or a GNU Backgammon ID can hold its positions.
    has_ids = True
    #: These two vouch for every method below, so they are not inherited: each game opts in.
    #: Whether its checkers move exactly as backgammon's do, so that the fast search may be used.
    has_quick_search = True
    #: Whether it has backgammon's moves, cube and scoring, which the expert has learnt.
    has_expert = True

    def __init_subclass__(cls) -> None:
        cls.has_quick_search = vars(cls).get("has_quick_search", False)
        cls.has_expert = vars(cls).get("has_expert", False)

    def their_number(self, place: int) -> int:
        """What the opponent calls a point. Each side has a bar, a reserve and a tray of its own."""
        return BAR - place if place in POINTS else place

    # One step

    def is_blocked(self, position: Board, point: int) -> bool:
        return position.theirs[point] > 1

    def obstacle(self, position: Board, origin: int, die: int) -> Cause | None:
        """What stops the checker on `origin` from taking `die`: the one test of a step."""
        mine = position.mine
        if mine[BAR] and origin != BAR:
            return Cause.ON_THE_BAR
        if origin > die:
            if not self.is_blocked(position, origin - die):
                return None
            return Cause.ENTRY_BLOCKED if origin == BAR else Cause.BLOCKED
        if any(mine[HOME.stop :]):
            return Cause.NOT_ALL_HOME
        if origin < die and any(mine[origin + 1 : HOME.stop]):
            return Cause.HIGHER_CHECKER
        return None

    def after(self, position: AnyBoard, origin: int, target: int) -> AnyBoard:
        """The position once a legal step is made."""
        mine, theirs = bytearray(position.mine), position.theirs
        mine[origin] -= 1
        if target != OFF:
            mine[target] += 1
            if theirs[target]:
                hit = bytearray(theirs)
                hit[target] = 0
                hit[BAR] += 1
                theirs = bytes(hit)
        return type(position)(bytes(mine), theirs, position.variant)

    # Why a step is refused

    def hold(self, position: Board, origin: int) -> Fault | None:
        """A rule of this game that keeps the checker on `origin` from moving at all."""
        return None

    def block(self, position: Board, point: int) -> Fault:
        """Why a blocked point is blocked."""
        return Fault(Cause.BLOCKED, points=(point,), count=position.theirs[point])

    def bear_off_ban(self, position: Board) -> Fault | None:
        """A rule of this game that keeps every checker from coming off."""
        return None

    # A whole play

    def forbidden_end(self, result: Board) -> Fault | None:
        """Why no play may end like this. Only the other plays count for `must-play`."""
        return None

    def unmet_duty(self, start: Board, result: Board) -> Fault | None:
        """What a play should have done. The duty lapses if no play that is legal does it."""
        return None

    def bonus(self, roll: Roll, play: HasSteps, was_named: bool) -> Bonus | None:
        """What a legal play earns. `was_named` says that its double was named, not rolled."""
        return None

    def outcome(self, position: Board) -> Outcome | None:
        """The mover's win, or a draw."""
        win = win_of(position)
        return Outcome(Side.MINE, win, _SCORE_RULES[win]) if win else None

    def worst_loss(self, position: Board) -> int:
        """The most that the mover can still lose, with the cube on 1."""
        return Win.SINGLE if position.my_off else Win.BACKGAMMON


class Nackgammon(Variant):
    name = "nackgammon"
    has_quick_search = has_expert = True
    setup = "24:2 23:2 13:4 8:3 6:4 | 19:4 17:3 12:4 2:2 1:2"
