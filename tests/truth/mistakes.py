"""Seeded positions of every game, and the plays that a beginner tries in them."""

from tests.truth.naive import (
    BAR,
    OFF,
    QUARTER,
    RESERVE,
    Board,
    board_of,
    dice_of,
    from_across,
    less,
    moved,
    pips,
    steps,
    their_number,
)

STANDARD_START = "24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2"
STARTS = {
    "standard": STANDARD_START,
    "nackgammon": "24:2 23:2 13:4 8:3 6:4 | 19:4 17:3 12:4 2:2 1:2",
    "tavla": STANDARD_START,
    "portes": STANDARD_START,
    "plakoto": "24:15 | 1:15",
    "fevga": "24:15 | 12:15",
    "acey-deucey": "res:15 | res:15",
}


def roll(random):
    return dice_of(random.randint(1, 6), random.randint(1, 6))


def boards(game, random):
    """Without end: a few from each aimless game, and some made to be cramped."""
    while True:
        played = list(_aimless_game(game, random))
        yield from (*played[:2], *random.sample(played, min(8, len(played))), *played[-9::2])
        yield from (_cramped(game, random) for _ in range(10))
        yield from (_lone_runner(game, random) for _ in range(6))
        if game == "fevga":
            makers = (_first_checker, _nearly_full_quarter, _nearly_full_quarter, _trap)
            yield from (make(random) for make in makers for _ in range(6))


def _aimless_game(game, random):
    board = board_of(STARTS[game], game)
    for _ in range(200):
        if not board.mine or not board.theirs or 24 in board.my_pinned:
            return
        yield board
        for die in roll(random):
            board = random.choice(sorted(steps(board, die).values(), key=str) or [board])
        board = from_across(board)


def _board(game, mine, theirs, pinned=()):
    sides = (tuple(sorted(side, reverse=True)) for side in (mine, theirs))
    return Board(game, *sides, frozenset(pinned))


def _cramped(game, random):
    """Most checkers are home, and opposing pairs stand where the others would land."""
    farthest = random.choice((3, 6, 6))
    mine = [random.randint(1, farthest) for _ in range(random.randint(1, 12))]
    away = [*range(7, 25), *[7, 8, 9] * 4]
    away += {"plakoto": [], "fevga": [], "acey-deucey": [BAR, RESERVE] * 6}.get(game, [BAR] * 12)
    mine += random.choices(away, k=random.choice((0, 0, 1, 1, 2, 3)))
    mine += [BAR] if BAR in mine and len(mine) < 15 and random.random() < 0.3 else []
    ahead = [pips(place) - die for place in mine[-3:] for die in range(1, 7)]
    free = sorted({point for point in (*ahead, 19, 20) if point > 0 and point not in mine})
    theirs = [point for point in random.sample(free, min(len(free), 6)) for _ in range(2)]
    theirs = theirs[: random.randint(1, 12)] or [min(set(range(10, 24)) - set(mine))]
    alone = [point for point in mine if mine.count(point) == 1 and point < 24]
    pinned = alone[: random.randint(0, 2)] if game == "plakoto" else []
    return _board(game, mine, theirs + pinned, pinned)


def _lone_runner(game, random):
    """Little else can move, so one die may cost the other."""
    runner = random.randint(14, 23)
    blocks = random.sample(range(runner - 11, runner - 2), 6)
    mine = [runner, *[1] * 5, *random.choice(([], [], [2], [runner + 1]))]
    return _board(game, mine, blocks * (1 if game == "fevga" else 2))


def _first_checker(random):
    first = random.choice((12, 12, *range(13, 24)))
    return _board("fevga", [first, *[24] * 14], [random.randint(1, 11), *[first % 11 + 1] * 14])


def _nearly_full_quarter(random):
    held = [24, *random.sample(QUARTER[1:], 4)]
    mine = held + [24] * random.randint(1, 6) + random.sample(range(1, 12), random.randint(1, 2))
    free = [point for point in range(1, 19) if point not in mine]
    return _board("fevga", mine, random.sample(free, 15) if random.random() < 0.7 else free[-4:])


def _trap(random):
    stack = random.randint(7, 24)
    held = [their_number("fevga", stack - step) for step in range(1, 7)]
    if set(held) == set(QUARTER):
        return _trap(random)
    others = [point for point in range(1, 19) if point != their_number("fevga", stack)]
    mine = held + random.choices(held, k=random.randint(0, 6)) + random.sample(others, 2)
    return _board("fevga", mine, [their_number("fevga", stack)] * 15)


def beginners_play(board, dice, random):
    """Moves as they come to mind. Most count the dice right and look at little else."""
    moves, length = [], len(dice) + random.choice((-len(dice), -2, -1, -1, -1, 0, 0, 0, 0, 0, 1))
    left = tuple(random.sample(dice, len(dice)))
    while len(moves) < length and board.mine:
        die = left[0] if left else dice[0]
        origin, target, spent = _move(board, die, left, dice, random)
        # With doubles, checkers like to travel in pairs.
        if moves and len(dice) == 4 and moves[-1][0] in board.mine and random.random() < 0.3:
            origin, target = moves[-1]
        moves.append((origin, target))
        board = moved(board, origin, target)
        for each in spent:
            left = less(left, each) if each in left else left
        length -= len(spent) - 1
    if random.random() < 0.02:
        return [tuple(their_number(board.game, place) for place in move) for move in moves]
    return moves


def _move(board, die, left, dice, random):
    """Where from, where to, and the dice that the beginner thinks it uses."""
    legal, chance = sorted(steps(board, die)), random.random()
    origin = random.choice([board.mine[0], *sorted(set(board.mine))])
    run = (die,)
    if chance < 0.45 and legal:
        origin = random.choice(legal)
    elif 0.62 <= chance < 0.74:
        run = left[: random.randint(2, 4)] or run
    elif 0.74 <= chance < 0.80:
        return origin, max(pips(origin) - random.choice(dice), OFF), run
    elif 0.80 <= chance < 0.86:
        return origin, max(pips(origin) - die + random.choice((-1, 1)), OFF), run
    elif 0.86 <= chance < 0.93 and (origin <= 12 or random.random() < 0.2):
        return origin, OFF, run
    elif 0.93 <= chance < 0.96:
        return origin, min(origin + die, BAR if origin == RESERVE else 24), run
    elif chance >= 0.96:
        origin = random.choice([*range(1, 25), BAR, RESERVE if board.game == "acey-deucey" else 1])
    return origin, max(pips(origin) - sum(run), OFF), run


def notation(moves):
    names = {OFF: "off", BAR: "bar", RESERVE: "res"}
    return " ".join("/".join(str(names.get(place, place)) for place in move) for move in moves)
