"""Finds the play in a line copied from a program's analysis or from a match record."""

import re

from ..dice import Roll

#: `1.` ranks a play in an analysis, where `*` marks the one made. `12)` numbers a record's turns.
_LINE_NUMBER = re.compile(r"\A\s*\*?\s*[0-9]{1,3}(?:\)|\.(?=\s))")
#: How deep the program looked: `XG Roller++`, `Cubeful 2-ply`, `Rollout¹`.
_EVALUATOR = re.compile(r"\A(?:[^0-9/]|[0-9]-?\s?ply)*?\s(?=(?:[0-9]+|[^\W\d_]+)/)", re.IGNORECASE)
_DEPTH = re.compile(r"[0-9]-?\s?ply|roller|rollout", re.IGNORECASE)
#: `eq:+0,167`, `MWC: 52.1%` or a bare `(-0.012)`, and all that follows it.
_WORTH = re.compile(
    r"(?:\b(?:eq\w*|mwc)\W*[0-9]|(?<!\S)\(?(?:[-+−][0-9]|[01])[.,][0-9]{3}).*", re.I | re.S
)
_ROLL_AND_COLON = re.compile(r"(?<!\S)\(?([1-6])\s?[-–,]?\s?([1-6])\)?\s*:")
_CUBE_ACTION = re.compile(r"\b(?:Doubles\s*=>\s*[0-9]+|Takes)")


def without_analysis(line: str) -> str:
    """The line less its number, its evaluator, its equity and a record's cube actions."""
    rest, is_numbered = _LINE_NUMBER.subn("", _CUBE_ACTION.sub("", _WORTH.sub("", line)))
    return _EVALUATOR.sub("", rest) if is_numbered or _DEPTH.search(rest) else rest


def after_the_roll(text: str, roll: Roll | None) -> str | None:
    """What follows a leading `31:`. None if the text does not begin so.

    A record's line holds a turn of each player, and `roll` says which of the two is meant.
    """
    before, *parts = _ROLL_AND_COLON.split(text)
    if before.strip() or not parts:
        return None
    columns = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    meant = [play for first, second, play in columns if Roll(int(first), int(second)) == roll]
    return meant[0] if len(meant) == 1 else _ROLL_AND_COLON.sub("", text, count=1)
