"""What a learner tried and what came of it, worked out with the naive rules."""

from itertools import accumulate, permutations
from typing import NamedTuple

from tests.truth import naive
from tests.truth.naive import BAR, OFF, pips, steps


class Happened(NamedTuple):
    start: naive.Board
    dice: tuple
    #: All that the learner tried, and the part of it that did not land.
    tried: list
    refused: list
    #: The steps that landed, as origin, target and die; the board and the dice after them.
    landed: list
    now: naive.Board
    left: tuple
    #: The move that is drawn as turned back. Both are None if the play is wrong as a whole.
    origin: int | None
    target: int | None

    @property
    def distance(self):
        return pips(self.origin) - pips(self.target)

    @property
    def runs(self):
        """The ways in which one checker could take the dice that are left."""
        sizes = range(1, len(self.left) + 1)
        return {run for size in sizes for run in permutations(self.left, size)}

    @property
    def stops(self):
        """For each run of dice that would take the checker to its target, where it would stop."""
        way = pips(self.origin)
        if self.target == OFF:
            fitting = [run for run in self.runs if sum(run[:-1]) < way <= sum(run)]
        else:
            fitting = [run for run in self.runs if sum(run) == self.distance]
        return [[way - gone for gone in accumulate(run[:-1])] for run in fitting]

    @property
    def owed(self):
        return naive.dice_owed(self.start, self.dice)

    @property
    def goes_on(self):
        """Whether a legal play makes more steps after those that landed."""
        further = naive.stages(self.now, self.left) - {(self.now, self.left)}
        return bool(further & naive.endings(self.start, self.dice))

    @property
    def is_complete(self):
        return not self.goes_on and self.now in naive.results(self.start, self.dice)

    @property
    def outside(self):
        return [place for place in self.now.mine if place > 6]

    @property
    def wants_to_enter_all(self):
        """Whether the refused moves would bring every checker in from the bar."""
        entries = [move for move in self.refused if move[0] == BAR]
        reach = {sum(run) for run in self.runs if len(set(run)) == 1}
        entries = [move for move in entries if BAR - move[1] in reach and move[1] != OFF]
        return len(entries) >= self.now.mine.count(BAR) and self.can_play(max(self.left))

    def can_play(self, die):
        return die in self.left and bool(steps(self.now, die))

    def is_stopped_by(self, rule):
        return any(rule in naive.wrongs(self.now, self.origin, die) for die in self.left)
