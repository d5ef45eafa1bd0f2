"""A game as a row of moments to step through, with the coach's opinions where there are any."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tutorial.engine import Game, GameRecord, Play, Side, read_play
from tutorial.engine.caching import cached_property
from tutorial.engine.events import (
    Awarded,
    Event,
    Misplayed,
    Moved,
    Named,
    Rolled,
    Threw,
    Unfollowed,
)
from tutorial.engine.record import judged

from .analysis import Opinion
from .notebook import Refusal

_COSTLIEST = 3


@dataclass(frozen=True)
class Moment:
    #: Which event of the record it is, or comes just before.
    at: int
    before: Game
    #: None for a refused move, and for the end.
    event: Event | None = None
    refusal: Refusal | None = None
    #: Which of the turn's refusals, from 1.
    attempt: int = 0
    #: The turns are counted from 1, both players' together.
    turn_number: int = 0
    opinion: Opinion | None = None

    @property
    def is_the_end(self) -> bool:
        return self.event is None and self.refusal is None

    @property
    def side(self) -> Side | None:
        """Who acts. None at the end."""
        return None if self.is_the_end else getattr(self.event, "side", self.before.to_act)

    @property
    def is_a_turn(self) -> bool:
        """Whether there is a roll on a known board, which can be tried again."""
        return self.refusal is not None or isinstance(self.event, Moved | Misplayed)

    @property
    def is_an_error(self) -> bool:
        return self.opinion is not None and self.opinion.grade.is_an_error

    @cached_property
    def play(self) -> Play | None:
        return self.event.play_in(self.before) if isinstance(self.event, Moved) else None

    @cached_property
    def good_plays(self) -> list[Play]:
        """The coach's choice, and then those about as good."""
        texts = self.opinion.good if self.opinion and self.play else []
        return [judged(self.before.turn, tuple(read_play(text))).play for text in texts]


@dataclass(frozen=True)
class Review:
    """Only the decisions of `side` are graded."""

    record: GameRecord
    side: Side
    refusals: Sequence[Refusal] = ()
    opinions: Sequence[Opinion] = ()

    @cached_property
    def moments(self) -> list[Moment]:
        return list(self._moments())

    def _moments(self) -> Iterator[Moment]:
        states, events, turns = self.record.states, self.record.events, 1
        own = {each.at: each for each in self.opinions if states[each.at].actor is self.side}
        for at, game in enumerate(states):
            refused = (each for each in self.refusals if each.at == at)
            for attempt, refusal in enumerate(refused, 1):
                yield Moment(at, game, None, refusal, attempt, turns)
            if at == len(events):
                yield Moment(at, game)
                return
            moment = Moment(at, game, events[at], turn_number=turns, opinion=own.get(at))
            # A roll is shown with its play, and by itself only where a double was missed.
            if moment.is_an_error or not isinstance(moment.event, Threw | Rolled | Named | Awarded):
                yield moment
            turns += isinstance(moment.event, Moved | Misplayed | Unfollowed)

    def index_of(self, at: int, attempt: int) -> int:
        """That moment or, if there is none, the next that there is."""
        later = [index for index, each in enumerate(self.moments) if each.at >= at]
        exact = (index for index in later if self.moments[index].attempt == attempt)
        found = next(exact, None)
        if found is not None and self.moments[found].at == at:
            return found
        return later[0] if later else len(self.moments) - 1

    def as_played(self, at: int) -> Moment | None:
        """The legal play that ended the turn, with the coach's opinion of it for either side."""
        made = (each for each in self.moments if each.at >= at and each.play)
        moment = next(made, None)
        if moment is None or moment.before.turn != self.record.states[at].turn:
            return None
        opinion = next((each for each in self.opinions if each.at == moment.at), None)
        return replace(moment, opinion=opinion)

    @property
    def errors(self) -> list[Moment]:
        return [each for each in self.moments if each.is_an_error]

    @property
    def costliest(self) -> list[Moment]:
        def cost(moment: Moment) -> float:
            return moment.opinion.cost if moment.opinion else 0

        return sorted(self.errors, key=cost, reverse=True)[:_COSTLIEST]

    def has_lost_the_board(self, at: int) -> bool:
        so_far = self.record.events[: at + 1]
        return any(isinstance(event, Misplayed) and event.result is None for event in so_far)

    @property
    def chances(self) -> dict[int, float]:
        """Of winning, for `side`, after each event that was judged, and at the end.

        The end is left out if the board was lost on the way there.
        """
        states = self.record.states
        found = {
            each.at: each.chance if states[each.at].actor is self.side else 1 - each.chance
            for each in self.opinions
        }
        if self.record.winner and not self.has_lost_the_board(len(self.record.events)):
            found[len(self.record.events)] = float(self.record.winner is self.side)
        return found
