"""Answers that the engine works out, so that a lesson need not write them down."""

from collections.abc import Callable
from typing import NamedTuple

from tutorial.engine import BAR, HOME, OFF, POINTS, Position, Roll, Turn, win_of


class Question(NamedTuple):
    position: Position
    roll: Roll | None = None
    #: The place that the question is about.
    origin: int = BAR

    @property
    def turn(self) -> Turn:
        if self.roll is None:
            raise ValueError("this fact needs a roll")
        return Turn(self.position, self.roll)


def _landings(question: Question, dice: Callable[[int], bool]) -> set[int]:
    origin = question.origin
    return {
        target for target in question.turn.destinations(origin) - {OFF} if dice(origin - target)
    }


def _win(question: Question) -> int:
    win = win_of(question.position)
    if win is None:
        raise ValueError("this game is not won")
    return win


def _steps(question: Question) -> int:
    return max((len(play.steps) for play in question.turn.legal_plays()), default=0)


POINT_FACTS: dict[str, Callable[[Question], set[int]]] = {
    "home": lambda _: set(HOME),
    "their-home": lambda _: {BAR - point for point in HOME},
    "destinations": lambda q: _landings(q, lambda _: True),
    "one-die-destinations": lambda q: _landings(q, lambda distance: distance in q.turn.dice),
    "blocked": lambda q: {p for p in POINTS if q.position.rules.is_blocked(q.position, p)},
    "their-blots": lambda q: {p for p in POINTS if q.position.theirs[p] == 1},
    "outside": lambda q: {p for p in POINTS if q.position.mine[p] and p not in HOME},
}

NUMBER_FACTS: dict[str, Callable[[Question], int]] = {
    "checkers": lambda q: sum(q.position.mine),
    "their-number": lambda q: BAR - q.origin,
    "ground-lost": lambda q: BAR - q.origin,
    "open-numbers": lambda q: sum(
        q.position.rules.obstacle(q.position, q.origin, die) is None for die in range(1, 7)
    ),
    "steps": _steps,
    "distance": lambda q: sum(q.turn.dice),
    "score": lambda q: int(_win(q)),
}

CHOICE_FACTS: dict[str, Callable[[Question], str]] = {
    "win": lambda q: ("single", "gammon", "backgammon")[_win(q) - 1],
    "playable": lambda q: _playable(q.turn),
}


def _playable(turn: Turn) -> str:
    """Which dice must be played: `both`, `larger`, `smaller` or `none`."""
    plays = turn.legal_plays()
    if not plays:
        return "none"
    if len(plays[0].steps) > 1:
        return "both"
    return "larger" if plays[0].steps[0].die == turn.roll.high else "smaller"
