"""The play in a cell of a match file, and the board after it even when it is illegal."""

import re
from collections import Counter

from ...plays import Leg
from ...points import BAR, OFF, POINTS
from ...position import Position
from ...problems import NotationError
from ..play_text import read_play
from .sheet import Cell

_NO_MOVE = re.compile(r"(?:can ?not|can't|no) move\.?|", re.IGNORECASE)
_NOT_PLAYED = re.compile(r"\?+")
_GIVEN_BOARD = re.compile(r"illegal play *\((.*)\)", re.IGNORECASE)
#: In a Snowie position: the bar of the side that has just moved, the points, and the other bar.
_SNOWIE_BOARD = slice(12, 38)


def was_not_played(cell: Cell) -> bool:
    """A roll after which its player resigned."""
    return _NOT_PLAYED.fullmatch(_play_text(cell)) is not None


def read(cell: Cell, start: Position) -> tuple[tuple[Leg, ...], Position | None]:
    """The legs, and the board after them if the cell gives that in their place."""
    text = _play_text(cell)
    try:
        if given := _GIVEN_BOARD.fullmatch(text):
            result = _snowie_board(given[1], start.variant)
            return _legs_between(start, result), result
        legs = () if _NO_MOVE.fullmatch(text) else tuple(read_play(text))
    except ValueError as error:
        raise cell.damage() from error
    if any(max(leg) > BAR for leg in legs):
        raise cell.damage()
    return legs, None


def _play_text(cell: Cell) -> str:
    return cell.text.partition(":")[2].strip()


def _snowie_board(text: str, variant: str) -> Position:
    """It is written as the next player sees it, with that player's checkers positive."""
    my_bar, *points, their_bar = map(int, text.split(";")[_SNOWIE_BOARD])
    counts = dict(zip(reversed(POINTS), points, strict=True))
    mine = {point: -count for point, count in counts.items() if count < 0}
    theirs = {point: count for point, count in counts.items() if count > 0}
    return Position.of(mine | {BAR: abs(my_bar)}, theirs | {BAR: abs(their_bar)}, variant)


def _legs_between(start: Position, result: Position) -> tuple[Leg, ...]:
    before, after = (
        Counter({OFF: each.my_off} | {place: each.mine[place] for place in each.occupied()})
        for each in (start, result)
    )
    left, reached = (sorted(each.elements())[::-1] for each in (before - after, after - before))
    return tuple(map(Leg, left, reached))


def as_written(start: Position, legs: tuple[Leg, ...]) -> Position | None:
    """The board after legs that heed no dice. None if no checkers could have moved like that."""
    mine, theirs = (Counter(dict(enumerate(side))) for side in (start.mine, start.theirs))
    for origin, target in legs:
        if origin == OFF or (target in POINTS and theirs[target] > 1):
            return None
        mine.update({origin: -1})
        mine.update({target: 1})
        if target in POINTS and theirs[target]:
            theirs.update({target: -1, BAR: 1})
    del mine[OFF], theirs[OFF]
    try:
        return Position.of(mine, theirs, start.variant)
    except NotationError:
        return None
