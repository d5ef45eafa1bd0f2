"""Finds every legal play of a roll."""

from collections.abc import Iterator

from . import effort, quick_search
from .dice import Roll
from .plays import Play
from .position import Position


def movable(position: Position, die: int) -> list[int]:
    """The places from which `die` can be played, from the rearmost forwards."""
    obstacle = position.rules.obstacle
    return [origin for origin in position.occupied() if obstacle(position, origin, die) is None]


def extensions(play: Play, dice: tuple[int, ...]) -> Iterator[Play]:
    """For each order of `dice`, every way to go on from `play` for as long as that order can."""
    forbidden_end = play.result.rules.forbidden_end
    for order in dict.fromkeys((dice, dice[::-1])):
        for plays in reversed(levels(play, order)):
            if endings := [each for each in plays if not forbidden_end(each.result)]:
                yield from endings
                break


def levels(play: Play, order: tuple[int, ...]) -> list[list[Play]]:
    """The distinct plays after no die of `order`, after one, and so on while there are any."""
    found = [[play]]
    for die in order:
        longer: dict[Position, Play] = {}
        for shorter in found[-1]:
            for origin in movable(shorter.result, die):
                extended = shorter.then(origin, die)
                longer.setdefault(extended.result, extended)
        if not longer:
            break
        found.append(list(longer.values()))
    return found


def all_plays(position: Position, roll: Roll) -> list[Play]:
    """One legal play for each distinct result."""
    find = quick_search.search if position.rules.has_quick_search else search
    plays = find(position, roll)
    effort.spend(len(plays))
    return plays


def legal_plays(position: Position, roll: Roll) -> dict[Position, Play]:
    return {play.result: play for play in all_plays(position, roll)}


def search(position: Position, roll: Roll) -> list[Play]:
    """For any game: as many steps as can be, then the larger die, then the game's own duty."""
    candidates = [play for play in extensions(Play((), position), roll.dice) if play.steps]
    most = max(map(dice_used, candidates), default=None)
    fullest = [play for play in candidates if dice_used(play) == most]
    unmet_duty = position.rules.unmet_duty
    dutiful = [play for play in fullest if not unmet_duty(position, play.result)]
    plays: dict[Position, Play] = {}
    for play in dutiful or fullest:
        plays.setdefault(play.result, play)
    return list(plays.values())


def dice_used(play: Play) -> tuple[int, int]:
    """Ranks plays as `must-play` and `larger-die` do."""
    return len(play.steps), sum(step.die for step in play.steps)
