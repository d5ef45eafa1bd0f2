"""A club beginner's judgement of a position, good enough to make games look like real ones."""

from tutorial.engine import BAR, HOME, POINTS, Play, Position, Turn

#: What a made point is worth, in pips. The best are those that block the opponent's way out.
_POINT_WORTH = {1: 0, 2: 2, 3: 5, 4: 8, 5: 10, 6: 11, 7: 7, 8: 6, 9: 3, 13: 3, 18: 4, 20: 7, 21: 6}
_ANY_POINT = 1.5


def choose(turn: Turn) -> Play | None:
    return max(turn.legal_plays(), key=lambda play: worth(play.result), default=None)


def worth(position: Position) -> float:
    """How good it is for the mover to leave the board like this."""
    mine = position.mine
    outside = sum(mine[point] * (point - 6) for point in range(7, BAR + 1))
    race = 6 * position.my_off - 0.4 * outside - sum(count > 4 for count in mine)
    if not position.has_contact:
        return race - 2 * (sum(mine) - sum(mine[point] for point in HOME))
    their_pips = position.theirs[BAR] * BAR + sum(
        position.theirs[point] * (BAR - point) for point in POINTS
    )
    structure = _structure(position) + 4 * position.theirs[BAR]
    return race + 0.8 * their_pips + structure - _exposure(position)


def _structure(position: Position) -> float:
    total, run = 0.0, 0
    for point in POINTS:
        count = position.mine[point]
        run = run + 1 if count > 1 else 0
        if run:
            total += _POINT_WORTH.get(point, _ANY_POINT) + run - 1
        total -= 1.5 * max(count - 3, 0) + (2 * count if point < 3 else 0)
    return total


def _exposure(position: Position) -> float:
    """The pips that blots stand to lose, by a rough chance of being hit."""
    shooters = [p for p in POINTS if position.theirs[p]] + [0] * bool(position.theirs[BAR])
    total = 0.0
    for blot in (point for point in POINTS if position.mine[point] == 1):
        gaps = [blot - shooter for shooter in shooters if shooter < blot]
        chance = sum(0.35 if gap <= 6 else 0.1 for gap in gaps if gap <= 12)
        total += min(chance, 0.7) * (BAR - blot + 5)
    return total
