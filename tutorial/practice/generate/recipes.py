"""The kinds of puzzle in each theme, and how many of each the bank holds."""

from collections.abc import Callable
from typing import NamedTuple

from tutorial.engine import Rule

from ..situation import Situation, outside


class Recipe(NamedTuple):
    theme: str
    quota: int
    fits: Callable[[Situation], object]
    #: A counter-case: what the theme's name suggests is the wrong answer here.
    is_counter: bool = False
    #: How many boards may share a signature, for cases that have few signatures to go round.
    repeats: int = 1


def _plain(situation: Situation) -> bool:
    return not situation.roll.is_double and not situation.on_bar


def _tests(situation: Situation, rule: Rule) -> bool:
    return situation.rule is rule and situation.steps > 0


def _often_blocked(situation: Situation) -> bool:
    return situation.refusals.count(Rule.OPEN_POINT) >= max(2, len(situation.refusals) / 3)


def _only(situation: Situation, die: int) -> bool:
    return _plain(situation) and situation.steps == 1 and situation.open_dice == {die}


def _big_die_bears_off(situation: Situation) -> bool:
    return (
        not outside(situation.position)
        and situation.roll.high > situation.position.occupied()[0] > 1
    )


def _empty_point_under_a_die(situation: Situation) -> bool:
    return _tests(situation, Rule.BEAR_OFF_HIGHER) and not _big_die_bears_off(situation)


def _four_hard_steps(situation: Situation) -> bool:
    return situation.steps == 4 and _tests(situation, Rule.MUST_PLAY) and _often_blocked(situation)


#: A candidate goes to the first recipe that it fits and that still has room: rare ones first.
RECIPES = (
    Recipe("larger-die", 300, lambda c: c.is_either_not_both and _tests(c, Rule.LARGER_DIE)),
    Recipe("larger-die", 50, lambda c: _plain(c) and c.roll.high in c.stranding_dice, True),
    Recipe("larger-die", 50, lambda c: _only(c, c.roll.low), True),
    Recipe("both-dice", 600, lambda c: _plain(c) and c.stranding_dice),
    Recipe("both-dice", 300, lambda c: _plain(c) and c.is_one_order_only),
    Recipe("both-dice", 200, lambda c: _only(c, c.roll.low) or _only(c, c.roll.high), True),
    Recipe("blocked", 200, lambda c: not c.on_bar and not c.steps and outside(c.position), True),
    Recipe("both-dice", 100, lambda c: _plain(c) and not c.steps, True),
    Recipe("doubles", 450, lambda c: c.steps == 3 and _tests(c, Rule.MUST_PLAY)),
    Recipe("doubles", 450, _four_hard_steps),
    Recipe("doubles", 300, lambda c: c.roll.is_double and c.steps < 3 and not c.on_bar, True),
    Recipe("blocked", 100, lambda c: _only(c, c.roll.low) or _only(c, c.roll.high), True),
    Recipe("blocked", 500, lambda c: _tests(c, Rule.TWO_DICE)),
    Recipe("blocked", 400, lambda c: _tests(c, Rule.OPEN_POINT) and _often_blocked(c)),
    Recipe("entry", 800, lambda c: _tests(c, Rule.ENTER)),
    Recipe("entry", 400, lambda c: _tests(c, Rule.BAR_FIRST)),
    Recipe("entry", 400, lambda c: c.on_bar and not c.steps, True, repeats=30),
    Recipe("bear-off", 300, _big_die_bears_off, True, repeats=4),
    Recipe("bear-off", 15, lambda c: not outside(c.position) and c.steps < 2, True),
    Recipe("bear-off", 70, lambda c: _tests(c, Rule.BEAR_OFF_EXACT)),
    Recipe("bear-off", 280, _empty_point_under_a_die),
    Recipe("bear-off", 600, lambda c: _tests(c, Rule.BEAR_OFF_READY)),
)
