"""What a position and a roll ask of the player. Every answer here comes from the engine."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tutorial.engine import (
    BAR,
    HOME,
    OFF,
    RESERVE,
    Cause,
    Fault,
    IllegalMoveError,
    Leg,
    Position,
    Rule,
    Step,
    Turn,
    landing,
    written,
)
from tutorial.engine.caching import cached_property
from tutorial.engine.generation import levels

#: The faults of the other games, from the most particular to the most commonplace.
_VARIANT_CAUSES = (
    Cause.OFF_WHILE_PINNED,
    Cause.CLOSED_BY_PIN,
    Cause.PINNED,
    Cause.CLOSED_BY_TWO,
    Cause.STILL_TRAPPED,
    Cause.START_QUARTER_FULL,
    Cause.FIRST_ONLY_LEVEL,
    Cause.FIRST_NOT_PAST,
    Cause.CLOSED_BY_ONE,
    Cause.OFF_WITH_RESERVE,
    Cause.RESERVE_BEFORE_BAR,
    Cause.RESERVE_ENTRY_BLOCKED,
)


def outside(position: Position) -> list[int]:
    """One place for each checker that is not home."""
    places = (place for place in position.occupied() if place not in HOME)
    return [place for place in places for _ in range(position.mine[place])]


def is_nearly_home(position: Position) -> bool:
    """Whether a player would think of bearing off."""
    stragglers = outside(position)
    has_begun = position.my_off > 0
    are_close = all(place <= 12 or place == RESERVE for place in stragglers)
    return has_begun or (len(stragglers) <= 2 and are_close)


def natural_moves(
    position: Position, dice: tuple[int, ...], may_skip_the_bar: bool = False
) -> list[Leg]:
    """The moves that come to mind if you count the dice and look at nothing else."""
    distances = dict.fromkeys((*dice, sum(dice[:2])))
    places = position.occupied()
    if position.mine[BAR] and not may_skip_the_bar:
        # Forgetting the bar is one temptation, however many other checkers there are.
        other = [RESERVE] if RESERVE in places else places[1:][len(places) // 2 - 1 :][:1]
        places = [BAR, *other]
    legs = [Leg(p, landing(p, distance)) for p in places for distance in distances if p > distance]
    if is_nearly_home(position):
        home = [place for place in position.occupied() if place in HOME]
        for die in dict.fromkeys(dice):
            # The die's own point or, if that is empty, its nearest neighbours.
            below = [place for place in home if place <= die][:1]
            above = [die + 1] if die + 1 in home and die not in home else []
            legs += [Leg(place, OFF) for place in below + above]
    return list(dict.fromkeys(legs))


class Situation:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.position, self.roll = turn, turn.start, turn.roll
        self.plays = turn.legal_plays()
        #: How many dice must be played.
        self.steps = len(self.plays[0].steps) if self.plays else 0
        self.on_bar = self.position.mine[BAR]
        #: The dice that can be played first.
        self.open_dice = {die for die in self.roll.dice if turn.movable(die)}

    @property
    def is_either_not_both(self) -> bool:
        if self.steps != 1 or len(self.open_dice) != 2:
            return False
        forbidden_end = self.position.rules.forbidden_end
        return all(
            any(not forbidden_end(play.result) for play in levels(self.turn.play, (die,))[-1])
            for die in self.open_dice
        )

    @property
    def is_one_order_only(self) -> bool:
        return self.steps == 2 and len(self.open_dice) == 1 and not self.roll.is_double

    @cached_property
    def stranding_steps(self) -> list[Step]:
        """The first steps that wrongly leave the other die with no move."""
        if self.steps != 2 or self.roll.is_double:
            return []
        turn = self.turn
        firsts = (turn.play.then(p, die).steps for die in self.roll.dice for p in turn.movable(die))
        return [steps[0] for steps in firsts if not replace(turn, steps=steps).completions()]

    @property
    def stranding_dice(self) -> set[int]:
        return {step.die for step in self.stranding_steps}

    @property
    def trap(self) -> Fault | None:
        """What turns back the first natural move that breaks this turn's rule."""
        return next((fault for fault in self._faults if fault and fault.rule is self.rule), None)

    @cached_property
    def refusals(self) -> list[Rule | None]:
        """For each natural first move, the rule that turns it back, if one does."""
        return [fault.rule if fault else None for fault in self._faults]

    @cached_property
    def _faults(self) -> list[Fault | None]:
        return [self._fault(leg) for leg in natural_moves(self.position, self.roll.dice)]

    def _fault(self, leg: Leg) -> Fault | None:
        if leg.target in self.turn.destinations(leg.origin):
            return None
        try:
            self.turn.move(*leg)
        except IllegalMoveError as error:
            return error.fault
        return None

    def _end_faults(self) -> Iterator[Fault]:
        """One fault of each kind that a variant's rule finds at Done in a play of legal steps."""
        rules, dice = self.position.rules, self.roll.dice
        orders = dict.fromkeys((dice, dice[::-1]))
        endings = [play for order in orders for play in levels(self.turn.play, order)[-1]]
        for test in (rules.forbidden_end, partial(rules.unmet_duty, self.position)):
            for play in endings:
                fault = test(play.result)
                if fault and self.turn.judge(written(play.legs)).rule is fault.rule:
                    yield fault
                    break

    @cached_property
    def own_rule(self) -> Rule | None:
        """The variant's own rule that this turn tests most, if it tests one."""
        if not self.position.rules.own_rules:
            return None
        faults = (*self._faults, *self._end_faults())
        met = {fault.cause for fault in faults if fault}
        return next((cause.rule for cause in _VARIANT_CAUSES if cause in met), None)

    @property
    def _is_one_pip_short(self) -> bool:
        """Whether all are home, and the lowest checker is just out of the smaller die's reach."""
        return not outside(self.position) and self.position.occupied()[-1] == self.roll.low + 1

    @cached_property
    def rule(self) -> Rule:
        """The rule that this turn tests most."""
        if self.own_rule:
            return self.own_rule
        if self.on_bar:
            is_about_entering = self.on_bar == 1 and self.steps and Rule.ENTER in self.refusals
            return Rule.ENTER if is_about_entering else Rule.BAR_FIRST
        if self.is_either_not_both:
            return Rule.LARGER_DIE
        if self.stranding_dice or self.is_one_order_only:
            return Rule.MUST_PLAY
        if self._is_one_pip_short:
            return Rule.BEAR_OFF_EXACT
        for rule in (Rule.BEAR_OFF_READY, Rule.BEAR_OFF_HIGHER):
            if rule in self.refusals:
                return rule
        if self.steps == 1 or (self.steps and self.roll.is_double):
            return Rule.MUST_PLAY
        for rule in (Rule.TWO_DICE, Rule.OPEN_POINT):
            if rule in self.refusals:
                return rule
        return Rule.MUST_PLAY

    @cached_property
    def signature(self) -> tuple[object, ...]:
        """Puzzles are distinct if these differ: the roll, the checkers that have room to move,
        and the points that block them. Behind a checker stuck on the bar, none has room."""
        position = self.position
        is_stuck = self.on_bar and all(play.result.mine[BAR] for play in self.plays)
        places = [BAR] if is_stuck else position.occupied()
        can_bear_off = not outside(position)
        movers = tuple(place for place in places if place > self.roll.low or can_bear_off)
        landings = {target for place in movers for target in self.turn.reach(place)} - {OFF}
        blocks = sorted(point for point in landings if position.rules.is_blocked(position, point))
        return self.roll, movers, tuple(blocks)
