"""Simulated learners who take one run after another, with the site's own picking and rating.

They do not share the rating's assumptions. Each finds every puzzle up to 200 points harder or
easier than the bank says, is better at some themes than at others, and slips 3% of the time.
"""

from random import Random
from statistics import mean
from typing import NamedTuple

from tutorial.practice.bank import TURN_THEMES, entry_of
from tutorial.practice.rounds import RUN_SIZE, Kind, Round
from tutorial.practice.serving import Picker
from tutorial.progress.rating import Rating

#: The difficulty that each solves half the time.
SKILLS = {"weak": 750, "middling": 1100, "strong": 1450}
SETTLING, MEASURED = 30, 30
SLIPS = 0.03


class Career(NamedTuple):
    results: list[bool]
    #: After each puzzle.
    ratings: list[float]


def career(skill, seed):
    random, rating, found = Random(seed), Rating(), Career([], [])
    knacks = {theme: random.uniform(-100, 100) for theme in TURN_THEMES}
    picker = Picker(random)
    while len(found.results) < SETTLING + MEASURED:
        run = Round(Kind.RUN)
        for _ in range(RUN_SIZE):
            run = run.followed_by(picker.next_in(run, rating.fitting_difficulty))
            entry = entry_of(run.puzzles[-1])
            felt = entry.difficulty + random.uniform(-200, 200) - knacks[entry.theme]
            is_right = random.gauss(skill, 250) > felt and random.random() > SLIPS
            rating = rating.after(entry.difficulty, is_right)
            found.results.append(is_right)
            found.ratings.append(rating.points)
    return found


def careers(learners):
    return {
        name: [career(skill, f"{name} {n}") for n in range(learners)]
        for name, skill in SKILLS.items()
    }


def share_right(some, first, last):
    """Puzzles are counted from 1."""
    return mean(result for each in some for result in each.results[first - 1 : last])


def share_in_order(weaker, stronger):
    """Of all pairs, those whose ratings are the right way round once they have settled."""
    after = SETTLING - 1
    return mean(a.ratings[after] < b.ratings[after] for a in weaker for b in stronger)
