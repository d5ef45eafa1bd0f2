"""The idea of a position: the one fact about it that explains a right play.

Each sentence is about the position and the roll, so it is as true before the play as after it.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from tutorial.engine import BAR, OFF, RESERVE, Fault, Leg, Play, Position, Rule, Step, landing
from tutorial.wording import words
from tutorial.wording.voice import gettext, ngettext

from .situation import Situation, outside

#: A longer list of blocked points explains nothing.
_MOST_NAMED = 4
_BLOCKS = (Rule.OPEN_POINT, Rule.TWO_DICE, Rule.PLAKOTO_BLOCK, Rule.FEVGA_BLOCK)


class Solution(NamedTuple):
    situation: Situation
    play: Play
    #: What is wrong with the tempting way, if there is one.
    trap: Fault | None
    #: Its moves, where they would meet a goal.
    tempting: tuple[Leg, ...] = ()

    @property
    def start(self) -> Position:
        return self.situation.position

    @property
    def dice_left(self) -> tuple[int, ...]:
        """None once the game is over."""
        return (
            replace(self.situation.turn, steps=self.play.steps).dice
            if any(self.play.result.mine)
            else ()
        )

    def stages(self) -> Iterator[tuple[Position, Step]]:
        """Each step, with the board on which it is made."""
        so_far = Play((), self.start)
        for step in self.play.steps:
            yield so_far.result, step
            so_far = so_far.then(step.origin, step.die)


def idea(rule: Rule | None, solution: Solution) -> str:
    """What the puzzle's own rule means here, or else any other rule that shaped the play."""
    finders = (*_BY_RULE.get(rule, ()), _entering, _lost_dice, _detour)
    found = next(filter(None, (find(solution) for find in finders)), "")
    owed = duty(solution.situation)
    # A roll that is not played in full is never left unexplained.
    return words.sentences(found, owed if solution.dice_left and owed not in found else "")


def duty(situation: Situation) -> str:
    """How much of the roll must be played, and why."""
    if not situation.steps:
        return gettext("No move is possible, so the turn passes.")
    if sum(situation.position.mine) == 1 and not any(situation.plays[0].result.mine):
        return gettext("The last checker comes off, and that ends the game.")
    if situation.roll.is_double:
        return (
            gettext("You can make only one of the four moves, and you must make it."),
            gettext("You can make only two of the four moves, and you must make both."),
            gettext("You can make only three of the four moves, and you must make all three."),
            gettext("You can make all four moves, so you must."),
        )[situation.steps - 1]
    if situation.steps == 2:
        return gettext("You can play both dice, so you must.")
    pattern = (
        gettext(
            "You can play either number but not both, so you must play the larger: %(the_die)s."
        )
        if situation.is_either_not_both
        else gettext("Only %(the_die)s can be played, so the other number is lost.")
    )
    return pattern % {"the_die": words.the_number(situation.plays[0].steps[0].die)}


def _in_the_way(position: Position, dice: tuple[int, ...]) -> str:
    """The blocked points on which these numbers would land."""
    origins = position.origins()
    targets = {landing(origin, die) for origin in origins for die in dice} - {OFF}
    blocks = sorted((p for p in targets if position.rules.is_blocked(position, p)), reverse=True)
    if not 0 < len(blocks) <= _MOST_NAMED:
        return ""
    return ngettext(
        "Your opponent blocks the way on point %(points)s.",
        "Your opponent blocks the way on points %(points)s.",
        len(blocks),
    ) % {"points": words.listed(blocks)}


def _lost_dice(solution: Solution) -> str:
    if not solution.dice_left:
        return ""
    blocks = _in_the_way(solution.play.result, solution.dice_left)
    return words.sentences(duty(solution.situation), blocks)


def _entering(solution: Solution) -> str:
    start, after = solution.start, solution.play.result
    if not start.mine[BAR]:
        return ""
    is_stuck = after.mine[BAR] and len(solution.play.steps) < len(solution.situation.roll.dice)
    held = gettext("While you have a checker on the bar, no other checker may move.")
    closed = _closed_entry(solution)
    return words.sentences(closed, held if is_stuck or not closed else "")


def _closed_entry(solution: Solution) -> str:
    start, dice = solution.start, sorted(set(solution.situation.roll.dice))
    closed = [BAR - die for die in dice if start.rules.is_blocked(start, BAR - die)]
    if not closed or not any(start.mine[BAR:]):
        return ""
    if len(closed) < len(dice):
        die = next(die for die in dice if BAR - die not in closed)
        pattern = gettext("Point %(point)s is blocked, so you can enter only with %(the_die)s.")
        return pattern % {"point": closed[0], "the_die": words.the_number(die)}
    return ngettext(
        "You cannot enter, because point %(points)s is blocked.",
        "You cannot enter, because points %(points)s are blocked.",
        len(closed),
    ) % {"points": words.listed(closed)}


def _detour(solution: Solution) -> str:
    """One checker played both numbers, and could do so in this order only."""
    start, steps = solution.start, solution.play.steps
    if len(steps) != 2 or steps[0].target != steps[1].origin or steps[1].target == OFF:
        return ""
    other_stop = landing(steps[0].origin, steps[1].die)
    if not start.rules.is_blocked(start, other_stop):
        return ""
    return gettext(
        "To move %(move)s you must play %(the_die)s first, because point %(point)s is blocked."
    ) % {
        "move": words.move(steps[0].origin, steps[1].target),
        "the_die": words.the_number(steps[0].die),
        "point": other_stop,
    }


def _closed_way(solution: Solution) -> str:
    trap = solution.trap
    if not (trap and trap.rule in _BLOCKS and trap.origin and trap.target):
        return ""
    return ngettext(
        "You cannot move %(move)s, because point %(points)s is blocked.",
        "You cannot move %(move)s, because points %(points)s are blocked.",
        len(trap.points),
    ) % {"move": words.move(trap.origin, trap.target), "points": words.listed(trap.points)}


def _dead_end(solution: Solution) -> str:
    situation, trap = solution.situation, solution.trap
    if not situation.stranding_steps:
        return ""
    tempting = trap.origin if trap else None
    step = min(situation.stranding_steps, key=lambda step: step.origin != tempting)
    other = sum(situation.roll.dice) - step.die
    return gettext(
        "You must play both numbers, and moving %(move)s first would leave no way to play "
        "%(the_die)s."
    ) % {"move": words.move(*step.leg), "the_die": words.the_number(other)}


def _one_order(solution: Solution) -> str:
    if not solution.situation.is_one_order_only or solution.start.mine[BAR]:
        return ""
    first, second = (words.the_number(step.die) for step in solution.play.steps)
    return gettext(
        "At first you cannot play %(the_die)s. After playing %(the_other)s you can, so you must."
    ) % {"the_die": second, "the_other": first}


def _whole_roll(solution: Solution) -> str:
    situation = solution.situation
    blocks = _in_the_way(solution.start, situation.roll.dice)
    return _lost_dice(solution) or words.sentences(duty(situation), blocks)


def _stopping_short(solution: Solution) -> str:
    if not solution.trap or not solution.tempting:
        return ""
    pattern = gettext("Moving %(moves)s would meet the goal, but your turn would not be over.")
    return words.sentences(
        pattern % {"moves": words.moves(solution.tempting)}, duty(solution.situation)
    )


def _coming_home(solution: Solution) -> str:
    if not outside(solution.start):
        return ""
    for position, step in solution.stages():
        if not outside(Play((), position).then(step.origin, step.die).result):
            pattern = gettext(
                "You may bear off only when every checker is home. The move %(move)s brings in "
                "the last one."
            )
            return pattern % {"move": words.move(*step.leg)}
    farthest = outside(solution.play.result)[0]
    if farthest == RESERVE:
        return gettext("You cannot bear off while you have a checker in reserve.")
    if farthest == BAR:
        return ""
    pattern = gettext("You cannot bear off yet: your checker on point %(point)s is not home.")
    return pattern % {"point": farthest}


def _big_number(solution: Solution) -> str:
    for _, step in solution.stages():
        if step.target == OFF and step.die > step.origin:
            return gettext(
                "With no checker farther back than point %(point)s, %(the_die)s may bear off from "
                "there."
            ) % {"point": step.origin, "the_die": words.the_number(step.die)}
    return ""


def _empty_point(solution: Solution) -> str:
    for position, step in solution.stages():
        is_lower = any(position.mine[1 : step.die]) and not position.mine[step.die]
        if step.target != OFF and is_lower and not outside(position):
            return gettext(
                "With point %(point)s empty and a checker farther back, %(the_die)s cannot bear "
                "off. You must move with it instead."
            ) % {"point": step.die, "the_die": words.the_number(step.die)}
    return ""


def _small_number(solution: Solution) -> str:
    start, low = solution.start, solution.situation.roll.low
    if outside(start) or (lowest := start.occupied()[-1]) <= low:
        return ""
    pattern = gettext("You cannot bear off from point %(point)s with %(the_die)s: it is too small.")
    return pattern % {"point": lowest, "the_die": words.the_number(low)}


def _pinned(solution: Solution) -> str:
    trap, pinned = solution.trap, solution.start.pins[0]
    if not pinned:
        return ""
    point = trap.origin if trap and trap.origin in pinned else max(pinned)
    pattern = (
        gettext("You cannot bear off while your checker on point %(point)s is pinned.")
        if trap and trap.rule is Rule.PLAKOTO_BEAR_OFF
        else gettext("Your checker on point %(point)s is pinned, so it cannot move.")
    )
    return pattern % {"point": point}


def _first_checker(solution: Solution) -> str:
    return gettext("No other checker may leave point 24 until your first one has passed point 12.")


def _start_quarter(solution: Solution) -> str:
    return gettext("You may not end your turn holding all six points from 24 to 19.")


def _opening_the_wall(solution: Solution) -> str:
    start, after = solution.start, solution.play.result
    trap = start.rules.unmet_duty(start, start)
    opened = [point for point in trap.points if not after.mine[point]] if trap else []
    pattern = gettext(
        "Your six points in a row trap every opposing checker, so you must open one. This play "
        "opens point %(point)s."
    )
    return pattern % {"point": opened[0]} if opened else ""


Finder = Callable[[Solution], str]
_BY_RULE: dict[Rule | None, tuple[Finder, ...]] = {
    **dict.fromkeys(_BLOCKS, (_detour, _closed_way)),
    Rule.MUST_PLAY: (_entering, _dead_end, _stopping_short, _one_order, _whole_roll),
    Rule.BEAR_OFF_READY: (_coming_home,),
    Rule.BEAR_OFF_EXACT: (_small_number,),
    Rule.BEAR_OFF_HIGHER: (_empty_point, _big_number, _coming_home),
    Rule.PLAKOTO_PIN: (_pinned,),
    Rule.PLAKOTO_BEAR_OFF: (_pinned,),
    Rule.FEVGA_FIRST_CHECKER: (_first_checker,),
    Rule.FEVGA_START_QUARTER: (_start_quarter,),
    Rule.FEVGA_UNBLOCK: (_opening_the_wall,),
    Rule.ACEY_ENTER: (_entering, _closed_entry),
    Rule.ACEY_BEAR_OFF: (_coming_home,),
}
