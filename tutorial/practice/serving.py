"""Picks puzzles from the bank."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from heapq import nsmallest
from itertools import cycle, islice
from random import Random

from tutorial.engine import CHECKER_RULES, Rule

from .bank import (
    BANKED_THEMES,
    GOAL_THEMES,
    LEVELS,
    RULE_THEMES,
    TURN_THEMES,
    Entry,
    entries,
    entry_of,
)
from .puzzle import Puzzle
from .rounds import Kind, Round
from .themes import MIXED
from .turn_puzzle import PlayPuzzle

TEST_SIZE = 20
SET_SIZE = 10
#: The places in a run, counted from 0, at which a rule that is due comes back.
REVIEW_PLACES = (1, 3, 5, 7)
#: A streak's first puzzle, and what each right answer adds.
STREAK_START, STREAK_STEP = 450, 25
#: Puzzles this near the difficulty that is wanted are as good as each other.
_NEAR = 80
#: How many puzzles are looked up in a learner's history, however long that is.
_SHORTLIST = 25

#: Of the keys that it is given, those of puzzles which the learner has met.
Seen = Callable[[Collection[str]], Collection[str]]


@dataclass
class Picker:
    """Picks for one learner. It avoids what they have met, and never gives a puzzle twice."""

    random: Random = field(default_factory=Random)
    seen: Seen = lambda keys: ()
    given: set[str] = field(default_factory=set)

    def from_theme(self, theme: str, level: int | None, difficulty: int | None = None) -> Puzzle:
        """At a level or, with none, near a difficulty or, with neither, at any."""
        if theme == MIXED and level is None and difficulty is not None:
            return self.near(difficulty)
        shelf = entries(self.random.choice(TURN_THEMES) if theme == MIXED else theme)
        if level is not None:
            return self._fresh([entry for entry in shelf if entry.level == level], None)
        return self._fresh(self._of_one_case(shelf), difficulty)

    def near(self, difficulty: int, last_resort: Collection[str] = ()) -> Puzzle:
        """From any theme of moving that has puzzles so hard. `last_resort` names themes."""
        themes = self.random.sample(TURN_THEMES, len(TURN_THEMES))
        themes.sort(key=lambda theme: theme in last_resort)
        shelves = [self._of_one_case(entries(theme)) for theme in themes]
        return self._fresh(min(shelves, key=lambda each: _gap(each, difficulty)), difficulty)

    def on_rule(self, rule: Rule, difficulty: int | None = None) -> Puzzle:
        """Half are for a referee, since a player can steer round a rule without knowing it."""
        on_trial = rule in CHECKER_RULES and self.random.random() < 0.5
        shelves = [_on_rule(rule, on_trial), _on_rule(rule, not on_trial)]
        shelves = [self._of_one_case(shelf) for shelf in shelves if shelf]
        if difficulty is not None:
            shelves.sort(key=lambda each: _gap(each, difficulty))
        return self._fresh(shelves[0], difficulty)

    def on_rules(self, rules: Sequence[Rule], difficulty: int | None = None) -> list[Puzzle]:
        """One puzzle for each, in an order that gives nothing away."""
        puzzles = [self.on_rule(rule, difficulty) for rule in rules]
        return self.random.sample(puzzles, len(puzzles))

    def next_in(self, run: Round, fitting: int) -> Puzzle:
        """For a run or a streak. `fitting` is the difficulty that suits the learner now."""
        self.given |= {puzzle.key for puzzle in run.puzzles}
        themes = [entry.theme for entry in map(entry_of, run.puzzles) if entry]
        place = len(run.puzzles)
        if run.kind is Kind.STREAK:
            return self.near(STREAK_START + STREAK_STEP * place, themes[-2:])
        due = dict(zip(REVIEW_PLACES, run.due, strict=False)).get(place)
        if due and (_on_rule(due, True) or _on_rule(due, False)):
            return self.on_rule(due, fitting)
        return self.near(fitting, themes)

    def _of_one_case(self, shelf: Sequence[Entry]) -> list[Entry]:
        """Passes are much alike in difficulty, so some learners would otherwise get little else."""
        case = self.random.choice(shelf).case
        return [entry for entry in shelf if entry.case is case]

    def _fresh(self, shelf: Sequence[Entry], difficulty: int | None) -> Puzzle:
        shelf = [entry for entry in shelf if entry.key not in self.given] or shelf
        shortlist = self.random.sample(shelf, min(len(shelf), _SHORTLIST))
        if difficulty is not None:
            # The others are for a learner who has met all of these.
            shortlist[:0] = nsmallest(
                _SHORTLIST,
                shelf,
                key=lambda entry: abs(entry.difficulty - difficulty) + self.random.random() * _NEAR,
            )
        seen = self.seen([entry.key for entry in shortlist])
        entry = next((each for each in shortlist if each.key not in seen), shortlist[0])
        self.given.add(entry.key)
        return entry.puzzle


def _gap(shelf: Sequence[Entry], difficulty: int) -> int:
    """How far a shelf is from having a choice of puzzles at this difficulty. 0 is near enough."""
    gaps = nsmallest(_SHORTLIST // 5, (abs(entry.difficulty - difficulty) for entry in shelf))
    return max(gaps[-1] - _NEAR, 0)


@lru_cache(maxsize=256)
def _on_rule(rule: Rule, on_trial: bool) -> list[Entry]:
    themes = [theme for theme in BANKED_THEMES if (theme == "referee") == on_trial]
    return [entry for theme in themes for entry in entries(theme) if entry.rule is rule]


def a_set(theme: str, level: int | None, random: Random) -> list[Puzzle]:
    picker = Picker(random)
    return [picker.from_theme(theme, level) for _ in range(SET_SIZE)]


def a_test(random: Random) -> list[Puzzle]:
    """The questions go round the rules of moving, so that each is asked as often as the rest."""
    rules = [rule for rule in CHECKER_RULES if rule is not Rule.STEP]
    asked = islice(cycle(random.sample(rules, len(rules))), TEST_SIZE)
    return Picker(random).on_rules(list(asked))


@lru_cache(maxsize=16)
def of_the_day(day: date) -> Puzzle:
    """A play to find, not of the easiest, with one answer. The themes take turns."""
    themes, ordinal = (*RULE_THEMES, *GOAL_THEMES), day.toordinal()
    shelf = [entry for entry in entries(themes[ordinal % len(themes)]) if entry.level > LEVELS[0]]
    shuffled = (entry.puzzle for entry in Random(ordinal).sample(shelf, len(shelf)))
    return next(
        each for each in shuffled if isinstance(each, PlayPuzzle) and len(each.right_plays) == 1
    )
