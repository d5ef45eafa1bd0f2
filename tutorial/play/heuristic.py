"""A club beginner's judgement of a position, in pips, for every variant."""

from tutorial.engine import BAR, HOME, POINTS, RESERVE, Play, Position, Side, Turn, pip_count

#: What a made point is worth, in pips. The best are those that block the opponent's way out.
_POINT_WORTH = {1: 0, 2: 2, 3: 5, 4: 8, 5: 10, 6: 11, 7: 7, 8: 6, 9: 3, 13: 3, 18: 4, 20: 7, 21: 6}
_ANY_POINT = 1.5
_A_GAME = 1000


def choose(turn: Turn) -> Play | None:
    return max(turn.legal_plays(), key=lambda play: worth(play.result), default=None)


def worth(position: Position) -> float:
    """How good it is for the mover to leave the board like this."""
    mine = position.mine
    outside = sum(mine[point] * (point - 6) for point in range(7, RESERVE + 1))
    race = 6 * position.my_off - 0.4 * outside - sum(count > 4 for count in mine)
    if not position.has_contact:
        return race - 2 * (sum(mine) - sum(mine[point] for point in HOME))
    if position.rules.has_pins:
        return race + _pinning(position)
    if position.rules.one_blocks:
        return race + _blockade(position)
    their_pips = pip_count(position.flipped())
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
    """The pips that blots stand to lose."""
    return sum(chance * (BAR - blot + 5) for blot, chance in _blots(position))


def _blots(position: Position) -> list[tuple[int, float]]:
    """Each lone checker that is open to attack, with a rough chance of being landed on."""
    my_pins, their_pins = position.pins
    theirs = position.theirs
    shooters = [p for p in POINTS if theirs[p] and p not in their_pins]
    shooters += [0] if any(theirs[BAR:]) else []
    found = []
    for blot in POINTS:
        if position.mine[blot] == 1 and blot not in my_pins | their_pins:
            gaps = [blot - shooter for shooter in shooters if shooter < blot]
            chance = sum(0.35 if gap <= 6 else 0.1 for gap in gaps if gap <= 12)
            found.append((blot, min(chance, 0.7)))
    return found


def _pinning(position: Position) -> float:
    """The farther a pinned checker is from home, the longer its owner has to wait."""
    if outcome := position.outcome:
        return {Side.MINE: _A_GAME, Side.THEIRS: -_A_GAME, None: 0}[outcome.winner]
    held = sum(2 * (BAR - point) for point in position.pins[1])
    at_risk = sum(2 * blot * chance for blot, chance in _blots(position))
    mother_alone = 25 * (position.mine[24] == 1)
    return held - at_risk - mother_alone + 2 * sum(count > 1 for count in position.mine)


def _blockade(position: Position) -> float:
    """Each point held ahead of the opponent's rearmost checker counts, and more in a row."""
    theirs = position.flipped()
    total, run = 0.0, 0
    for point in range(1, max(theirs.occupied(), default=1)):
        run = run + 1 if theirs.theirs[point] else 0
        total += run and 2 + run
    # Checkers that stay at the back are the ones that get shut in.
    return total - 1.5 * position.mine[24]
