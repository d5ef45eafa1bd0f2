"""A chouette: one player, the box, against a team whose members each have their own cube."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .cube import Cube, CubeFault, IllegalCubeError, Side
from .scoring import Win

_BOX, _MEMBER = Side.MINE, Side.THEIRS


@dataclass(frozen=True, slots=True)
class Chouette:
    box: str
    #: The team, the captain first.
    queue: tuple[str, ...]

    def __post_init__(self) -> None:
        if len(self.queue) < 2 or len({self.box, *self.queue}) <= len(self.queue):
            raise ValueError("a chouette needs three or more different players")

    @classmethod
    def ranked(cls, throws: Mapping[str, int]) -> Chouette:
        """The order of play from each player's throw. Ties must be thrown again first."""
        if len(set(throws.values())) < len(throws):
            raise ValueError("players who tie throw again")
        box, *queue = sorted(throws, key=lambda player: -throws[player])
        return cls(box, tuple(queue))

    @property
    def captain(self) -> str:
        return self.queue[0]

    def joined_by(self, player: str) -> Chouette:
        return replace(self, queue=(*self.queue, player))

    def left_by(self, player: str) -> Chouette:
        box, *queue = (each for each in (self.box, *self.queue) if each != player)
        return Chouette(box, tuple(queue))

    def game(self) -> ChouetteGame:
        return ChouetteGame(self, dict.fromkeys(self.queue, Cube()))


class Settlement(NamedTuple):
    #: What each player, the box included, has won or lost.
    points: dict[str, int]
    next: Chouette


@dataclass(frozen=True, slots=True)
class ChouetteGame:
    table: Chouette
    #: The cube of each member who is still in the game.
    cubes: Mapping[str, Cube]
    #: What each member who is out of it has won or lost.
    settled: Mapping[str, int] = field(default_factory=dict)

    @property
    def captain(self) -> str | None:
        """Who rolls for the team now: the first in line who is still in the game."""
        return next((member for member in self.table.queue if member in self.cubes), None)

    def box_doubles(self, passers: Collection[str] = ()) -> ChouetteGame:
        """The box doubles every cube that it may, and `passers` refuse."""
        doubled = [member for member, cube in self.cubes.items() if cube.is_open_to(_BOX)]
        if not doubled:
            raise IllegalCubeError(CubeFault.NOT_YOUR_CUBE)
        if not set(passers) <= set(doubled):
            raise IllegalCubeError(CubeFault.NO_OFFER)
        game = self
        for member in doubled:
            game = game._answered(member, by=_MEMBER, takes=member not in passers)
        return game

    def member_doubles(self, member: str, box_takes: bool = True) -> ChouetteGame:
        if member not in self.cubes:
            raise IllegalCubeError(CubeFault.GAME_OVER)
        if not self.cubes[member].is_open_to(_MEMBER):
            raise IllegalCubeError(CubeFault.NOT_YOUR_CUBE)
        return self._answered(member, by=_BOX, takes=box_takes)

    def _answered(self, member: str, by: Side, takes: bool) -> ChouetteGame:
        cube = self.cubes[member]
        if takes:
            return replace(self, cubes={**self.cubes, member: cube.doubled(by)})
        cubes = {other: each for other, each in self.cubes.items() if other != member}
        points = cube.value if by is _BOX else -cube.value
        return replace(self, cubes=cubes, settled={**self.settled, member: points})

    def settle(self, box_wins: bool, win: Win = Win.SINGLE) -> Settlement:
        sign = -1 if box_wins else 1
        points = {**self.settled, **{m: sign * win * cube.value for m, cube in self.cubes.items()}}
        box, (captain, *rest) = self.table.box, self.table.queue
        points[box] = -sum(points.values())
        if points[captain] < 0:
            return Settlement(points, Chouette(box, (*rest, captain)))
        return Settlement(points, Chouette(captain, (*rest, box)))
