"""Finds a play to put before a referee: one that breaks a given rule and no other."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from tutorial.engine import OFF, AmbiguousPlayError, Leg, Rule, Turn, read_play, written

from ..situation import Situation, natural_moves
from .careless import survey

_TRIES = 40


def legal_play(situation: Situation, random: Random) -> str:
    if not situation.plays:
        return ""
    play = random.choice(situation.plays)
    # Written as one, `6/5 5/off` would look like a play that skips a die. And notation puts the
    # rearmost checker first, which may not be an order in which the play can be made.
    short = read_play(str(play))
    bears_off = any(step.target == OFF for step in play.steps)
    is_misleading = (
        bears_off or situation.position.rules.own_rules or situation.turn.rules_broken(short)
    )
    return written(play.legs if is_misleading else short)


def illegal_play(situation: Situation, random: Random) -> str | None:
    if situation.rule.waits_for_done:
        trap = survey(situation.turn).traps.get(situation.rule)
        tries: Iterable[list[Leg]] = [] if trap is None else [read_play(trap)]
    else:
        tries = (_heedless_play(situation.turn, random) for _ in range(_TRIES))
    return next(
        (written(legs) for legs in tries if breaks_only(situation.rule, situation.turn, legs)), None
    )


def breaks_only(rule: Rule, turn: Turn, legs: Sequence[Leg]) -> bool:
    """Whether `rule` is the verdict, and the one rule that is broken in the order shown."""
    try:
        return turn.judge_legs(legs).rule is rule and turn.rules_broken(legs) == {rule}
    except AmbiguousPlayError:
        return False


def _heedless_play(turn: Turn, random: Random) -> list[Leg]:
    """Natural moves until the dice are spent, with nobody checking them."""
    position, dice, legs = turn.start, list(turn.roll.dice), []
    while dice and (moves := natural_moves(position, tuple(dice))):
        leg = random.choice(moves)
        distance = leg.origin - leg.target
        if leg.target != OFF and distance not in dice:
            del dice[:2]
        else:
            dice.remove(min(dice, key=lambda die: abs(die - distance)))
        mine = bytearray(position.mine)
        mine[leg.origin] -= 1
        if leg.target != OFF:
            mine[leg.target] += 1
        position = replace(position, mine=bytes(mine))
        legs.append(leg)
    return legs
