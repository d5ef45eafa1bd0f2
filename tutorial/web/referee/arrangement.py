"""Setting a position up by hand, one checker at a time and with no regard for the dice."""

from collections import Counter
from enum import StrEnum

from django.utils.translation import gettext

from tutorial.engine import CHECKERS, OFF, POINTS, RESERVE, Position


class Tool(StrEnum):
    MOVE = "move"
    MINE = "mine"
    THEIRS = "theirs"
    REMOVE = "remove"


class NoRoomError(ValueError):
    """Its message says why a checker cannot be put there."""


class Arrangement:
    """Side 0 is the mover, and side 1 the opponent.

    Both sides can be on the bar or in reserve at once. There, minus the place is the opponent's.
    """

    def __init__(self, position: Position) -> None:
        self._rules = position.rules
        self._sides = [Counter(dict(enumerate(side))) for side in (position.mine, position.theirs)]
        self._pins = [set(points) for points in position.pins]

    @property
    def position(self) -> Position:
        pins = frozenset(self._pins[0]), frozenset(self._pins[1])
        return Position.of(+self._sides[0], +self._sides[1], self._rules.name, pins)

    def tap(self, place: int, tool: Tool) -> None:
        if tool is Tool.REMOVE:
            self._lift(place)
        elif tool is not Tool.MOVE:
            side = 1 if tool is Tool.THEIRS else 0
            self._check_room(side, abs(place))
            self._add(side, abs(place))

    def move(self, origin: int, target: int) -> None:
        side, target = self._on_top(origin), abs(target)
        if self._sides[side][abs(origin)] and abs(origin) != target:
            self._check_room(side, target)
            self._lift(origin)
            self._add(side, target)

    def _on_top(self, place: int) -> int:
        return 1 if place < 0 or place in self._pins[0] or not self._sides[0][place] else 0

    def _check_room(self, side: int, place: int) -> None:
        opposing = self._sides[1 - side][place] if place in POINTS else 0
        can_pin = self._rules.has_pins and opposing == 1 and place not in self._pins[side]
        if opposing and not can_pin:
            taken = gettext("Both players cannot have checkers on point %(text)s.")
            raise NoRoomError(taken % {"text": place})

    def _lift(self, place: int) -> None:
        side, place = self._on_top(place), abs(place)
        self._sides[side][place] = max(self._sides[side][place] - 1, 0)
        if not self._sides[side][place]:
            self._pins[1 - side].discard(place)

    def _add(self, side: int, place: int) -> None:
        own = self._sides[side]
        if place == OFF:
            return
        if own.total() == CHECKERS:
            if place == RESERVE or not own[RESERVE]:
                raise NoRoomError(
                    gettext("All 15 checkers of that colour are in play. Move or remove one.")
                )
            own[RESERVE] -= 1
        own[place] += 1
        if place in POINTS and self._sides[1 - side][place]:
            self._pins[1 - side].add(place)
