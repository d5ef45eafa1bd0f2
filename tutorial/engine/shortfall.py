"""Names what is wrong with a finished play whose steps are each legal."""

from dataclasses import replace

from .dice import Roll
from .faults import Cause, Fault
from .generation import dice_used, extensions, movable
from .plays import Leg, Play
from .points import POINTS, landing
from .position import Position
from .routes import dice_left


def shortfall(start: Position, roll: Roll, play: Play, legal: Play | None) -> Fault:
    """`legal` is any legal play of the roll; None if there is none."""
    rules, owed = start.rules, len(legal.steps) if legal else 0
    dice = dice_left(roll.dice, Play((), start), play)
    if legal and not play.steps:
        return Fault(Cause.PASSED, die=legal.steps[0].die, dice=dice, count=owed)
    origin, target, _, _ = play.steps[-1]
    endings = [
        each for each in extensions(play, dice) if legal and dice_used(each) == dice_used(legal)
    ]
    can_finish = bool(endings) and len(play.steps) < owed
    fault = None if can_finish else rules.forbidden_end(play.result)
    if not fault and endings and legal and not rules.unmet_duty(start, legal.result):
        unmet = [rules.unmet_duty(start, each.result) for each in endings]
        fault = unmet[0] if all(unmet) else None
    if fault:
        return replace(fault, origin=origin, target=target, dice=dice)
    if can_finish:
        cause = Cause.UNFINISHED_DOUBLES if roll.is_double else Cause.STOPPED_EARLY
    elif len(play.steps) == owed:
        cause = Cause.SMALLER_DIE
    else:
        cause = Cause.DIE_LEFT_NO_ENDING if movable(play.result, dice[0]) else Cause.STRANDED_DIE
    stopped = blocked_moves(play.result, dice[0]) if cause is Cause.STRANDED_DIE else ()
    blocks = tuple(move.target for move in stopped)
    return Fault(cause, origin, target, die=dice[0], dice=dice, count=owed, blocks=blocks)


def blocked_moves(position: Position, die: int) -> tuple[Leg, ...]:
    """The moves with `die` that a checker is free to start, but that end on a blocked point."""
    rules = position.rules
    origins = position.origins()
    free = (origin for origin in origins if not rules.hold(position, origin))
    moves = (Leg(origin, landing(origin, die)) for origin in free)
    return tuple(
        move for move in moves if move.target in POINTS and rules.is_blocked(position, move.target)
    )
