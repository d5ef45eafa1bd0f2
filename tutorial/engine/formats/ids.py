"""The checkers in the ids of GNU Backgammon and eXtreme Gammon."""

import base64
from typing import NamedTuple

from ..points import BAR, CHECKERS, POINTS
from ..problems import PositionError, Problem
from .position_text import Counts

_KEY_BYTES = 10

# A GNU id lists each side from its own 1-point to its bar; the side not on roll comes first.
_MOVER_ORDER = (*POINTS, BAR)
_OPPONENT_ORDER = (*reversed(POINTS), BAR)


class Xgid(NamedTuple):
    board: str
    #: All that follows the board. An XGID may stop after the side on roll.
    fields: list[str]


class GnuId(NamedTuple):
    position: str
    match: str | None


def is_position_id(text: str) -> bool:
    """Whether these 14 characters hold checkers that could stand on a board."""
    try:
        mine, theirs = _read_position_id(text)
    except PositionError:
        return False
    is_shared = any(mine[point] and theirs[point] for point in POINTS)
    return not is_shared and 0 < max(sum(mine.values()), sum(theirs.values())) <= CHECKERS


def sides(found: Xgid | GnuId) -> tuple[Counts, Counts]:
    """Both sides of an id, as the side on roll sees them."""
    if isinstance(found, Xgid):
        return _read_xgid(found.board, bottom_on_roll=found.fields[2] == "1")
    return _read_position_id(found.position)


def xgid_board(mine: bytes, theirs: bytes, bottom_on_roll: bool) -> str:
    counts = (-theirs[BAR], *(mine[point] - theirs[point] for point in POINTS), mine[BAR])
    board = "".join(chr(ord("@" if n > 0 else "`") + abs(n)) if n else "-" for n in counts)
    return board if bottom_on_roll else board[::-1].swapcase()


def position_id(mine: bytes, theirs: bytes) -> str:
    counts = [theirs[point] for point in _OPPONENT_ORDER] + [mine[point] for point in _MOVER_ORDER]
    bits = "".join("1" * count + "0" for count in counts)
    key = int(bits[::-1], 2).to_bytes(_KEY_BYTES, "little")
    return base64.b64encode(key).decode().rstrip("=")


def _read_position_id(text: str) -> tuple[Counts, Counts]:
    key = int.from_bytes(base64.b64decode(text + "=="), "little")
    bits = f"{key:0{_KEY_BYTES * 8}b}"[::-1]
    counts = [len(run) for run in bits.split("0")]
    if len(counts) <= 50 or any(counts[50:]):
        raise PositionError(Problem.NOT_A_POSITION, text)
    return (
        dict(zip(_MOVER_ORDER, counts[25:50], strict=True)),
        dict(zip(_OPPONENT_ORDER, counts[:25], strict=True)),
    )


def _read_xgid(board: str, bottom_on_roll: bool) -> tuple[Counts, Counts]:
    """Capitals are the bottom player's; the board runs from the top's bar to the bottom's."""
    if not bottom_on_roll:
        board = board[::-1].swapcase()
    if board[0].isupper() or board[BAR].islower():
        raise PositionError(Problem.NOT_A_POSITION, board)
    mine = {i: ord(mark) - ord("A") + 1 for i, mark in enumerate(board) if mark.isupper()}
    theirs = {i or BAR: ord(mark) - ord("a") + 1 for i, mark in enumerate(board) if mark.islower()}
    return mine, theirs
