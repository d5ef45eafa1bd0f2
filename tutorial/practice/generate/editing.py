"""Small edits to positions from real games, which bring about situations that play rarely does."""

from collections import Counter
from random import Random

from tutorial.engine import BAR, HOME, POINTS, Position, Roll

from ..situation import outside

TALLEST_STACK = 5


def looks_real(position: Position) -> bool:
    for side in (position, position.flipped()):
        mine = side.mine
        anchors = sum(mine[BAR - point] > 1 for point in HOME)
        blots = sum(mine[point] == 1 for point in POINTS)
        is_heaped = max(mine) > TALLEST_STACK or max(mine[1], mine[2]) > 4
        is_scattered = anchors > 2 or blots > 4 or mine[BAR] > 2
        if is_heaped or is_scattered or (side.my_off and len(outside(side)) > 1) or not any(mine):
            return False
    return True


def edited(position: Position, roll: Roll, random: Random) -> Position:
    """Shift one of the mover's rear checkers, then put opposing pairs where the dice would land."""
    mine = Counter({place: position.mine[place] for place in position.occupied()})
    theirs = Counter({place: count for place, count in enumerate(position.theirs) if count})
    rear = outside(position) or position.occupied()[:1]
    origin = random.choice(rear)
    target = origin + random.randint(-5, 5)
    if target in POINTS and not theirs[target]:
        mine[origin] -= 1
        mine[target] += 1
    places = [place for place in +mine if place not in HOME] or list(+mine)
    kept: set[int] = set()
    for _ in range(random.randint(1, 3)):
        point = random.choice(places) - random.choice((roll.high, roll.low, sum(roll.dice[:2])))
        if point in POINTS and not mine[point]:
            kept.add(point)
            _block(theirs, point, kept)
    return Position.of(+mine, +theirs)


def baited(position: Position, roll: Roll, random: Random) -> Position:
    """Put an opposing spare checker, alone, where the dice would take one of the mover's."""
    theirs = Counter({place: count for place, count in enumerate(position.theirs) if count})
    reach = random.choice([roll.high, roll.low, sum(roll.dice[:2]), sum(roll.dice)])
    point = random.choice(position.occupied()) - reach
    spares = [place for place in theirs if theirs[place] != 2 and place < BAR]
    if point not in POINTS or position.mine[point] or theirs[point] or not spares:
        return position
    theirs[min(spares, key=lambda place: abs(place - point))] -= 1
    theirs[point] = 1
    return Position.of({place: position.mine[place] for place in position.occupied()}, +theirs)


def cornered(position: Position, roll: Roll, random: Random) -> Position:
    """Leave the mover one runner, which cannot take both dice, and no move inside the home board.

    This is how a trapped player ends up: the home board has crumbled, or the opponent holds its
    low points.
    """
    mine = Counter({point: position.mine[point] for point in HOME})
    theirs = Counter({place: count for place, count in enumerate(position.theirs) if count})
    runner = random.choice([p for p in range(roll.high + roll.low + 1, BAR + 1) if not theirs[p]])
    kept = {runner - roll.high - roll.low}
    kept |= {point for point in (1, 2) if point + roll.low in HOME and random.random() < 0.5}
    for point in kept:
        _block(theirs, point, kept)
    havens = [
        point
        for point in HOME
        if not theirs[point] and all(point <= die or theirs[point - die] > 1 for die in roll.dice)
    ]
    mine = Counter({point: mine[point] for point in havens}) + Counter([runner])
    second = random.randint(7, 9)
    if random.random() < 0.15 and not theirs[second] and mine.total() < sum(position.mine):
        mine[second] += 1
    while havens and mine.total() < sum(position.mine):
        mine[min(havens, key=lambda point: mine[point] - point / 3 + random.random())] += 1
    return Position.of(mine, +theirs) if mine.total() == sum(position.mine) else position


def _block(theirs: Counter[int], point: int, kept: set[int]) -> None:
    """Uses the checkers that the opponent would miss least: blots and spares, else a pair."""
    while theirs[point] < 2:
        sources = [place for place in +theirs if place not in kept and place != BAR]
        if not sources:
            return
        source = min(sources, key=lambda place: (theirs[place] == 2, abs(place - point)))
        theirs[source] -= 1
        theirs[point] += 1
