"""The prepared puzzles: one text file for each theme, read once."""

from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutorial.engine import Rule

from ..addresses import from_code
from ..codes import KEY_PREFIX
from ..puzzle import Puzzle

FOLDER = Path(__file__).parent
#: Each is about a rule of moving.
RULE_THEMES = ("both-dice", "larger-die", "doubles", "blocked", "entry", "bear-off")
#: Each is about something to do with a roll.
GOAL_THEMES = ("hit", "make-a-point", "play-safe")
TURN_THEMES = (*RULE_THEMES, *GOAL_THEMES, "movers", "referee")
ADVICE_THEME = "best-play"
QUIZ_THEMES = ("scoring", "cube", "pip-count", "shots")
#: Each is also the name of its variant.
VARIANT_THEMES = ("plakoto", "fevga", "acey-deucey")
BANKED_THEMES = (*TURN_THEMES, ADVICE_THEME, *QUIZ_THEMES, *VARIANT_THEMES)
LEVELS = (1, 2, 3)
#: The most right plays that a puzzle to play may have.
MOST_RIGHT = 2
#: With more legal plays than this, the answers to a play on trial are hard to show.
MOST_PLAYS = 12
_NO_RULE = "-"


class Case(StrEnum):
    MAIN = "main"
    #: What the theme's name suggests is the wrong answer here.
    COUNTER = "counter"
    PASS = "pass"


class Entry(NamedTuple):
    theme: str
    level: int
    #: On the scale of a learner's rating. docs/practice.md says how it is measured.
    difficulty: int
    code: str
    case: Case = Case.MAIN
    rule: Rule | None = None

    @property
    def puzzle(self) -> Puzzle:
        return from_code(self.code)

    @property
    def key(self) -> str:
        return KEY_PREFIX + self.code

    def __str__(self) -> str:
        return f"{self.level} {self.difficulty} {self.case} {self.rule or _NO_RULE} {self.code}"


@cache
def entries(theme: str) -> list[Entry]:
    lines = (FOLDER / f"{theme}.txt").read_text(encoding="ascii").splitlines()
    rules = {str(rule): rule for rule in Rule}
    return [
        Entry(theme, int(level), int(difficulty), code, Case(case), rules.get(rule))
        for level, difficulty, case, rule, code in map(str.split, lines)
    ]


def entry_of(puzzle: Puzzle) -> Entry | None:
    """None for a puzzle that someone has made up, or that an earlier bank held."""
    return _by_code().get(puzzle.code)


@cache
def _by_code() -> dict[str, Entry]:
    return {entry.code: entry for theme in BANKED_THEMES for entry in entries(theme)}
