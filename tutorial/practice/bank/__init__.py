"""The prepared puzzles: one text file for each theme, read once."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutorial.engine import Rule

from ..addresses import from_code
from ..puzzle import Puzzle

FOLDER = Path(__file__).parent
TURN_THEMES = ("both-dice", "larger-die", "doubles", "blocked", "entry", "bear-off", "referee")
QUIZ_THEMES = ("scoring", "cube", "pip-count", "shots")
#: Each is also the name of its variant.
VARIANT_THEMES = ("plakoto", "fevga", "acey-deucey")
BANKED_THEMES = (*TURN_THEMES, *QUIZ_THEMES, *VARIANT_THEMES)
LEVELS = (1, 2, 3)
#: With more legal plays than this, a puzzle is hard to get wrong and its answers hard to show.
MOST_PLAYS = 12


class Entry(NamedTuple):
    level: int
    is_counter: bool
    rule: Rule
    code: str

    @property
    def puzzle(self) -> Puzzle:
        return from_code(self.code)

    def __str__(self) -> str:
        return f"{self.level} {'counter' if self.is_counter else 'main'} {self.rule} {self.code}"


@cache
def entries(theme: str) -> list[Entry]:
    lines = (FOLDER / f"{theme}.txt").read_text(encoding="ascii").splitlines()
    return [
        Entry(int(level), kind == "counter", Rule(rule), code)
        for level, kind, rule, code in map(str.split, lines)
    ]
