"""A turn: one roll, played step by step and then judged."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce

from .breaches import rules_broken
from .caching import cached_property
from .diagnosis import first_fault, leg_fault
from .dice import Roll, distances, without
from .errors import AmbiguousPlayError, IllegalMoveError, NotationError, Problem
from .faults import Cause, Fault, Outlook, Rule
from .formats.play_text import after_leading_roll, readings
from .formats.vocabulary import VOCABULARY, Vocabulary
from .generation import all_plays, extensions, legal_plays, movable
from .plays import Leg, Play, Step, written
from .points import BAR, OFF, RESERVE, landing
from .position import Position
from .routes import routes
from .shortfall import shortfall

# A turn is rebuilt for every tap, and each of its stages asks for the same plays.
# Few are kept, since those of one turn can take megabytes.
_legal_plays = lru_cache(maxsize=8)(legal_plays)


@dataclass(frozen=True, slots=True)
class Verdict:
    """The judgement of a finished turn."""

    #: The whole play when legal; otherwise the steps that landed before the fault.
    play: Play
    fault: Fault | None = None
    #: When illegal, a legal play that proves the point; None if there is no legal play.
    proof: Play | None = None
    #: When illegal, the legal play that was meant if the points were given the opponent's numbers.
    renumbered: Play | None = None

    @property
    def legal(self) -> bool:
        return self.fault is None

    @property
    def rule(self) -> Rule | None:
        return self.fault.rule if self.fault else None


@dataclass(frozen=True)
class Turn:
    """A position, a roll and the steps made so far. Moving returns a new turn."""

    start: Position
    roll: Roll
    steps: tuple[Step, ...] = ()

    @cached_property
    def play(self) -> Play:
        """The steps made so far."""
        play = Play((), self.start)
        for step in self.steps:
            play = play.then(step.origin, step.die)
        return play

    @property
    def position(self) -> Position:
        """The board as it now stands."""
        return self.play.result

    @cached_property
    def dice(self) -> tuple[int, ...]:
        """The dice still to be played, the highest first."""
        return reduce(without, (step.die for step in self.steps), self.roll.dice)

    @property
    def is_complete(self) -> bool:
        """Whether the steps made so far are a legal play."""
        return self._as_legal(self.play) is not None

    def legal_plays(self) -> list[Play]:
        """Every legal play of the whole roll, one for each distinct result."""
        return all_plays(self.start, self.roll)

    def completions(self) -> list[Play]:
        """The legal plays that begin with the steps made so far."""
        plays = {play.result: play for play in reversed(list(extensions(self.play, self.dice)))}
        return [plays[result] for result in self._legal if result in plays]

    def movable(self, die: int) -> list[int]:
        """The places from which `die` can be played now, from the rearmost forwards."""
        return movable(self.position, die)

    def destinations(self, origin: int) -> set[int]:
        """Where the checker on `origin` can land now, with one die or several."""
        return set(self.numbers_to_destinations(origin))

    def numbers_to_destinations(self, origin: int) -> dict[int, int]:
        """For each of `destinations`, the die that leads there, or the sum of those that do."""
        found = {}
        for target in sorted(self.reach(origin)):
            if ways := routes(self.play, self.dice, [Leg(origin, target)]):
                steps = min((way.steps[len(self.steps) :] for way in ways), key=len)
                found[target] = sum(step.die for step in steps)
        return found

    def reach(self, origin: int) -> set[int]:
        """Where the dice would take a checker from `origin` if nothing stood in its way."""
        if not OFF < origin <= RESERVE:
            return set()
        return {landing(origin, distance) for distance in distances(self.dice)}

    def move(self, origin: int, target: int) -> Turn:
        """Move one checker, with as few dice as will take it there.

        A move that is legal in itself is made even if it strands a die: `judge` sees to that.
        """
        leg = Leg(origin, target)
        last = RESERVE if self.start.rules.has_reserve else BAR
        if not all(OFF <= place <= last for place in leg):
            raise NotationError(Problem.NO_SUCH_POINT, f"{origin}/{target}")
        found = routes(self.play, self.dice, [leg])
        if not found:
            raise IllegalMoveError(self._with_outlook(leg_fault(self.play, self.dice, leg)))
        fewest = min(len(route.steps) for route in found)
        shortest = _distinct([route for route in found if len(route.steps) == fewest])
        if len(shortest) > 1:
            raise AmbiguousPlayError(str(leg), tuple(shortest))
        return Turn(self.start, self.roll, shortest[0].steps)

    def undo(self) -> Turn:
        """Take back the last step, and put back a checker that it hit."""
        return Turn(self.start, self.roll, self.steps[:-1])

    def read(self, text: str, vocabulary: Vocabulary = VOCABULARY) -> list[Leg]:
        """The legs of a typed play, which may begin with the roll.

        A first pair of numbers that equals the dice is the roll if it is written unlike the steps
        after it, as in `6-3 24/18`, or if the rest is a whole play, as in `6-5 24-13`.
        """
        rest = after_leading_roll(text, vocabulary, self.roll)
        if rest and rest.is_certain:
            return rest.legs
        try:
            legs, *others = readings(text, vocabulary, self.roll)
        except NotationError:
            if rest is None:
                raise
            return rest.legs
        if others:  # A record's line, in which both players had this roll.
            return next(filter(self._is_legal, [legs, *others]), legs)
        if rest is None or self._is_legal(legs):
            return legs
        # With 2-1, `2/1 3/off` is a common mistake, and must not pass for the legal `3/off`.
        is_bearing_off = rest.has_slash and any(leg.target == OFF for leg in rest.legs)
        if is_bearing_off and routes(self.play, self.dice, legs[:1]):
            return legs
        return rest.legs if not rest.legs or self._is_legal(rest.legs) else legs

    def write(self, legs: Sequence[Leg]) -> str:
        """Plain notation that `read` gives back as these very legs."""
        text = written(legs)
        looks_like_the_roll = legs and sorted(legs[0]) == [self.roll.low, self.roll.high]
        if looks_like_the_roll and self.read(text) != list(legs):
            return f"{self.roll}: {text}"
        return text

    def judge(self, text: str = "", vocabulary: Vocabulary = VOCABULARY) -> Verdict:
        """Judge the steps made so far, followed by the typed ones, as a finished turn."""
        return self._judge(self.read(text, vocabulary), text)

    def judge_legs(self, legs: Sequence[Leg]) -> Verdict:
        """As `judge`, for legs that have been read already."""
        return self._judge(legs, written(legs))

    def rules_broken(self, legs: Sequence[Leg]) -> frozenset[Rule]:
        """Every rule that a whole play breaks, with its legs made in the order given."""
        return rules_broken(self.start, self.roll.dice, legs, self._legal.values())

    def _judge(self, legs: Sequence[Leg], text: str) -> Verdict:
        found = routes(self.play, self.dice, legs)
        if not found:
            verdict = self._illegal(*first_fault(self.play, self.dice, legs))
            return replace(verdict, renumbered=self._renumbered(legs))
        meant = self._meant(found, legs, text)
        if legal := self._as_legal(meant):
            return Verdict(legal)
        any_legal = next(iter(self._legal.values()), None)
        return self._illegal(meant, shortfall(self.start, self.roll, meant, any_legal))

    def _is_legal(self, legs: Sequence[Leg]) -> bool:
        return any(map(self._as_legal, routes(self.play, self.dice, legs)))

    def _renumbered(self, legs: Sequence[Leg]) -> Play | None:
        """The legal play that `legs` are if they count the points from the opponent's side."""
        number = self.start.rules.their_number
        # Counted from there, a checker may be said to enter from 0 and to come off at 25.
        mirrored = [
            Leg(BAR if origin == OFF else number(origin), OFF if target == BAR else number(target))
            for origin, target in legs
        ]
        found = sorted(routes(self.play, self.dice, mirrored), key=lambda route: len(route.hits))
        return next(filter(None, map(self._as_legal, found)), None)

    def _with_outlook(self, fault: Fault) -> Fault:
        """A fault that speaks of the number that is left must know whether that has a move."""
        has_one_number = len(set(fault.dice)) == 1
        if not has_one_number or fault.cause not in (Cause.DIE_USED, Cause.WRONG_DISTANCE):
            return fault
        if any(len(play.steps) > len(self.steps) for play in self.completions()):
            return replace(fault, outlook=Outlook.GOES_ON)
        return replace(fault, outlook=Outlook.COMPLETE if self.is_complete else Outlook.DEAD_END)

    @property
    def _legal(self) -> dict[Position, Play]:
        return _legal_plays(self.start, self.roll)

    def _meant(self, found: list[Play], legs: Sequence[Leg], text: str) -> Play:
        """The route that typed legs stand for: the one that hits nothing unasked, if any does."""
        named = {leg.target for leg in legs} | set(self.play.hits)
        quiet = [route for route in found if named.issuperset(route.hits)]
        candidates = quiet or found
        legal = [route for route in candidates if self._as_legal(route)]
        if len(choices := _distinct(legal)) > 1:
            raise AmbiguousPlayError(text.strip(), tuple(choices))
        return max(legal or candidates, key=lambda route: len(route.steps))

    def _as_legal(self, play: Play) -> Play | None:
        """The legal play that `play` amounts to, if there is one."""
        if not self._legal:
            return None if play.steps else play
        if twin := self._legal.get(play.result):
            return play if len(play.steps) == len(twin.steps) else twin
        if not any(play.result.mine):
            # Taking the last checker straight off stands for the route that uses both dice.
            return next(iter(self._legal.values()))
        return None

    def _illegal(self, landed: Play, fault: Fault) -> Verdict:
        turn = Turn(self.start, self.roll, landed.steps)
        proofs = turn.completions() or self.legal_plays()
        return Verdict(landed, turn._with_outlook(fault), proofs[0] if proofs else None)


def _distinct(plays: list[Play]) -> list[Play]:
    by_result: dict[Position, Play] = {}
    for play in plays:
        by_result.setdefault(play.result, play)
    return list(by_result.values())
