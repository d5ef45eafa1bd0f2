"""A position with all that stands around it: dice, cube, score, and who sits where."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum

from .cube import Cube, IllegalCubeError, Side
from .dice import Roll
from .formats import id_fields, ids
from .formats.id_fields import BOTTOM, CENTRE, TOP, IdFields
from .formats.ids import Xgid
from .formats.pasted import find_id
from .match import Match
from .position import Position
from .problems import PositionError, Problem
from .stakes import Action, Option, Stakes

#: The most that a Match ID can hold.
HIGHEST_CUBE = 2**15
HIGHEST_SCORE = 2**15 - 1
USUAL_CUBE_LIMIT = 1 << id_fields.USUAL_LIMIT_LOG

_OFFERS = {
    id_fields.DOUBLE: Action.DOUBLE,
    id_fields.BEAVER: Action.BEAVER,
    id_fields.RACCOON: Action.RACCOON,
}


class Detail(StrEnum):
    """A part of a setting, or of an id, that the other may have no room for."""

    OFFER = "offer"
    RESIGNATION = "resignation"
    GAME_OVER = "game-over"
    CUBE_OWNER = "cube-owner"
    CUBE_LIMIT = "cube-limit"
    CRAWFORD = "crawford"
    SCORE = "score"
    BEAVERS = "beavers"
    OTHER_OPTIONS = "other-options"


@dataclass(frozen=True, slots=True)
class Setting:
    """Everything is as the side on roll sees it."""

    position: Position
    roll: Roll | None = None
    cube: Cube = field(default_factory=Cube)
    #: None in money play.
    match: Match | None = None
    #: The running score in money play: the mover's and the opponent's.
    tally: tuple[int, int] = (0, 0)
    options: frozenset[Option] = frozenset()
    #: Ids speak of a bottom and a top player.
    top_on_roll: bool = False
    #: The mover's double, or the latest raise of it, while that waits for an answer.
    offer: Action | None = None
    #: Only the XGID is written with it: the rules know no limit.
    cube_limit: int = USUAL_CUBE_LIMIT
    #: What the id that this was read from held besides.
    unkept: frozenset[Detail] = field(default=frozenset(), compare=False)

    def __post_init__(self) -> None:
        match, cube = self.match, self.cube
        is_out_of_place = match and cube.value > 1 and (match.crawford or not cube.owner)
        if is_out_of_place or cube.value > HIGHEST_CUBE:
            raise PositionError(Problem.NOT_A_CUBE, str(cube.value))
        if match and self.options:
            raise PositionError(Problem.NOT_IN_VARIANT, min(self.options))
        if (highest := max(*self.tally, match.length if match else 0)) > HIGHEST_SCORE:
            raise PositionError(Problem.NOT_A_SCORE, str(highest))

    @classmethod
    def parse(cls, text: str, variant: str = "standard") -> Setting:
        """Read whatever `Position.parse` does, and keep the rest of an id too."""
        position, found = Position.parse(text, variant), find_id(text)
        if isinstance(found, Xgid):
            return cls._of(position, id_fields.read_xgid_fields(found.fields))
        if found and found.match:
            return cls._of(position, id_fields.read_match_id(found.match))
        return cls(position)

    @classmethod
    def _of(cls, position: Position, fields: IdFields) -> Setting:
        mine, theirs = (fields.bottom_score, fields.top_score)[:: fields.on_roll]
        # eXtreme Gammon may give a cube on 1 an owner, which no game can.
        owner = fields.owner * fields.on_roll if fields.cube_log else CENTRE
        cube = Cube(2**fields.cube_log, {1: Side.MINE, -1: Side.THEIRS}.get(owner))
        match, length = None, fields.length
        if length:
            if max(mine, theirs) >= length:
                raise PositionError(Problem.NOT_A_SCORE, f"{mine}-{theirs}")
            # Programs leave the flag on at scores that have no Crawford game, such as 0-0 to 1.
            crawford = fields.crawford and [mine, theirs].count(length - 1) == 1
            match = Match(length, mine, theirs, crawford)
        agreed = {Option.JACOBY: fields.jacoby, Option.BEAVER: fields.beaver}
        has_room_for_limit = fields.limit_log < HIGHEST_CUBE.bit_length()
        lost = {
            Detail.RESIGNATION: fields.is_resigning,
            Detail.GAME_OVER: fields.is_over,
            Detail.CUBE_OWNER: fields.owner != CENTRE and not fields.cube_log,
            Detail.CUBE_LIMIT: not has_room_for_limit,
            Detail.CRAWFORD: fields.crawford and length - 1 not in (mine, theirs),
            Detail.SCORE: fields.is_cut_short,
        }
        return cls(
            position,
            Roll(*fields.dice) if any(fields.dice) else None,
            cube,
            match,
            (0, 0) if match else (mine, theirs),
            frozenset(option for option, is_on in agreed.items() if is_on),
            top_on_roll=fields.on_roll == TOP,
            cube_limit=1 << fields.limit_log if has_room_for_limit else USUAL_CUBE_LIMIT,
            unkept=frozenset(detail for detail, is_lost in lost.items() if is_lost),
        ).offering(_OFFERS.get(fields.offer))

    def offering(self, offer: Action | None) -> Setting:
        """With the cube on offer. An offer that the rules forbid here is noted as unkept."""
        try:
            self._stakes_with(offer)
        except IllegalCubeError:
            return replace(self, offer=None, unkept=self.unkept | {Detail.OFFER})
        return replace(self, offer=offer)

    @property
    def stakes(self) -> Stakes:
        return self._stakes_with(self.offer)

    def _stakes_with(self, offer: Action | None) -> Stakes:
        rolled, has_cube = self.roll is not None, self.position.rules.has_cube
        stakes = Stakes(self.cube, self.match, self.options, Side.MINE, rolled, has_cube=has_cube)
        if offer is None:
            return stakes
        stakes = stakes.act(Side.MINE, Action.DOUBLE)
        if offer is Action.DOUBLE:
            return stakes
        stakes = stakes.act(Side.THEIRS, Action.BEAVER)
        if offer is Action.BEAVER:
            return stakes
        # An XGID has one flag for beavers and raccoons.
        return replace(stakes, options=self.options | {Option.RACCOON}).act(Side.MINE, offer)

    @property
    def has_stakes(self) -> bool:
        """Whether there is anything to show of the cube or the score."""
        return bool(self.match or self.offer or self.cube.value > 1)

    @property
    def has_ids(self) -> bool:
        return self.position.rules.has_ids

    @property
    def xgid(self) -> str:
        fields = id_fields.write_xgid_fields(self._fields)
        board = ids.xgid_board(self.position.mine, self.position.theirs, not self.top_on_roll)
        return f"XGID={board}:{fields}"

    @property
    def gnubg_id(self) -> str:
        fields = self._fields if self.offer is Action.DOUBLE else self._fields._replace(offer="")
        return f"{self.position.position_id}:{id_fields.write_match_id(fields)}"

    @property
    def not_in_xgid(self) -> list[Detail]:
        return [Detail.OTHER_OPTIONS] if self.options - {Option.JACOBY, Option.BEAVER} else []

    @property
    def not_in_gnubg_id(self) -> list[Detail]:
        lost = {
            Detail.OFFER: self.offer not in (None, Action.DOUBLE),
            Detail.CUBE_LIMIT: self.cube_limit != USUAL_CUBE_LIMIT,
            Detail.BEAVERS: Option.BEAVER in self.options,
        }
        return [detail for detail, is_lost in lost.items() if is_lost] + self.not_in_xgid

    @property
    def _fields(self) -> IdFields:
        if not self.has_ids:
            raise ValueError(f"no id can hold a game of {self.position.variant}")
        match, on_roll = self.match, TOP if self.top_on_roll else BOTTOM
        bottom, top = ((match.mine, match.theirs) if match else self.tally)[::on_roll]
        return IdFields(
            self.cube.value.bit_length() - 1,
            {Side.MINE: on_roll, Side.THEIRS: -on_roll, None: CENTRE}[self.cube.owner],
            on_roll,
            (self.roll.high, self.roll.low) if self.roll else (0, 0),
            bottom,
            top,
            match.length if match else 0,
            crawford=bool(match and match.crawford),
            jacoby=Option.JACOBY in self.options,
            beaver=Option.BEAVER in self.options,
            offer=next((letter for letter, each in _OFFERS.items() if each is self.offer), ""),
            limit_log=self.cube_limit.bit_length() - 1,
        )

    def flipped(self) -> Setting:
        """The same table, with the other side on roll and nothing on offer."""
        stakes = self._stakes_with(None).flipped()
        return replace(
            self,
            position=self.position.flipped(),
            cube=stakes.cube,
            match=stakes.match,
            tally=(self.tally[1], self.tally[0]),
            top_on_roll=not self.top_on_roll,
            offer=None,
        )
