"""Sorts puzzles that have just been made into levels."""

from collections import defaultdict
from typing import NamedTuple

from tutorial.engine import Setting, read_play, written

from ..bank import LEVELS, Entry
from ..situation import Situation
from ..turn_puzzle import TurnPuzzle


class Made(NamedTuple):
    theme: str
    is_counter: bool
    risk: float
    situation: Situation
    shown: str | None = None


def levelled(made: list[Made]) -> dict[str, list[Entry]]:
    """Each third by risk is a level. Counter-cases are ranked apart, so every level has some."""
    groups: dict[tuple[str, bool], list[Made]] = defaultdict(list)
    for each in made:
        groups[each.theme, each.is_counter].append(each)
    bank: dict[str, list[Entry]] = defaultdict(list)
    for (theme, is_counter), group in groups.items():
        for rank, each in enumerate(sorted(group, key=lambda each: round(each.risk, 6))):
            level = LEVELS[rank * len(LEVELS) // len(group)]
            shown = None if each.shown is None else written(read_play(each.shown))
            puzzle = TurnPuzzle(Setting(each.situation.position, each.situation.roll), shown)
            bank[theme].append(Entry(level, is_counter, each.situation.rule, puzzle.code))
    return {theme: sorted(entries) for theme, entries in bank.items()}
