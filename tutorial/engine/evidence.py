"""What on the board proves a fault, so that a page or a picture can point at it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from .cube import CubeFault
from .dice import Roll, runs
from .faults import Cause, Fault, Rule
from .plays import Leg, Step
from .points import BAR, OFF, POINTS, landing
from .position import Position
from .shortfall import blocked_moves
from .turn import Turn


class Landing(NamedTuple):
    """Where one number would take a checker."""

    origin: int
    target: int
    die: int
    is_open: bool


@dataclass(frozen=True)
class Evidence:
    """Facts about the board as it stands after the steps that landed."""

    #: The numbers in question, and whether the point is that they do have a move.
    dice: tuple[int, ...] = ()
    are_playable: bool = False
    #: Moves that cannot be made.
    refused: tuple[Leg, ...] = ()
    #: Moves that can be made instead. For `larger-die`, they start before the smaller was played.
    allowed: tuple[Step, ...] = ()
    landings: tuple[Landing, ...] = ()
    #: Places whose opposing checkers are in the way, and those where one's own are the reason.
    opposing: tuple[int, ...] = ()
    own: tuple[int, ...] = ()
    #: Places with no checker to move.
    empty: tuple[int, ...] = ()
    #: For an illegal action with the cube: the cube itself, and the score if that is the reason.
    cube: bool = False
    score: bool = False


def evidence_of(turn: Turn, fault: Fault) -> Evidence:
    """`turn` holds the steps that landed before the fault."""
    return _FINDERS[fault.cause](turn, fault)


def cube_evidence(fault: CubeFault, roll: Roll | None) -> Evidence:
    """`roll` is on the board, and is the reason if it has come before the double."""
    dice = roll.dice if roll and fault is CubeFault.ALREADY_ROLLED else ()
    is_the_score = (
        fault.rule in (Rule.CRAWFORD, Rule.HOLLAND) or fault is CubeFault.RAISE_IN_A_MATCH
    )
    return Evidence(dice, are_playable=True, cube=True, score=is_the_score)


def landings(position: Position, origin: int, dice: Iterable[int]) -> tuple[Landing, ...]:
    """For each different number, where it leads the checker on `origin`."""
    obstacle = position.rules.obstacle
    return tuple(
        Landing(origin, landing(origin, die), die, obstacle(position, origin, die) is None)
        for die in dict.fromkeys(dice)
    )


def next_step(
    turn: Turn,
    origin: int | None = None,
    die: int | None = None,
    accepts: Callable[[Position], bool] = lambda result: True,
) -> Step | None:
    """A step that can come next in a legal play: if possible from `origin`, else with `die`.

    `accepts` says which results that play may have.
    """
    possible = [(start, each) for each in dict.fromkeys(turn.dice) for start in turn.movable(each)]
    for start, each in sorted(possible, key=lambda pair: (pair[0] != origin, pair[1] != die)):
        steps = turn.play.then(start, each).steps
        # A short cut to a legal result is accepted, but is no play to teach.
        endings = [
            play for play in replace(turn, steps=steps).completions() if accepts(play.result)
        ]
        if endings and max(len(play.steps) for play in endings) == len(turn.legal_plays()[0].steps):
            return steps[-1]
    return None


def _tried(fault: Fault) -> Leg:
    return Leg(fault.origin or OFF, fault.target or OFF)


def _blocks(position: Position, places: Iterable[int]) -> tuple[int, ...]:
    is_blocked = position.rules.is_blocked
    return tuple(dict.fromkeys(p for p in places if p in POINTS and is_blocked(position, p)))


def _nothing_to_move(turn: Turn, fault: Fault) -> Evidence:
    origin = _tried(fault).origin
    if fault.cause is Cause.OPPONENTS_CHECKER:
        return Evidence(opposing=(origin,))
    return Evidence(empty=(origin,))


def _no_die_goes_there(turn: Turn, fault: Fault) -> Evidence:
    tried = _tried(fault)
    leads = landings(turn.position, tried.origin, turn.dice) if tried.origin != OFF else ()
    are_playable = all(map(turn.movable, turn.dice))
    return Evidence(turn.dice, are_playable, refused=(tried,), landings=leads)


def _die_used(turn: Turn, fault: Fault) -> Evidence:
    used = (fault.die,) if fault.die else turn.roll.dice
    return replace(_no_die_goes_there(turn, fault), dice=used, are_playable=False)


def _blocked(turn: Turn, fault: Fault) -> Evidence:
    tried = _tried(fault)
    dice = next(run for run in runs(turn.dice) if sum(run) == tried.distance)
    return Evidence(dice=dice, refused=(tried,), opposing=fault.points)


def _blocked_on_the_way(turn: Turn, fault: Fault) -> Evidence:
    stops = tuple(Leg(_tried(fault).origin, stop) for stop in fault.points)
    dice = turn.dice if fault.cause is Cause.BOTH_STOPS_BLOCKED else (fault.die or 0,)
    return Evidence(dice=dice, refused=stops, opposing=fault.points)


def _own_checkers(turn: Turn, fault: Fault) -> Evidence:
    dice = (fault.die,) if fault.die else ()
    return Evidence(dice=dice, refused=(_tried(fault),), own=fault.points)


def _on_the_bar(turn: Turn, fault: Fault) -> Evidence:
    entries = landings(turn.position, BAR, turn.dice)
    blocks = _blocks(turn.position, (entry.target for entry in entries))
    return replace(_own_checkers(turn, fault), landings=entries, opposing=blocks)


def _higher_checker_blocked(turn: Turn, fault: Fault) -> Evidence:
    found, highest = _own_checkers(turn, fault), fault.points[0]
    stuck = Leg(highest, landing(highest, fault.die or 0))
    blocks = _blocks(turn.position, [stuck.target])
    return replace(found, refused=(*found.refused, stuck), opposing=blocks)


def _still_playable(turn: Turn, fault: Fault) -> Evidence:
    """The next step of a legal play, with the die in question."""
    if fault.cause is Cause.SMALLER_DIE:
        step = next_step(Turn(turn.start, turn.roll), die=fault.die)
    else:
        step = next_step(turn, fault.origin, fault.die)
    return Evidence(dice=(fault.die or 0,), are_playable=True, allowed=(step,) if step else ())


def _stranded(turn: Turn, fault: Fault) -> Evidence:
    """Every checker that has room for the die, and what stops it."""
    position, die = turn.position, fault.die or 0
    origins = position.origins()
    held = tuple(origin for origin in origins if position.rules.hold(position, origin))
    refused = blocked_moves(position, die)
    blocks = tuple(move.target for move in refused)
    return Evidence(dice=(die,), refused=refused, opposing=blocks, own=held)


def _only_a_forbidden_end(turn: Turn, fault: Fault) -> Evidence:
    die = fault.die or 0
    moves = tuple(Leg(origin, landing(origin, die)) for origin in turn.movable(die))
    return Evidence(dice=(die,), refused=moves)


def _wall(turn: Turn, fault: Fault) -> Evidence:
    position = turn.position
    trapped = [p for p in POINTS if position.theirs[p] and fault.rule is Rule.FEVGA_UNBLOCK]
    return Evidence(own=tuple(p for p in fault.points if position.mine[p]), opposing=tuple(trapped))


_CAUSES: dict[Callable[[Turn, Fault], Evidence], tuple[Cause, ...]] = {
    _nothing_to_move: (
        Cause.NO_CHECKER,
        Cause.OPPONENTS_CHECKER,
        Cause.EMPTY_BAR,
        Cause.EMPTY_RESERVE,
    ),
    _no_die_goes_there: (
        Cause.BACKWARDS,
        Cause.STANDING_STILL,
        Cause.BETWEEN_BAR_AND_RESERVE,
        Cause.WRONG_DISTANCE,
        Cause.ENTRY_WITHOUT_DIE,
        Cause.RESERVE_ENTRY_WITHOUT_DIE,
        Cause.DIE_TOO_SMALL,
    ),
    _die_used: (Cause.DIE_USED, Cause.NO_DICE_LEFT),
    _blocked: (
        Cause.BLOCKED,
        Cause.ENTRY_BLOCKED,
        Cause.RESERVE_ENTRY_BLOCKED,
        Cause.CLOSED_BY_PIN,
        Cause.CLOSED_BY_TWO,
        Cause.CLOSED_BY_ONE,
    ),
    _blocked_on_the_way: (Cause.BOTH_STOPS_BLOCKED, Cause.STOP_BLOCKED),
    _on_the_bar: (
        Cause.ON_THE_BAR,
        Cause.STILL_ON_THE_BAR,
        Cause.STUCK_ON_THE_BAR,
        Cause.RESERVE_BEFORE_BAR,
    ),
    _own_checkers: (
        Cause.NOT_ALL_HOME,
        Cause.HIGHER_CHECKER,
        Cause.HIGHER_CHECKER_ON_THE_WAY,
        Cause.PINNED,
        Cause.OFF_WHILE_PINNED,
        Cause.FIRST_NOT_PAST,
        Cause.FIRST_ONLY_LEVEL,
        Cause.OFF_WITH_RESERVE,
    ),
    _higher_checker_blocked: (Cause.HIGHER_CHECKER_BLOCKED,),
    _still_playable: (
        Cause.PASSED,
        Cause.STOPPED_EARLY,
        Cause.UNFINISHED_DOUBLES,
        Cause.SMALLER_DIE,
    ),
    _stranded: (Cause.STRANDED_DIE,),
    _only_a_forbidden_end: (Cause.DIE_LEFT_NO_ENDING,),
    _wall: (Cause.START_QUARTER_FULL, Cause.STILL_TRAPPED),
}
_FINDERS = {cause: finder for finder, causes in _CAUSES.items() for cause in causes}
