"""A game at a table: who plays it, its record, and the computer's part in it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random

from tutorial.engine import Action, Game, GameRecord, Phase, Play, Side
from tutorial.engine.dice import FACES
from tutorial.engine.events import Cubed, Event, Moved, Named, Replied, Resigned, Rolled, Threw
from tutorial.helpers import HelperError

from . import coach
from .computer import BuiltInPlayer, GentlePlayer, Player
from .events import First, News, firsts, news_of
from .expert import ExpertPlayer
from .notebook import Notebook
from .selfplay import throw

#: The actions besides a play and those of the cube. `NAME` is followed by the number named.
ROLL, NEXT, NAME, ACCEPT, REFUSE = "roll", "next", "name-", "accept", "refuse"


class Opponent(StrEnum):
    GENTLE = "gentle"
    COMPUTER = "computer"
    EXPERT = "expert"
    #: On the same device.
    FRIEND = "friend"
    #: On a device of their own.
    INVITED = "invited"
    #: Nobody plays: the games were read from a match file.
    IMPORTED = "imported"

    @property
    def is_computer(self) -> bool:
        return self in (Opponent.GENTLE, Opponent.COMPUTER, Opponent.EXPERT)


@dataclass(frozen=True)
class Table:
    """Whoever started it is `Side.MINE`. Each action runs on until a person has to act again."""

    game: Game
    opponent: Opponent
    #: What to tell the players: all that one of them has just done, and the computer's answer.
    recent: tuple[News, ...] = ()
    notebook: Notebook = field(default_factory=Notebook)
    #: One for each game of a match. The last leads up to `game`, and by default begins there.
    records: tuple[GameRecord, ...] = ()
    #: Of the light side and the dark side. Either may be empty.
    names: tuple[str, str] = ("", "")
    #: Where the reading of a match file stopped, if it did.
    damaged_line: int | None = None
    #: Whether the built-in opponent has just acted for the expert, who could not be asked.
    has_stand_in: bool = False

    def __post_init__(self) -> None:
        if not self.records:
            object.__setattr__(self, "records", (GameRecord(self.game),))

    @property
    def is_finished(self) -> bool:
        """Whether the game is over, and is not part of a match that goes on."""
        if self.opponent is Opponent.IMPORTED:
            return True
        match = self.game.match_after
        return self.game.phase is Phase.OVER and (match is None or match.winner is not None)

    @property
    def number(self) -> int:
        """Which game of the match is being played, from 0."""
        return len(self.records) - 1

    @property
    def fresh(self) -> list[First]:
        """What the notebook's owner now meets for the first time."""
        found = dict.fromkeys(firsts(self.recent, self.game))
        return [each for each in found if each not in self.notebook.met]

    def open_actions(self, side: Side) -> list[str]:
        """What that player may do now, other than make a play, resign or start afresh."""
        game = self.game
        if game.phase is Phase.OVER:
            return [] if self.is_finished else [NEXT]
        if game.to_act is not side:
            return []
        if game.phase is Phase.NAME:
            return [f"{NAME}{die}" for die in FACES]
        if game.phase is Phase.RESIGNATION:
            return [REFUSE, ACCEPT]
        cube = game.stakes.actions(side)
        return [*cube, ROLL] if game.phase is Phase.ROLL else [*cube]

    def resignations(self, side: Side) -> list[int]:
        """After a refusal, only more may be offered until the game has moved on."""
        match self.records[-1].events[-2:]:
            case (Resigned(by, refused), Replied()) if by is side:
                return [each for each in self.game.resignations(side) if each > refused]
        return self.game.resignations(side)

    def acted(self, action: str, dice: Random) -> Table:
        """After one of `open_actions`."""
        if action == NEXT:
            game = self.game.next_game()
            records = (*self.records, GameRecord(game))
            return replace(self._read(), game=game, records=records, recent=()).run_on(dice)
        if action == ROLL:
            return self._read()._after(Rolled(throw(dice)))
        if action.startswith(NAME):
            return self._read()._after(Named(int(action.removeprefix(NAME))))
        side = self.game.actor
        if action in (ACCEPT, REFUSE):
            return self._by(side, Replied(side, action == ACCEPT), dice)
        return self._by(side, Cubed(side, Action(action)), dice)

    def played(self, play: Play, dice: Random) -> Table:
        return self._by(self.game.actor, Moved.of(play), dice)

    def resigned(self, side: Side, points: int, dice: Random) -> Table:
        """`points` is one of `resignations`."""
        return self._by(side, Resigned(side, points), dice)

    def rematch(self, dice: Random) -> Table:
        """A new table for the same players, on the same terms."""
        notebook = Notebook(self._read().notebook.met)
        table = Table(
            self.game.from_the_start(), self.opponent, notebook=notebook, names=self.names
        )
        return table.run_on(dice)

    def run_on(self, dice: Random) -> Table:
        """Throw for the start if that is still to do, and let the computer act."""
        table = self
        while table.game.phase is Phase.OPENING:
            table = table._after(Threw(dice.randint(1, 6), dice.randint(1, 6)))
        while table.game.to_act is Side.THEIRS and self.opponent.is_computer:
            table = table._after_the_computer(dice)
        return table

    def _after_the_computer(self, dice: Random) -> Table:
        if self.opponent is not Opponent.EXPERT:
            player = GentlePlayer(dice) if self.opponent is Opponent.GENTLE else BuiltInPlayer()
            return self._after(self._computers_event(player, dice))
        if coach.knows(self.game.position.rules) and not self.has_stand_in:
            with suppress(HelperError):
                return self._after(self._computers_event(ExpertPlayer(), dice))
        event = self._computers_event(BuiltInPlayer(), dice)
        return replace(self, has_stand_in=True)._after(event)

    def _read(self) -> Table:
        """Whoever acts has seen what was new."""
        return replace(self, notebook=self.notebook.having_met(self.fresh), has_stand_in=False)

    def _by(self, side: Side, event: Event, dice: Random) -> Table:
        """One player's actions in a row are told together, since the other may have been away."""
        latest = self.recent[-1] if self.recent else None
        goes_on = latest is not None and not isinstance(latest, Threw) and latest.side is side
        table = replace(self._read(), recent=self.recent if goes_on else ())
        return table._after(event).run_on(dice)

    def _after(self, event: Event) -> Table:
        news = news_of(event, self.game)
        return replace(
            self,
            game=event.after(self.game),
            recent=(*self.recent, news) if news else self.recent,
            records=(*self.records[:-1], self.records[-1].then(event)),
        )

    def _computers_event(self, player: Player, dice: Random) -> Event:
        game = self.game
        position, stakes = game.seen_by(Side.THEIRS), game.stakes.flipped()
        if game.resignation:
            return Replied(Side.THEIRS, player.accepts(game.resignation.points, position, stakes))
        if game.phase is Phase.MOVE:
            return Moved.of(player.play(game.turn, stakes) or game.turn.play)
        if game.phase is Phase.NAME:
            return Named(player.double_to_name(position))
        if game.phase is Phase.ANSWER:
            return Cubed(Side.THEIRS, player.answer(position, stakes))
        if Action.DOUBLE in stakes.actions(Side.MINE) and player.doubles(position, stakes):
            return Cubed(Side.THEIRS, Action.DOUBLE)
        return Rolled(throw(dice))
