"""What an XGID or a Match ID holds besides the checkers, as a bottom and a top player."""

import base64
import re
from typing import NamedTuple

from ..problems import PositionError, Problem

_MATCH_ID_BYTES = 9
#: A Match ID's fields and their widths in bits, from the lowest bit up.
_MATCH_ID = {
    "cube_log": 4,
    "owner": 2,
    "on_roll": 1,
    "crawford": 1,
    "state": 3,
    "to_act": 1,
    "doubled": 1,
    "resigned": 2,
    "first_die": 3,
    "second_die": 3,
    "length": 15,
    "top_score": 15,
    "bottom_score": 15,
    "no_jacoby": 1,
}
_PLAYING = 1
BOTTOM, CENTRE, TOP = 1, 0, -1
_OWNER_BITS = {TOP: 0, BOTTOM: 1, CENTRE: 3}
USUAL_LIMIT_LOG = 10
#: An XGID has one of these in place of the dice while the cube is on offer.
DOUBLE, BEAVER, RACCOON = "D", "B", "R"


class IdFields(NamedTuple):
    #: The cube's value is 2 to this power.
    cube_log: int = 0
    owner: int = CENTRE
    on_roll: int = BOTTOM
    #: Zeros before the roll.
    dice: tuple[int, int] = (0, 0)
    bottom_score: int = 0
    top_score: int = 0
    #: 0 in money play.
    length: int = 0
    crawford: bool = False
    jacoby: bool = False
    beaver: bool = False
    #: Empty unless the cube is on offer. The side on roll made the first double.
    offer: str = ""
    #: The cube goes no higher than 2 to this power. Only an XGID holds it.
    limit_log: int = USUAL_LIMIT_LOG
    #: Only a Match ID holds these two.
    is_resigning: bool = False
    is_over: bool = False
    #: Whether an XGID stops in the middle of its score.
    is_cut_short: bool = False


def read_xgid_fields(fields: list[str]) -> IdFields:
    usual = ["00", "0", "0", "0", "0", str(USUAL_LIMIT_LOG)]
    cube, owner, on_roll, dice, *rest = [*fields, *usual[len(fields) - 3 :]]
    if not re.fullmatch("[1-6]{2}|00?|[DBR]{1,2}", dice):
        raise PositionError(Problem.NOT_A_ROLL, dice)
    if not all(each.isdigit() for each in (cube, *rest)):
        raise PositionError(Problem.NOT_AN_XGID, ":".join(fields))
    bottom, top, flags, length, limit_log = map(int, rest)
    return IdFields(
        int(cube),
        int(owner),
        int(on_roll),
        (int(dice[0]), int(dice[1])) if dice[0] in "123456" else (0, 0),
        bottom,
        top,
        length,
        crawford=bool(length and flags),
        jacoby=not length and bool(flags & 1),
        beaver=not length and bool(flags & 2),
        offer=dice[-1] if dice.isalpha() else "",
        limit_log=limit_log,
        is_cut_short=4 < len(fields) < 8,
    )


def write_xgid_fields(fields: IdFields) -> str:
    options = (1 if fields.jacoby else 0) | (2 if fields.beaver else 0)
    flags = int(fields.crawford) if fields.length else options
    dice = fields.offer or f"{fields.dice[0]}{fields.dice[1]}"
    scores = fields.bottom_score, fields.top_score
    return ":".join(map(str, (*fields[:3], dice, *scores, flags, fields.length, fields.limit_log)))


def read_match_id(text: str) -> IdFields:
    if not re.fullmatch("[A-Za-z0-9+/]{12}", text):
        raise PositionError(Problem.NOT_A_MATCH_ID, text[:40])
    key, found = int.from_bytes(base64.b64decode(text), "little"), {}
    for name, width in _MATCH_ID.items():
        key, found[name] = divmod(key, 1 << width)
    owner = next((who for who, bits in _OWNER_BITS.items() if bits == found["owner"]), None)
    dice = found["first_die"], found["second_die"]
    if key or owner is None or max(dice) > 6 or any(dice) != all(dice):
        raise PositionError(Problem.NOT_A_MATCH_ID, text)
    length = found["length"]
    return IdFields(
        found["cube_log"],
        owner,
        BOTTOM if found["on_roll"] else TOP,
        dice,
        found["bottom_score"],
        found["top_score"],
        length,
        crawford=bool(length and found["crawford"]),
        jacoby=not length and not found["no_jacoby"],
        offer=DOUBLE if found["doubled"] else "",
        is_resigning=bool(found["resigned"]),
        is_over=found["state"] > _PLAYING,
    )


def write_match_id(fields: IdFields) -> str:
    is_bottom = fields.on_roll == BOTTOM
    values = fields._asdict() | {
        "owner": _OWNER_BITS[fields.owner],
        "on_roll": is_bottom,
        "state": _PLAYING,
        "to_act": not is_bottom if fields.offer else is_bottom,
        "doubled": bool(fields.offer),
        "resigned": 0,
        "first_die": fields.dice[0],
        "second_die": fields.dice[1],
        "no_jacoby": not fields.jacoby,
    }
    key = 0
    for name, width in reversed(_MATCH_ID.items()):
        key = key << width | values[name]
    return base64.b64encode(key.to_bytes(_MATCH_ID_BYTES, "little")).decode()
