"""The coach's opinion of each decision in a game."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from tutorial.engine import Action, Game, GameRecord, Side, Stakes, written
from tutorial.engine.events import Cubed, Event, Moved, Rolled

from . import coach

#: In points a game. Programs call an error that costs this much a blunder.
_MISTAKE = 0.08
_MOST_GOOD_PLAYS = 12
#: In seconds, for one opinion. It is longer than for advice, since no request waits for it.
PATIENCE = 15


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    SLIP = "slip"
    MISTAKE = "mistake"

    @property
    def is_an_error(self) -> bool:
        return self in (Grade.SLIP, Grade.MISTAKE)


class Opinion(NamedTuple):
    """Of one decision, for the player who made it. Stored analyses hold these as lists."""

    #: Which event of the record.
    at: int
    #: Of winning the game after this choice, and after the best one.
    chance: float
    best_chance: float
    #: How much worse than the best it was, in points a game with the cube counted as 1.
    cost: float
    #: The best choice and then those about as good: plays in notation, or actions with the cube.
    #: Rolling without a double is an empty text.
    good: list[str]

    @property
    def grade(self) -> Grade:
        if self.cost < coach.AS_GOOD:
            return Grade.GOOD if self.cost else Grade.BEST
        return Grade.SLIP if self.cost < _MISTAKE else Grade.MISTAKE


def decisions(record: GameRecord) -> list[int]:
    """The events to be judged: plays, uses of the cube, and rolls that could have been doubles."""
    return [at for at, (game, event) in enumerate(record.replay()) if _is_judged(game, event)]


def _is_judged(game: Game, event: Event) -> bool:
    if isinstance(event, Moved):
        return bool(event.steps)
    if isinstance(event, Rolled):
        return Action.DOUBLE in game.stakes.actions(game.actor)
    return isinstance(event, Cubed)


def opinions(record: GameRecord, already: int = 0) -> Iterator[Opinion]:
    """Asked for one by one, so that a player who wants the coach's advice can come in between."""
    for at in decisions(record)[already:]:
        game, event = record.states[at], record.events[at]
        yield coach.HELPER.call(_opinion, at, game, event, patience=PATIENCE)


def _opinion(at: int, game: Game, event: Event) -> Opinion:
    stakes = game.stakes if game.actor is Side.MINE else game.stakes.flipped()
    if isinstance(event, Moved):
        return _of_a_play(at, game, event, stakes)
    return _of_the_cube(at, game, event.action if isinstance(event, Cubed) else None, stakes)


def _of_a_play(at: int, game: Game, event: Moved, stakes: Stakes) -> Opinion:
    made = event.play_in(game)
    ranked = coach.ranked(game.turn, stakes, closely=made)
    own = next((each for each in ranked if each.play.result == made.result), ranked[0])
    good = [written(each.play.legs) for each in ranked if each.cost < coach.AS_GOOD]
    chance, best_chance = round(own.chance, 4), round(ranked[0].chance, 4)
    return Opinion(at, chance, best_chance, round(max(own.cost, 0), 4), good[:_MOST_GOOD_PLAYS])


def _of_the_cube(at: int, game: Game, action: Action | None, stakes: Stakes) -> Opinion:
    chance, worth = coach.weighed(game.seen_by(game.actor), stakes)
    best = max(worth, key=worth.__getitem__)
    cost = round(worth[best] - worth[action], 4)
    return Opinion(at, round(chance, 4), round(chance, 4), cost, [best or ""])
