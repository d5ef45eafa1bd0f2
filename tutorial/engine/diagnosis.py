"""Names the rule that an impossible leg breaks: the first one a teacher would."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, combinations

from .dice import runs
from .faults import Cause, Fault
from .generation import movable
from .plays import Leg, Play
from .points import BAR, HOME, OFF, RESERVE, landing, rearmost_first
from .position import Position
from .routes import dice_left, routes

#: For each place off the board: the causes when its entry is blocked, and when no die gives it.
_ENTRY_CAUSES = {
    BAR: (Cause.ENTRY_BLOCKED, Cause.ENTRY_WITHOUT_DIE),
    RESERVE: (Cause.RESERVE_ENTRY_BLOCKED, Cause.RESERVE_ENTRY_WITHOUT_DIE),
}


def first_fault(play: Play, dice: tuple[int, ...], legs: Sequence[Leg]) -> tuple[Play, Fault]:
    """For legs that cannot all be made: as many of them as can, and what stops the next."""
    ordered = sorted(_entries_apart(play, dice, legs), key=lambda leg: rearmost_first(leg.origin))
    for size in range(min(len(ordered) - 1, len(dice)), 0, -1):
        subsets = dict.fromkeys(combinations(ordered, size))
        found = [(route, chosen) for chosen in subsets for route in routes(play, dice, chosen)]
        if found:
            # Spending the fewest dice leaves the faulty leg the die that it was meant to use.
            landed, chosen = min(found, key=lambda each: len(each[0].steps))
            landed = min(
                (route for route, made in found if made == chosen),
                key=lambda route: (len(route.steps), len(route.hits)),
            )
            for leg in chosen:
                ordered.remove(leg)
            return landed, _next_fault(landed, dice_left(dice, play, landed), ordered)
    return play, _next_fault(play, dice, ordered)


def _entries_apart(play: Play, dice: tuple[int, ...], legs: Sequence[Leg]) -> list[Leg]:
    """In `bar/17(2)` with 4-4 both checkers enter first, so what is wrong lies further on."""
    if len(dice) < 2 or dice[0] != dice[-1] or not movable(play.result, dice[0]):
        return list(legs)
    die, entry = dice[0], landing(BAR, dice[0])
    entering = [leg for leg in legs if leg.origin == BAR and leg.target in range(entry, OFF, -die)]
    if not 1 < play.result.mine[BAR] <= len(entering):
        return list(legs)
    onward = [Leg(entry, leg.target) for leg in entering if leg.target != entry]
    others = [leg for leg in legs if leg not in entering]
    return [Leg(BAR, entry)] * len(entering) + onward + others


def _next_fault(play: Play, dice: tuple[int, ...], legs: Sequence[Leg]) -> Fault:
    """The first leg's fault, unless it only waits for a checker that another leg tried to move."""
    position, first = play.result, legs[0]
    hold = position.rules.hold(position, first.origin)
    awaited = (leg for leg in legs if hold and leg.origin in hold.points)
    return leg_fault(play, dice, next(awaited, first))


def leg_fault(play: Play, dice: tuple[int, ...], leg: Leg) -> Fault:
    """Why `leg` cannot follow `play` with these dice."""
    return replace(_fault(play, dice, leg), origin=leg.origin, target=leg.target, dice=dice)


def _fault(play: Play, dice: tuple[int, ...], leg: Leg) -> Fault:
    position = play.result
    origin, target = leg
    if origin == OFF:
        return Fault(Cause.BACKWARDS)
    if not position.mine[origin]:
        if origin == BAR:
            return Fault(Cause.EMPTY_BAR, points=(BAR,))
        if origin == RESERVE:
            return Fault(Cause.EMPTY_RESERVE)
        cause = Cause.OPPONENTS_CHECKER if position.theirs[origin] else Cause.NO_CHECKER
        return Fault(cause, points=(origin,))
    if not dice:
        return Fault(Cause.NO_DICE_LEFT)
    if hold := position.rules.hold(position, origin):
        return hold
    if position.mine[BAR] and origin != BAR:
        return _bar_fault(play, dice)
    if {origin, target} == {BAR, RESERVE}:
        return Fault(Cause.BETWEEN_BAR_AND_RESERVE)
    if leg.distance <= 0:
        return Fault(Cause.STANDING_STILL if target == origin else Cause.BACKWARDS)
    if target == OFF:
        return _bear_off_fault(play, dice, origin)
    return _move_fault(play, dice, leg)


def _bar_fault(play: Play, dice: tuple[int, ...]) -> Fault:
    position = play.result
    if not any(movable(position, die) for die in dice):
        cause = Cause.STUCK_ON_THE_BAR
    else:
        cause = Cause.STILL_ON_THE_BAR if play.steps else Cause.ON_THE_BAR
    return Fault(cause, points=(BAR,), count=position.mine[BAR])


def _move_fault(play: Play, dice: tuple[int, ...], leg: Leg) -> Fault:
    position = play.result
    origin, target = leg
    distance, entry_causes = leg.distance, _ENTRY_CAUSES.get(origin)
    orders = [order for order in runs(dice) if sum(order) == distance]
    if not orders:
        if origin != BAR and any(step.die == distance for step in play.steps):
            return Fault(Cause.DIE_USED, die=distance)
        return Fault(entry_causes[1] if entry_causes else Cause.WRONG_DISTANCE)
    if entry_causes and distance in dice:
        return Fault(entry_causes[0], die=distance, points=(target,), count=position.theirs[target])
    if origin == BAR and position.mine[BAR] > 1:
        return _bar_fault(play, dice)
    if position.rules.is_blocked(position, target):
        return position.rules.block(position, target)
    return _blocked_stops(position, origin, orders)


def _bear_off_fault(play: Play, dice: tuple[int, ...], origin: int) -> Fault:
    position = play.result
    if origin == BAR:
        return Fault(Cause.NOT_ALL_HOME, points=(BAR,), count=position.mine[BAR])
    outside = tuple(point for point in position.occupied() if point not in HOME)
    count = sum(position.mine[point] for point in outside)
    orders = [order for order in runs(dice) if sum(order[:-1]) < origin <= sum(order)]
    is_last_outside = outside == (origin,) and count == 1
    is_early = outside and not (is_last_outside and orders)
    ban = position.rules.bear_off_ban(position)
    if ban and (not is_early or outside[0] in ban.points):
        return ban
    if is_early:
        return Fault(Cause.NOT_ALL_HOME, points=outside, count=count)
    if not orders:
        return Fault(Cause.DIE_TOO_SMALL, die=dice[0], points=(origin,))
    if dice[0] > origin:
        cause = Cause.HIGHER_CHECKER if movable(position, dice[0]) else Cause.HIGHER_CHECKER_BLOCKED
        return _higher_checkers(cause, position, origin, dice[0])
    for order in orders:
        stopped, die, obstacle = _walk(play, origin, order)
        if obstacle is Cause.HIGHER_CHECKER:
            highest = stopped.result.occupied()[0]
            return _higher_checkers(
                Cause.HIGHER_CHECKER_ON_THE_WAY, stopped.result, highest - 1, die
            )
    return _blocked_stops(position, origin, orders)


def _higher_checkers(cause: Cause, position: Position, above: int, die: int) -> Fault:
    points = tuple(point for point in position.occupied() if point > above)
    return Fault(cause, die=die, points=points, count=sum(position.mine[p] for p in points))


def _blocked_stops(position: Position, origin: int, orders: list[tuple[int, ...]]) -> Fault:
    stops = tuple(
        next(
            landing(origin, travelled)
            for travelled in accumulate(order)
            if position.rules.is_blocked(position, landing(origin, travelled))
        )
        for order in orders
    )
    cause = Cause.BOTH_STOPS_BLOCKED if len(stops) > 1 else Cause.STOP_BLOCKED
    return Fault(cause, die=orders[0][0], points=stops)


def _walk(play: Play, origin: int, order: tuple[int, ...]) -> tuple[Play, int, Cause | None]:
    """Takes one checker through `order` until something stops it: where, at which die and why."""
    for die in order:
        if obstacle := play.result.rules.obstacle(play.result, origin, die):
            break
        play, origin = play.then(origin, die), origin - die
    return play, die, obstacle
