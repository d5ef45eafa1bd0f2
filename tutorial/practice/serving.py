"""Picks puzzles from the bank."""

from collections.abc import Collection, Sequence
from datetime import date
from itertools import cycle, islice
from random import Random

from tutorial.engine import CHECKER_RULES, Rule

from .bank import BANKED_THEMES, LEVELS, TURN_THEMES, Entry, entries
from .codes import KEY_PREFIX
from .puzzle import Puzzle
from .themes import MIXED

TEST_SIZE = 20
SET_SIZE = 10


def from_theme(theme: str, level: int | None, random: Random, seen: Collection[str] = ()) -> Puzzle:
    """`seen` holds the keys of puzzles to avoid, for as long as there are others."""
    shelf = entries(random.choice(TURN_THEMES) if theme == MIXED else theme)
    return _fresh([entry for entry in shelf if level in (None, entry.level)], random, seen)


def on_rule(rule: Rule, level: int, random: Random, seen: Collection[str] = ()) -> Puzzle:
    """Half are for a referee, since a player can often steer round a rule without knowing it."""
    on_trial = rule in CHECKER_RULES and random.random() < 0.5
    themes = [theme for theme in BANKED_THEMES if (theme == "referee") == on_trial]
    on_topic = [entry for theme in themes for entry in entries(theme) if entry.rule is rule]
    at_level = [entry for entry in on_topic if entry.level == level]
    return _fresh(at_level if _unseen(at_level, seen) else on_topic, random, seen)


def a_set(theme: str, level: int | None, random: Random) -> list[Puzzle]:
    picked: dict[str, Puzzle] = {}
    while len(picked) < SET_SIZE:
        puzzle = from_theme(theme, level, random, picked)
        picked[puzzle.key] = puzzle
    return list(picked.values())


def on_rules(
    wanted: Sequence[tuple[Rule, int]], random: Random, seen: Collection[str] = ()
) -> list[Puzzle]:
    """One puzzle for each rule and level, all different, in an order that gives nothing away."""
    avoid, puzzles = set(seen), []
    for rule, level in wanted:
        puzzles.append(on_rule(rule, level, random, avoid))
        avoid.add(puzzles[-1].key)
    random.shuffle(puzzles)
    return puzzles


def a_test(random: Random) -> list[Puzzle]:
    """The questions go round the rules of moving, so that each is asked as often as the rest."""
    rules = [rule for rule in CHECKER_RULES if rule is not Rule.STEP]
    asked = islice(cycle(random.sample(rules, len(rules))), TEST_SIZE)
    return on_rules([(rule, random.choice(LEVELS)) for rule in asked], random)


def of_the_day(day: date) -> Puzzle:
    ordinal = day.toordinal()
    return from_theme(TURN_THEMES[ordinal % len(TURN_THEMES)], LEVELS[1], Random(ordinal))


def _unseen(shelf: list[Entry], seen: Collection[str]) -> list[Entry]:
    return [entry for entry in shelf if KEY_PREFIX + entry.code not in seen]


def _fresh(shelf: list[Entry], random: Random, seen: Collection[str]) -> Puzzle:
    return random.choice(_unseen(shelf, seen) or shelf).puzzle
