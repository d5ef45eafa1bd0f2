"""A game of any variant, from the throw for the start to the score, and the game after it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from .cube import Side
from .dice import Roll
from .errors import IllegalMoveError
from .faults import Rule
from .match import Match
from .plays import Play
from .position import Position
from .scoring import Outcome
from .stakes import Action, Option, Stakes
from .turn import Turn
from .variants import ROTATIONS, Bonus


class Phase(StrEnum):
    """What a game waits for."""

    OPENING = "opening"
    ROLL = "roll"
    MOVE = "move"
    NAME = "name"
    ANSWER = "answer"
    RESIGNATION = "resignation"
    OVER = "over"


class OutOfTurnError(ValueError):
    """An action that the game is not waiting for."""


class Resignation(NamedTuple):
    """An offer to resign that waits for an answer."""

    by: Side
    #: With the cube on 1.
    points: int


@dataclass(frozen=True, slots=True)
class Game:
    """Every action returns a new game. The caller throws the dice."""

    #: Always as `Side.MINE` sees it, whoever is on turn.
    position: Position
    stakes: Stakes
    #: The variants of this game and of those that follow, round and round.
    rotation: tuple[str, ...]
    #: The dice that wait to be played.
    roll: Roll | None = None
    #: Earned by the latest play. `NAME_DOUBLE` stays while the named double is played.
    bonus: Bonus | None = None
    outcome: Outcome | None = None
    resignation: Resignation | None = None

    @classmethod
    def start(
        cls,
        variant: str = "standard",
        match: Match | None = None,
        options: frozenset[Option] = frozenset(),
        cube: bool = True,
    ) -> Game:
        """`variant` may also name a rotation. A variant with no cube ignores `cube`."""
        rotation = ROTATIONS.get(variant, (variant,))
        position = Position.start(rotation[0])
        has_cube = cube and position.rules.has_cube
        if options and not has_cube:
            raise ValueError("the money options need the cube")
        return cls(position, Stakes(match=match, options=options, has_cube=has_cube), rotation)

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return Phase.OVER
        if self.resignation:
            return Phase.RESIGNATION
        if self.stakes.offer:
            return Phase.ANSWER
        if self.stakes.on_turn is None:
            return Phase.OPENING
        if self.roll:
            return Phase.MOVE
        return Phase.NAME if self.bonus is Bonus.NAME_DOUBLE else Phase.ROLL

    @property
    def to_act(self) -> Side | None:
        """None before the start is decided, and after the end."""
        if self.outcome:
            return None
        offer = self.resignation or self.stakes.offer
        return offer.by.other if offer else self.stakes.on_turn

    @property
    def actor(self) -> Side:
        """`to_act`, where there has to be one."""
        if self.to_act is None:
            raise OutOfTurnError(f"the game waits for: {self.phase}")
        return self.to_act

    @property
    def turn(self) -> Turn:
        """The roll that waits to be played, as its player sees the board."""
        if self.roll is None or self.to_act is None or self.resignation:
            raise OutOfTurnError(f"the game waits for: {self.phase}")
        return Turn(self.seen_by(self.to_act), self.roll)

    def seen_by(self, side: Side) -> Position:
        return self.position if side is Side.MINE else self.position.flipped()

    def opening_throw(self, mine: int, theirs: int) -> Game:
        self._expect(Phase.OPENING)
        roll, stakes = Roll(mine, theirs), self.stakes.opening_throw(mine, theirs)
        if roll.is_double or self.position.rules.fresh_first_roll:
            return replace(self, stakes=replace(stakes, rolled=False))
        return replace(self, stakes=stakes, roll=roll)

    def rolled(self, roll: Roll) -> Game:
        self._expect(Phase.ROLL)
        return replace(self, stakes=self.stakes.roll(), roll=roll, bonus=None)

    def named(self, die: int) -> Game:
        """Any double may be named, even one that cannot be played."""
        self._expect(Phase.NAME)
        return replace(self, roll=Roll(die, die))

    def played(self, text: str) -> Game:
        """Judge a written play and make it. An illegal one raises `IllegalMoveError`."""
        verdict = self.turn.judge(text)
        if verdict.fault:
            raise IllegalMoveError(verdict.fault)
        return self.after(verdict.play)

    def after(self, play: Play | None) -> Game:
        """Make a play that the caller knows to be legal. None passes."""
        turn = self.turn
        play = play or turn.play
        position = play.result if self.to_act is Side.MINE else play.result.flipped()
        game = replace(self, position=position, roll=None, bonus=None)
        if outcome := position.outcome:
            winner, points, _ = outcome
            stakes = self.stakes.won(winner, points) if winner else self.stakes
            return replace(game, stakes=stakes, outcome=outcome)
        was_named = self.bonus is Bonus.NAME_DOUBLE
        if bonus := position.rules.bonus(turn.roll, play, was_named):
            return replace(game, bonus=bonus)
        return replace(game, stakes=self.stakes.end_turn())

    def act(self, side: Side, action: Action) -> Game:
        """Turn the cube, or answer. An illegal action raises `IllegalCubeError`."""
        if self.resignation:
            raise OutOfTurnError(f"the game waits for: {self.phase}")
        stakes = self.stakes.act(side, action)
        passed = stakes.result and Outcome(stakes.result.winner, 1, Rule.CUBE_PASS)
        return replace(self, stakes=stakes, outcome=passed)

    def resignations(self, side: Side) -> list[int]:
        """What `side` may offer to resign now, with the cube on 1: each loss that it can suffer."""
        if self.phase not in (Phase.ROLL, Phase.MOVE, Phase.NAME):
            return []
        losses = range(1, self.position.rules.worst_loss(self.seen_by(side)) + 1)
        # Under the Jacoby rule, a gammon may be worth no more than a single game.
        return [
            each for each in losses if each == 1 or self.stakes.worth(each) > self.stakes.worth(1)
        ]

    def resign(self, side: Side, points: int) -> Game:
        """Offer to resign, on either player's turn. `points` is one of `resignations`."""
        if points not in self.resignations(side):
            raise OutOfTurnError(f"no offer to resign for {points} is open")
        return replace(self, resignation=Resignation(side, points))

    def reply_to_resignation(self, accepts: bool) -> Game:
        """If it is refused, play goes on where it was."""
        if self.resignation is None:
            raise OutOfTurnError(f"the game waits for: {self.phase}")
        game, (loser, points) = replace(self, resignation=None), self.resignation
        if not accepts:
            return game
        stakes = self.stakes.won(loser.other, points)
        outcome = Outcome(loser.other, points, Rule.RESIGN)
        return replace(game, stakes=stakes, roll=None, bonus=None, outcome=outcome)

    def next_game(self) -> Game:
        """After a draw the rotation goes on, and the players throw for the start."""
        self._expect(Phase.OVER)
        rotation = (*self.rotation[1:], self.rotation[0])
        position, result = Position.start(rotation[0]), self.stakes.result
        if result is None:
            return Game(position, Stakes(match=self.stakes.match, has_cube=False), rotation)
        stakes = self.stakes.next_game()
        if stakes.match and stakes.match.winner:
            raise OutOfTurnError("the match is over")
        starter = result.winner if position.rules.winner_starts else None
        return Game(position, replace(stakes, on_turn=starter), rotation)

    @property
    def name(self) -> str:
        """The name of its variant, or of the rotation that it is part of."""
        rotations = (name for name, games in ROTATIONS.items() if {*games} == {*self.rotation})
        return next(rotations, self.position.variant)

    def from_the_start(self) -> Game:
        """A new game or match on the same terms."""
        stakes, match = self.stakes, self.stakes.match
        afresh = match and Match(match.length, holland=match.holland)
        return Game.start(self.name, afresh, stakes.options, stakes.has_cube)

    @property
    def match_after(self) -> Match | None:
        """The match with this game's points counted, once there are any."""
        return self.stakes.next_game().match if self.stakes.result else self.stakes.match

    def _expect(self, phase: Phase) -> None:
        if self.phase is not phase:
            raise OutOfTurnError(f"the game waits for: {self.phase}")
