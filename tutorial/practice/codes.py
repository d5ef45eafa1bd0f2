"""What the short codes of all puzzles share. Codes are in addresses and in stored answers."""

import base64
import re
from functools import cache
from pathlib import Path

from tutorial.engine import POINTS, RESERVE, STANDARD, NotationError, Position, Problem

KEY_PREFIX = "puzzle:"

_PLACES = range(1, RESERVE + 1)
_BYTES = 15
_VARIANT_CODE = re.compile(r"([a-z-]+):([A-Za-z0-9_-]{1,20})")


@cache
def released_passes() -> frozenset[str]:
    """The codes ending in a full stop, for a pass, with which older links of ours may end."""
    return frozenset((Path(__file__).parent / "released_passes.txt").read_text("ascii").split())


def pack_position(position: Position) -> str:
    """The Position ID, in the alphabet that is safe in an address.

    That cannot hold another game. There, after `variant:`, each place has a 1 for each checker
    and then a 0, for one side and then the other; then each pin has a 1 if it is on the mover.
    """
    if position.rules is STANDARD:
        return position.position_id.replace("+", "-").replace("/", "_")
    my_pins, their_pins = position.pins
    counts = (side[place] for side in (position.mine, position.theirs) for place in _PLACES)
    bits = "".join("1" * count + "0" for count in counts)
    bits += "".join("01"[point in my_pins] for point in sorted(my_pins | their_pins))
    packed = base64.urlsafe_b64encode(int(bits[::-1], 2).to_bytes(_BYTES, "little"))
    return f"{position.variant}:{packed.decode().rstrip('A')}"


def read_position(code: str) -> Position:
    """Raises NotationError for anything that `pack_position` did not write."""
    found = _VARIANT_CODE.fullmatch(code)
    if found is None:
        return Position.parse(code.replace("-", "+").replace("_", "/"))
    number = int.from_bytes(base64.urlsafe_b64decode(found[2].ljust(20, "A")), "little")
    *runs, rest = f"{number:0{_BYTES * 8}b}"[::-1].split("0", 2 * len(_PLACES))
    if len(runs) < 2 * len(_PLACES):
        raise NotationError(Problem.NOT_A_POSITION, code)
    mine, theirs = (
        dict(zip(_PLACES, map(len, side), strict=True))
        for side in (runs[: len(_PLACES)], runs[len(_PLACES) :])
    )
    shared = [point for point in POINTS if mine[point] and theirs[point]]
    my_pins = frozenset(point for point, bit in zip(shared, rest, strict=False) if bit == "1")
    return Position.of(mine, theirs, found[1], (my_pins, frozenset(shared) - my_pins))
