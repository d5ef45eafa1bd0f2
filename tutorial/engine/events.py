"""The things that happen in a game. Each knows how it changes the game that it happens to."""

from dataclasses import dataclass, replace

from .cube import Side
from .dice import Roll
from .faults import Rule
from .game import Game
from .plays import Leg, Play
from .position import Position
from .scoring import Outcome
from .stakes import Action, Result


@dataclass(frozen=True)
class Threw:
    """The throw for the start."""

    mine: int
    theirs: int

    def after(self, game: Game) -> Game:
        return game.opening_throw(self.mine, self.theirs)


@dataclass(frozen=True)
class Rolled:
    roll: Roll

    def after(self, game: Game) -> Game:
        return game.rolled(self.roll)


@dataclass(frozen=True)
class Named:
    """The doubles chosen after a 1-2 in acey-deucey."""

    die: int

    def after(self, game: Game) -> Game:
        return game.named(self.die)


@dataclass(frozen=True)
class Moved:
    """A legal play of the roll that was waiting, in its player's numbers. A pass has no steps."""

    #: Where each step starts, and its die.
    steps: tuple[tuple[int, int], ...]

    @classmethod
    def of(cls, play: Play) -> "Moved":
        return cls(tuple((step.origin, step.die) for step in play.steps))

    def play_in(self, game: Game) -> Play:
        play = game.turn.play
        for origin, die in self.steps:
            play = play.then(origin, die)
        return play

    def after(self, game: Game) -> Game:
        return game.after(self.play_in(game))


@dataclass(frozen=True)
class Cubed:
    side: Side
    action: Action

    def after(self, game: Game) -> Game:
        return game.act(self.side, self.action)


@dataclass(frozen=True)
class Resigned:
    """An offer to resign. `points` are with the cube on 1."""

    side: Side
    points: int

    def after(self, game: Game) -> Game:
        return game.resign(self.side, self.points)


@dataclass(frozen=True)
class Replied:
    """The answer to an offer to resign."""

    side: Side
    accepts: bool

    def after(self, game: Game) -> Game:
        return game.reply_to_resignation(self.accepts)


# The rest happen only in a record from elsewhere, where no referee stood by.


@dataclass(frozen=True)
class Misplayed:
    """An illegal play that was left to stand."""

    legs: tuple[Leg, ...]
    #: As its player sees the board. None if no checkers could have moved like that.
    result: Position | None

    def after(self, game: Game) -> Game:
        return game.after(Play((), self.result or game.turn.start))


@dataclass(frozen=True)
class Unfollowed:
    """What a player did after the board was lost, and so cannot be checked."""

    side: Side
    roll: Roll
    legs: tuple[Leg, ...]

    def after(self, game: Game) -> Game:
        return game


@dataclass(frozen=True)
class Awarded:
    """The result as it was written down, where the board alone gives another or none."""

    winner: Side
    points: int

    def after(self, game: Game) -> Game:
        stakes = replace(game.stakes, offer=None, result=Result(self.winner, self.points))
        outcome = game.outcome or Outcome(self.winner, 1, Rule.RESIGN)
        return replace(game, stakes=stakes, roll=None, outcome=outcome)


Event = (
    Threw | Rolled | Named | Moved | Cubed | Resigned | Replied | Misplayed | Unfollowed | Awarded
)
