"""Answers about the board and the dice, and the index of all facts."""

from collections.abc import Callable

from tutorial.engine import (
    BAR,
    HOME,
    OFF,
    POINTS,
    Leg,
    Turn,
    hitting_rolls,
    is_take,
    pip_count,
    ways,
    winning_throws_after_last_roll,
)

from . import game_facts, stakes_facts
from .question import Question


def _landings(question: Question, dice: Callable[[int], bool]) -> set[int]:
    origin = question.origin
    targets = question.turn.destinations(origin) - {OFF}
    return {target for target in targets if dice(Leg(origin, target).distance)}


def _steps(question: Question) -> int:
    return max((len(play.steps) for play in question.turn.legal_plays()), default=0)


POINT_FACTS: dict[str, Callable[[Question], set[int]]] = {
    "home": lambda _: set(HOME),
    "their-home": lambda q: set(map(q.position.rules.their_number, HOME)),
    "destinations": lambda q: _landings(q, lambda _: True),
    "one-die-destinations": lambda q: _landings(q, lambda distance: distance in q.turn.dice),
    "blocked": lambda q: {p for p in POINTS if q.position.rules.is_blocked(q.position, p)},
    "their-blots": lambda q: {p for p in POINTS if q.position.theirs[p] == 1},
    "outside": lambda q: {p for p in POINTS if q.position.mine[p] and p not in HOME},
}

NUMBER_FACTS: dict[str, Callable[[Question], int]] = {
    "checkers": lambda q: sum(q.position.mine),
    "their-number": lambda q: q.position.rules.their_number(q.origin),
    "ground-lost": lambda q: BAR - q.origin,
    "open-numbers": lambda q: sum(
        q.position.rules.obstacle(q.position, q.origin, die) is None for die in range(1, 7)
    ),
    "steps": _steps,
    "distance": lambda q: sum(q.turn.dice),
    "pips": lambda q: pip_count(q.position),
    "shots": lambda q: ways(hitting_rolls(q.position)),
    "last-roll-wins": lambda q: winning_throws_after_last_roll(q.position),
    **stakes_facts.NUMBER_FACTS,
    **game_facts.NUMBER_FACTS,
}

CHOICE_FACTS: dict[str, Callable[[Question], str]] = {
    "win": lambda q: q.outcome[1].name.lower(),
    "leader": lambda q: (
        "mine" if pip_count(q.position) < pip_count(q.position.flipped()) else "theirs"
    ),
    "take": lambda q: "take" if is_take(winning_throws_after_last_roll(q.position)) else "pass",
    "playable": lambda q: _playable(q.turn),
    **stakes_facts.CHOICE_FACTS,
    **game_facts.CHOICE_FACTS,
}


def _playable(turn: Turn) -> str:
    """Which dice must be played: `both`, `larger`, `smaller` or `none`."""
    plays = turn.legal_plays()
    if not plays:
        return "none"
    if len(plays[0].steps) > 1:
        return "both"
    return "larger" if plays[0].steps[0].die == turn.roll.high else "smaller"
