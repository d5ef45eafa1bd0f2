"""Boards of the other games for puzzles: from self-play, and built for what that rarely meets."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from tutorial.engine import BAR, CHECKERS, HOME, POINTS, RESERVE, VARIANTS, Position

Maker = Callable[[Random], Position]


def _scatter(random: Random, points: Sequence[int], checkers: int) -> Counter[int]:
    """No stack ends up taller than five while there is room."""
    return Counter(random.sample([*points] * 5, checkers))


def pinned_at_home(random: Random) -> Position:
    point, pinners = random.randint(2, 6), random.randint(1, 2)
    mine = _scatter(random, [p for p in HOME if p != point], CHECKERS - 1) + Counter([point])
    theirs = _scatter(random, range(17, 25), CHECKERS - pinners) + Counter({point: pinners})
    return Position.of(mine, theirs, "plakoto", (frozenset({point}), frozenset()))


def pinned_near_a_blot(random: Random) -> Position:
    """The pinned checker and a free one are both within reach of a lone opposing checker."""
    blot = random.randint(7, 12)
    pinned, free = (blot + distance for distance in random.sample(range(1, 10), 2))
    mine = _scatter(random, range(2, 7), CHECKERS - 3) + Counter([pinned, free, free])
    others = [point for point in range(blot + 1, 25) if point not in (pinned, free)]
    theirs = Counter([blot, pinned, *2 * random.sample(others, 6)])
    theirs[pinned] += CHECKERS - theirs.total()
    return Position.of(mine, theirs, "plakoto", (frozenset({pinned}), frozenset()))


def trapped_behind_six(random: Random) -> Position:
    their_number = VARIANTS["fevga"].their_number
    behind = random.choice([*range(7, 13)] * 6 + [*range(19, 25), 14, 16, 18])
    wall = [their_number(behind - step) for step in range(1, 7)]
    ahead = [p for p in POINTS if p < min(11, *wall) or (p < 12 and min(wall) == 1)]
    mine = Counter(wall) + _scatter(random, wall, 8)
    mine[random.choice([p for p in ahead if p != their_number(behind)] or wall)] += 1
    return Position.of(mine, {their_number(behind): CHECKERS}, "fevga")


def last_in_reserve(random: Random) -> Position:
    waiting = random.randint(1, 2)
    mine = _scatter(random, HOME, CHECKERS - waiting) + Counter({RESERVE: waiting})
    theirs = _scatter(random, random.sample(range(12, 25), 6), CHECKERS)
    return Position.of(mine, theirs, "acey-deucey")


def five_of_the_start_quarter(random: Random) -> Position:
    gap = random.randint(19, 23)
    mine = Counter(point for point in range(19, 25) if point != gap)
    mine[random.randint(1, 9)] += 1
    mine[24] += CHECKERS - mine.total()
    free = [point for point in range(1, 19) if point != 12 and not mine[point]]
    theirs = Counter({*random.sample(free, 4), *random.sample(range(13, 19), random.randint(4, 6))})
    theirs[12] = CHECKERS - theirs.total()
    return Position.of(mine, theirs, "fevga")


def entering_against_blocks(random: Random) -> Position:
    theirs = Counter(2 * random.sample(range(19, 25), random.randint(2, 4)))
    theirs += _scatter(random, random.sample(range(1, 19), 3), random.randint(4, 7))
    free = [point for point in range(7, 25) if not theirs[point]]
    mine = _scatter(random, random.sample(free, 2), random.randint(2, 7))
    mine[BAR] = random.randint(0, 1)
    for side in (mine, theirs):
        side[RESERVE] = CHECKERS - side.total()
    return Position.of(mine, theirs, "acey-deucey")


RARE_BOARDS: dict[str, tuple[Maker, ...]] = {
    "plakoto": (pinned_at_home, pinned_near_a_blot),
    "fevga": (trapped_behind_six, five_of_the_start_quarter),
    "acey-deucey": (last_in_reserve, entering_against_blocks),
}
