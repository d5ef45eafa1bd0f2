"""Finds the play in a line copied from a program's analysis or from a match record."""

import re

from ..dice import Roll
from .tokens import DASHES

#: `1.` ranks a play in an analysis, where `*` marks the one made. `12)` numbers a record's turns.
_LINE_NUMBER = re.compile(r"\A\s*\*?\s*[0-9]{1,3}(?:\)|\.(?=\s))")
#: How deep the program looked: `XG Roller++`, `Cubeful 2-ply`, `Rollout¹`.
_EVALUATOR = re.compile(r"\A(?:[^0-9/]|[0-9]-?\s?ply)*?\s(?=(?:[0-9]+|[^\W\d_]+)/)", re.IGNORECASE)
_DEPTH = re.compile(r"[0-9]-?\s?ply|roller|rollout", re.IGNORECASE)
#: `eq:+0,167`, `MWC: 52.1%` or a bare `(-0.012)`, and all that follows it.
_WORTH = re.compile(
    r"(?:\b(?:eq\w*|mwc)\W*[0-9]|(?<!\S)\(?(?:[-+−][0-9]|[01])[.,][0-9]{3}).*", re.I | re.S
)
#: What stands between the two numbers of a roll: nothing, a sign, or "and".
BETWEEN_DICE = rf"\s*[{DASHES},x/]?\s*|\s+(?:and|e)\s+"
_ROLL_AND_COLON = re.compile(rf"(?<![\w/-])\(?([1-6])(?:{BETWEEN_DICE})([1-6])\)?\s*:", re.I)
_BEFORE_THE_ROLL = re.compile(
    r"""\A[\s"'‘“«`]*(?:(?:\w+\s+)?(?:rolled|roll|tirei|tirou|fatto)\b:?)?""", re.I
)
#: What a record's line may hold beside a turn.
_NO_TURN = re.compile(
    r"\b(?:(?:Doubles|Beavers)\s*=>\s*[0-9]+|Takes|Drops|(?:Wins|Losses) [0-9]+ point[\w ]*)"
)


def without_analysis(line: str) -> str:
    """The line less its number, its evaluator and its equity."""
    rest, is_numbered = _LINE_NUMBER.subn("", _WORTH.sub("", line))
    if _ROLL_AND_COLON.search(rest):
        rest = _NO_TURN.sub("", rest)
    elif is_numbered or _DEPTH.search(rest):
        rest = _EVALUATOR.sub("", rest)
    return _BEFORE_THE_ROLL.sub("", rest)


def plays_in(text: str, roll: Roll | None) -> list[str]:
    """What follows a leading `31:`, or else the whole text.

    A record's line holds a turn of each player. Of those, the ones with `roll` are given.
    """
    before, *parts = _ROLL_AND_COLON.split(text)
    if before.strip():
        return [text]
    columns = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    meant = [play for first, second, play in columns if Roll(int(first), int(second)) == roll]
    return meant or [_ROLL_AND_COLON.sub("", text, count=1)]
