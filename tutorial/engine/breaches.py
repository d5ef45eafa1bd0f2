"""Lists every rule that a play breaks when its legs are made in the order written.

A verdict names one rule, and lets the legs come in any order. Someone who watches the play may
rightly name another, so here each leg is made whether it is legal or not.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from .dice import runs, without
from .faults import Rule
from .generation import movable
from .plays import Leg, Play
from .points import BAR, HOME, OFF, POINTS, RESERVE, landing, pips
from .position import Position

_ENTRY_RULES = {BAR: Rule.ENTER, RESERVE: Rule.ACEY_ENTER}


class _Reading(NamedTuple):
    """One way to share the dice among the legs."""

    position: Position
    dice_used: tuple[int, ...] = ()
    #: For each leg that its dice do not fit, by how many points they miss.
    misses: tuple[int, ...] = ()
    broken: frozenset[Rule] = frozenset()


def rules_broken(
    start: Position, dice: tuple[int, ...], legs: Sequence[Leg], legal: Collection[Play]
) -> frozenset[Rule]:
    """The dice are shared as a watcher would: the closest fit, the fewest, then the kindest."""
    readings = [
        reading._replace(broken=reading.broken.union(_at_the_end(start, dice, reading, legal)))
        for reading in _readings(_Reading(start), dice, legs)
    ]
    best = min(map(_strain, readings))
    return frozenset().union(*(each.broken for each in readings if _strain(each) == best))


def _strain(reading: _Reading) -> tuple[int, ...]:
    # A checker taken off with too small a number is likelier than a miscount on the board.
    misses, is_miscounted = reading.misses, Rule.STEP in reading.broken
    return len(misses), is_miscounted, sum(misses), len(reading.dice_used), len(reading.broken)


def _readings(so_far: _Reading, dice: tuple[int, ...], legs: Sequence[Leg]) -> Iterator[_Reading]:
    if not legs:
        yield so_far
        return
    leg, position = legs[0], so_far.position
    for run in runs(dice) or [()]:
        fits = _fits(leg, run)
        broken = _on_the_way(position, leg, run) if fits else _misfit(position, leg, run)
        longer = _Reading(
            _forced(position, leg),
            so_far.dice_used + run,
            so_far.misses if fits else (*so_far.misses, abs(leg.distance - sum(run))),
            so_far.broken.union(broken),
        )
        yield from _readings(longer, reduce(without, run, dice), legs[1:])


def _fits(leg: Leg, run: tuple[int, ...]) -> bool:
    if leg.target == OFF:
        return sum(run[:-1]) < leg.distance <= sum(run)
    return bool(run) and sum(run) == leg.distance


def _on_the_way(position: Position, leg: Leg, run: tuple[int, ...]) -> Iterator[Rule]:
    origin = leg.origin
    for die in run:
        step = Leg(origin, landing(origin, die))
        yield from _by_one_step(position, step, is_a_stop=step.target != leg.target)
        if die > pips(origin) and any(position.mine[origin + 1 : HOME.stop]):
            yield Rule.BEAR_OFF_HIGHER
        position, origin = _forced(position, step), step.target


def _misfit(position: Position, leg: Leg, run: tuple[int, ...]) -> Iterator[Rule]:
    yield from _by_one_step(position, leg, is_a_stop=False)
    if not run or leg.distance <= 0:
        yield Rule.STEP
    elif leg.target == OFF:
        yield Rule.BEAR_OFF_EXACT
    else:
        yield _ENTRY_RULES.get(leg.origin, Rule.STEP)


def _by_one_step(position: Position, step: Leg, is_a_stop: bool) -> Iterator[Rule]:
    rules, (origin, target) = position.rules, step
    if not position.mine[origin]:
        yield Rule.STEP
    if hold := rules.hold(position, origin):
        yield hold.rule
    if position.mine[BAR] and origin not in _ENTRY_RULES:
        yield Rule.BAR_FIRST
    if target == OFF:
        if ban := rules.bear_off_ban(position):
            yield ban.rule
        if set(position.occupied()).difference(HOME, ban.points if ban else ()):
            yield Rule.BEAR_OFF_READY
    elif target in POINTS and rules.is_blocked(position, target):
        is_entry = origin in _ENTRY_RULES
        if is_entry:
            yield _ENTRY_RULES[origin]
        if is_a_stop:
            yield Rule.TWO_DICE
        elif not is_entry:
            yield rules.block(position, target).rule


def _forced(position: Position, leg: Leg) -> Position:
    """The mover's checker moved, whatever stands in its way. The opponent's stay where they are."""
    mine, (my_pins, their_pins) = bytearray(position.mine), position.pins
    mine[leg.origin] = max(mine[leg.origin] - 1, 0)
    if leg.target != OFF:
        mine[leg.target] += 1
    return replace(position, mine=bytes(mine), pins=(my_pins - {leg.origin}, their_pins))


def _at_the_end(
    start: Position, dice: tuple[int, ...], reading: _Reading, legal: Collection[Play]
) -> Iterator[Rule]:
    rules, used = start.rules, reading.dice_used
    if used and (fault := rules.forbidden_end(reading.position)):
        yield fault.rule
    if (model := next(iter(legal), None)) is None:
        return
    if len(used) < len(model.steps):
        yield Rule.MUST_PLAY
    elif len(used) == 1 and used[0] < model.steps[0].die and movable(start, dice[-1]):
        yield Rule.LARGER_DIE
    if not rules.unmet_duty(start, model.result) and (
        fault := rules.unmet_duty(start, reading.position)
    ):
        yield fault.rule
