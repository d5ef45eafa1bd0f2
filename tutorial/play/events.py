"""What players are told of a game, and which of it is new to a beginner."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tutorial.engine import (
    BAR,
    OFF,
    Action,
    Game,
    Phase,
    Play,
    Position,
    Roll,
    Rule,
    Side,
    Step,
    Turn,
)
from tutorial.engine.events import Cubed, Event, Moved, Replied, Resigned, Threw


@dataclass(frozen=True)
class Played:
    """A whole turn, which can be told and drawn without the events before it."""

    side: Side
    #: This and the steps are as the player saw them.
    start: Position
    roll: Roll
    steps: tuple[Step, ...]
    was_named: bool = False

    @property
    def play(self) -> Play:
        return Turn(self.start, self.roll, self.steps).play


News = Threw | Played | Cubed | Resigned | Replied


def news_of(event: Event, before: Game) -> News | None:
    """A roll is told together with its play."""
    if isinstance(event, Moved):
        turn, steps = before.turn, event.play_in(before).steps
        return Played(before.actor, turn.start, turn.roll, steps, before.bonus is not None)
    return event if isinstance(event, Threw | Cubed | Resigned | Replied) else None


class First(StrEnum):
    """Worth a line the first time it happens. The values are anchors on the rules page."""

    HIT = "hit"
    BAR = "bar-first"
    DOUBLES = "doubles"
    NO_MOVE = "must-play"
    BEARING_OFF = "bear-off-ready"
    GAMMON = "score-gammon"
    CRAWFORD = "crawford"
    DOUBLED = "cube-take"
    BEAVER = "beaver"
    PIN = "plakoto-pin"
    ACEY_DEUCEY = "acey-roll"


def firsts(events: Sequence[News], game: Game) -> Iterator[First]:
    """What has just happened, and what the player who is to act now faces."""
    for event in events:
        if isinstance(event, Played):
            yield from _in_a_turn(event.roll, [event.play] if event.steps else [])
            if any(step.hit for step in event.steps):
                yield First.HIT
            if event.play.result.pins[1] - event.start.pins[1]:
                yield First.PIN
    if game.phase is Phase.MOVE:
        if game.turn.start.mine[BAR]:
            yield First.BAR
        yield from _in_a_turn(game.turn.roll, game.turn.legal_plays())
    conditions = {
        First.ACEY_DEUCEY: game.phase is Phase.NAME
        or any(isinstance(event, Played) and event.was_named for event in events),
        First.DOUBLED: game.phase is Phase.ANSWER,
        First.BEAVER: (game.to_act and Action.BEAVER in game.stakes.actions(game.to_act))
        or any(isinstance(event, Cubed) and event.action is Action.BEAVER for event in events),
        First.CRAWFORD: game.stakes.match and game.stakes.match.crawford,
        First.GAMMON: game.outcome and game.outcome.rule is Rule.SCORE_GAMMON,
    }
    yield from (first for first, holds in conditions.items() if holds)


def _in_a_turn(roll: Roll, plays: Sequence[Play]) -> Iterator[First]:
    if not plays:
        yield First.NO_MOVE
    elif roll.is_double:
        yield First.DOUBLES
    if any(step.target == OFF for play in plays for step in play.steps):
        yield First.BEARING_OFF
