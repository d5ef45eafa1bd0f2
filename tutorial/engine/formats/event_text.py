"""An event as a short line, such as `roll 6-4`. Stored games hold these, so each keeps its meaning.

A game's page reads and writes all its events at every turn, and the same few keep coming back.
"""

from functools import lru_cache

from ..cube import Side
from ..dice import Roll
from ..events import (
    Awarded,
    Cubed,
    Event,
    Misplayed,
    Moved,
    Named,
    Replied,
    Resigned,
    Rolled,
    Threw,
    Unfollowed,
)
from ..plays import Leg
from ..position import Position
from ..stakes import Action

_BEFORE_THE_BOARD = " = "


@lru_cache(maxsize=8192)
def write_event(event: Event) -> str:
    match event:
        case Threw(mine, theirs):
            return f"throw {mine} {theirs}"
        case Rolled(roll):
            return f"roll {roll}"
        case Named(die):
            return f"name {die}"
        case Moved(steps):
            return "move" + "".join(f" {origin}:{die}" for origin, die in steps)
        case Cubed(side, action):
            return f"cube {side} {action}"
        case Resigned(side, points):
            return f"resign {side} {points}"
        case Replied(side, accepts):
            return f"{'accept' if accepts else 'refuse'} {side}"
        case Misplayed(legs, result):
            return f"misplay{_written(legs)}" + (f"{_BEFORE_THE_BOARD}{result}" if result else "")
        case Unfollowed(side, roll, legs):
            return f"unfollowed {side} {roll}{_written(legs)}"
        case Awarded(winner, points):
            return f"award {winner} {points}"


@lru_cache(maxsize=8192)
def read_event(text: str, variant: str) -> Event:
    words, _, board = text.partition(_BEFORE_THE_BOARD)
    match words.split():
        case ["throw", mine, theirs]:
            return Threw(int(mine), int(theirs))
        case ["roll", roll]:
            return Rolled(Roll.parse(roll))
        case ["name", die]:
            return Named(int(die))
        case ["move", *steps]:
            return Moved(tuple(_pair(step, ":") for step in steps))
        case ["cube", side, action]:
            return Cubed(Side(side), Action(action))
        case ["resign", side, points]:
            return Resigned(Side(side), int(points))
        case ["accept" | "refuse" as reply, side]:
            return Replied(Side(side), reply == "accept")
        case ["misplay", *legs]:
            return Misplayed(_legs(legs), Position.parse(board, variant) if board else None)
        case ["unfollowed", side, roll, *legs]:
            return Unfollowed(Side(side), Roll.parse(roll), _legs(legs))
        case ["award", winner, points]:
            return Awarded(Side(winner), int(points))
    raise ValueError(f"not an event: {text}")


def _written(legs: tuple[Leg, ...]) -> str:
    return "".join(f" {origin}/{target}" for origin, target in legs)


def _legs(words: list[str]) -> tuple[Leg, ...]:
    return tuple(Leg(*_pair(word, "/")) for word in words)


def _pair(word: str, joint: str) -> tuple[int, int]:
    first, second = word.split(joint)
    return int(first), int(second)
