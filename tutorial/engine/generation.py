"""Finds every legal play of a roll."""

from collections.abc import Iterator

from .dice import Roll
from .plays import Play
from .position import Position


def movable(position: Position, die: int) -> list[int]:
    """The places from which `die` can be played, from the rearmost forwards."""
    obstacle = position.rules.obstacle
    return [origin for origin in position.occupied() if obstacle(position, origin, die) is None]


def extensions(play: Play, dice: tuple[int, ...]) -> Iterator[Play]:
    """For each order of `dice`, every way to go on from `play` for as long as that order can."""
    for order in dict.fromkeys((dice, dice[::-1])):
        plays = [play]
        for die in order:
            longer: dict[Position, Play] = {}
            for shorter in plays:
                for origin in movable(shorter.result, die):
                    extended = shorter.then(origin, die)
                    longer.setdefault(extended.result, extended)
            if not longer:
                break
            plays = list(longer.values())
        yield from plays


def legal_plays(position: Position, roll: Roll) -> dict[Position, Play]:
    """One play for each distinct result: as many steps as can be, then the larger die."""
    candidates = [play for play in extensions(Play((), position), roll.dice) if play.steps]
    most = max(map(_duty_done, candidates), default=None)
    plays: dict[Position, Play] = {}
    for play in candidates:
        if _duty_done(play) == most:
            plays.setdefault(play.result, play)
    return plays


def _duty_done(play: Play) -> tuple[int, int]:
    return len(play.steps), sum(step.die for step in play.steps)
