"""A game at a table: who plays it, what has just happened, and the computer's part in it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from tutorial.engine import Action, Game, OutOfTurnError, Phase, Play, Rule, Side
from tutorial.engine.dice import FACES

from . import coach
from .computer import BuiltInPlayer, Player
from .events import Cubed, Event, First, Played, Threw, firsts
from .selfplay import throw

#: The actions besides a play and those of the cube. `NAME` is followed by the number named.
ROLL, NEXT, NAME = "roll", "next", "name-"


class Opponent(StrEnum):
    COMPUTER = "computer"
    EXPERT = "expert"
    FRIEND = "friend"


@dataclass(frozen=True)
class Table:
    """The learner is `Side.MINE`. Each action runs on until a person has to act again."""

    game: Game
    opponent: Opponent
    #: The events to tell the player about: their own last action, and all that followed it.
    recent: tuple[Event, ...] = ()
    #: All that has been explained at this table, and the part of it that is new now.
    met: frozenset[First] = frozenset()
    fresh: tuple[First, ...] = ()
    #: The rules broken in this game.
    tripped: frozenset[Rule] = frozenset()

    @classmethod
    def begin(cls, game: Game, opponent: Opponent, dice: Random) -> Table:
        return cls(game, opponent)._run_on(dice)

    @property
    def viewer(self) -> Side:
        """Two friends pass the device, so it shows the one who acts, and at last the winner."""
        game = self.game
        if self.opponent is not Opponent.FRIEND:
            return Side.MINE
        return game.to_act or (game.outcome.winner if game.outcome else None) or Side.MINE

    @property
    def is_finished(self) -> bool:
        """Whether the game is over, and is not part of a match that goes on."""
        match = self.game.match_after
        return self.game.phase is Phase.OVER and (match is None or match.winner is not None)

    @property
    def open_actions(self) -> list[str]:
        """What the viewer may do now, other than make a play."""
        game = self.game
        if game.phase is Phase.NAME:
            return [f"{NAME}{die}" for die in FACES]
        if game.phase is Phase.OVER:
            return [] if self.is_finished and game.stakes.match else [NEXT]
        cube = game.stakes.actions(self.viewer)
        return [*cube, ROLL] if game.phase is Phase.ROLL else [*cube]

    def acted(self, action: str, dice: Random) -> Table:
        """After one of `open_actions`."""
        game = self.game
        if action == ROLL:
            return replace(self, game=game.rolled(throw(dice)))._explained(())
        if action.startswith(NAME):
            return replace(self, game=game.named(int(action.removeprefix(NAME))))._explained(())
        if action == NEXT:
            return Table(game.next_game(), self.opponent, met=self.met)._run_on(dice)
        return replace(self, recent=())._act(Action(action))._run_on(dice)

    def played(self, play: Play, dice: Random) -> Table:
        return replace(self, recent=())._play(play)._run_on(dice)

    def _play(self, play: Play | None) -> Table:
        game, turn = self.game, self.game.turn
        steps = play.steps if play else ()
        event = Played(self._to_act, turn.start, turn.roll, steps, was_named=game.bonus is not None)
        return self._after(event, game.after(play))

    def _act(self, action: Action) -> Table:
        return self._after(Cubed(self._to_act, action), self.game.act(self._to_act, action))

    def _after(self, event: Event, game: Game) -> Table:
        return replace(self, game=game, recent=(*self.recent, event))

    @property
    def _to_act(self) -> Side:
        if self.game.to_act is None:
            raise OutOfTurnError("nobody is to act")
        return self.game.to_act

    def _run_on(self, dice: Random) -> Table:
        table = self
        while table.game.phase is Phase.OPENING:
            thrown = Threw(dice.randint(1, 6), dice.randint(1, 6))
            table = table._after(thrown, table.game.opening_throw(thrown.mine, thrown.theirs))
        while table.game.to_act is Side.THEIRS and self.opponent is not Opponent.FRIEND:
            table = table._computers_action(dice)
        return table._explained(table.recent)

    def _computers_action(self, dice: Random) -> Table:
        game = self.game
        position, stakes = game.seen_by(Side.THEIRS), game.stakes.flipped()
        # A game against the expert goes on even if the extra has been removed since.
        is_expert = self.opponent is Opponent.EXPERT and coach.knows(position.rules)
        player: Player = coach.ExpertPlayer() if is_expert else BuiltInPlayer()
        if game.phase is Phase.MOVE:
            return self._play(player.play(game.turn, stakes))
        if game.phase is Phase.NAME:
            return replace(self, game=game.named(player.double_to_name(position)))
        if game.phase is Phase.ANSWER:
            return self._act(player.answer(position, stakes))
        if Action.DOUBLE in stakes.actions(Side.MINE) and player.doubles(position, stakes):
            return self._act(Action.DOUBLE)
        return replace(self, game=game.rolled(throw(dice)))

    def _explained(self, events: tuple[Event, ...]) -> Table:
        fresh = tuple(
            each for each in dict.fromkeys(firsts(events, self.game)) if each not in self.met
        )
        return replace(self, met=self.met.union(fresh), fresh=fresh)
