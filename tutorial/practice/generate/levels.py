"""Turns puzzles that have just been made into the bank's entries, each with its level."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..bank import LEVELS, Case, Entry
from ..turn_puzzle import PlayPuzzle, RollPuzzle
from . import difficulty


class Made(NamedTuple):
    theme: str
    puzzle: RollPuzzle
    is_counter: bool = False


def levelled(made: Iterable[Made]) -> dict[str, list[Entry]]:
    """Each third by difficulty is a level. Each case is ranked apart, so every level has some."""
    groups: dict[tuple[str, Case], list[Entry]] = defaultdict(list)
    for theme, puzzle, is_counter in made:
        is_a_pass = isinstance(puzzle, PlayPuzzle) and not puzzle.right_plays
        case = Case.PASS if is_a_pass else Case.COUNTER if is_counter else Case.MAIN
        entry = Entry(theme, 0, difficulty.of(puzzle), puzzle.code, case, puzzle.exercise().rule)
        groups[theme, case].append(entry)
    bank: dict[str, list[Entry]] = defaultdict(list)
    for (theme, _), group in groups.items():
        for rank, entry in enumerate(sorted(group)):
            bank[theme].append(entry._replace(level=LEVELS[rank * len(LEVELS) // len(group)]))
    return {theme: sorted(entries) for theme, entries in bank.items()}
