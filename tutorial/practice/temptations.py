"""The ways to an aim that a rule forbids. They are what makes a puzzle with a goal a puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from typing import NamedTuple

from tutorial.engine import (
    OFF,
    Aim,
    AmbiguousPlayError,
    Fault,
    IllegalMoveError,
    Leg,
    Position,
    Roll,
    Rule,
    Turn,
    effort,
)
from tutorial.engine.dice import without

from .situation import natural_moves

#: Judging is the slow part, and the shortest ways are the ones that come to mind.
_MOST_JUDGED = 12


class Temptation(NamedTuple):
    """Moves that would meet the aim, and the rule that they break."""

    legs: tuple[Leg, ...]
    fault: Fault


def temptations(turn: Turn, aim: Aim) -> list[Temptation]:
    """For a turn that has not begun, the shortest first."""
    return _temptations(turn.start, turn.roll, aim)


# Not by the turn, which would be kept with all its legal plays.
@lru_cache(maxsize=512)
def _temptations(start: Position, roll: Roll, aim: Aim) -> list[Temptation]:
    turn = Turn(start, roll)
    ways = sorted(_heedless_ways(start, aim, start, turn.roll.dice, ()), key=len)
    direct = [way for way in ways if not _has_a_needless_move(start, aim, way)][:_MOST_JUDGED]
    found = (_judged(turn, aim, way) for way in direct)
    return [each for each in found if each and each.fault.rule is not Rule.STEP]


def _heedless_ways(
    start: Position, aim: Aim, position: Position, dice: tuple[int, ...], legs: tuple[Leg, ...]
) -> Iterator[tuple[Leg, ...]]:
    """Every way to the aim for a player who counts the dice and obeys no other rule."""
    effort.spend(1)
    if legs and aim.is_met(start, position):
        yield legs
        return
    # With doubles the order matters little, and trying every one would be slow.
    is_double = len(legs) + len(dice) > 2
    for die in dict.fromkeys(dice):
        for leg in natural_moves(position, (die,), may_skip_the_bar=True):
            if not (is_double and legs and leg.origin > legs[-1].origin):
                after = _pretended(position, leg)
                yield from _heedless_ways(start, aim, after, without(dice, die), (*legs, leg))


def _pretended(position: Position, leg: Leg) -> Position:
    """The board after a move, allowed or not."""
    if not position.mine[leg.origin]:
        return position
    if leg.target == OFF or not position.rules.is_blocked(position, leg.target):
        return position.rules.after(position, *leg)
    mine = bytearray(position.mine)
    mine[leg.origin] -= 1
    mine[leg.target] += 1
    return replace(position, mine=bytes(mine))


def _has_a_needless_move(start: Position, aim: Aim, legs: Sequence[Leg]) -> bool:
    """Such a move may be illegal, but it is not the aim that tempts anyone to make it."""
    fewer = ([*legs[:index], *legs[index + 1 :]] for index in range(len(legs) - 1))
    return any(aim.is_met(start, reduce(_pretended, rest, start)) for rest in fewer)


def _judged(turn: Turn, aim: Aim, legs: tuple[Leg, ...]) -> Temptation | None:
    """A checker's whole journey is judged first, since a learner may tap it as one move."""
    for reading in dict.fromkeys((_joined(legs), legs)):
        try:
            made = reduce(lambda so_far, leg: so_far.move(*leg), reading, turn)
        except IllegalMoveError as error:
            return Temptation(reading, error.fault)
        except AmbiguousPlayError:
            continue
        if not any(aim.is_met(turn.start, play.result) for play in made.completions()):
            fault = made.judge().fault
            return Temptation(reading, fault) if fault else None
    return None


def _joined(legs: Sequence[Leg]) -> tuple[Leg, ...]:
    joined = [legs[0]]
    for leg in legs[1:]:
        if leg.origin == joined[-1].target and leg.target != OFF:
            joined[-1] = Leg(joined[-1].origin, leg.target)
        else:
            joined.append(leg)
    return tuple(joined)
