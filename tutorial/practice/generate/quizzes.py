"""Makes the puzzles on scoring, the cube, pips and shots, from games of self-play."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from tutorial.engine import BAR, Cube, Match, Position, Setting, Side, Stakes
from tutorial.play.selfplay import game, throw

from ..bank import LEVELS, Entry
from ..quiz import Ask, Quiz
from .difficulty import of_a_quiz
from .editing import looks_real

A_LEVEL = 200
GAMES = 500
_GIVE_UP_AFTER = 500_000

Levelled = Iterator[tuple[int, Quiz]]


def build_quizzes(seed: int, games: int = GAMES, a_level: int = A_LEVEL) -> dict[str, list[Entry]]:
    random = Random(seed)
    played = [each for _ in range(games) for each in game(random) if looks_real(each)]
    makers: dict[str, Callable[[list[Position], Random], Levelled]] = {
        "scoring": _scoring,
        "cube": _cube,
        "pip-count": _pips,
        "shots": _shots,
    }
    return {theme: _take(theme, make(played, random), a_level) for theme, make in makers.items()}


def _take(theme: str, quizzes: Levelled, a_level: int) -> list[Entry]:
    counts: Counter[int] = Counter()
    entries: dict[str, Entry] = {}
    for level, quiz in islice(quizzes, _GIVE_UP_AFTER):
        if counts[level] < a_level and quiz.code not in entries:
            difficulty, rule = of_a_quiz(theme, level), quiz.exercise().rule
            entries[quiz.code] = Entry(theme, level, difficulty, quiz.code, rule=rule)
            counts[level] += 1
        if len(entries) == a_level * len(LEVELS):
            return sorted(entries.values())
    raise RuntimeError(f"Too few puzzles were found: {dict(counts)} by level")


def _turned_cube(random: Random, values: tuple[int, ...] = (2, 2, 4, 8)) -> Cube:
    return Cube(random.choice(values), random.choice(list(Side)))


def _scoring(played: list[Position], random: Random) -> Levelled:
    """Easy has no cube. Hard has a straggler on the bar or near the edge of the home board."""
    sides = [each.flipped().theirs for each in played if not any(each.mine[13:])]
    while True:
        theirs = Counter(dict(enumerate(random.choice(sides))))
        level, total = random.choice(LEVELS), theirs.total()
        if level == 3 or (total == 15 and random.random() < 0.5):
            theirs[min(+theirs)] -= 1
            theirs[random.choice((BAR, 5, 6, 7, 7, 8) if level == 3 else (1, 2, 3, 4))] += 1
        position = Position.of({}, +theirs)
        is_plausible = position.their_off == 0 or not any(position.theirs[1:19]) or level == 3
        if is_plausible and (position.their_off < 4 or random.random() < 0.2):
            cube = Cube() if level == 1 else _turned_cube(random)
            yield level, Quiz(Setting(position, cube=cube), Ask.SCORE)


def could_arise(stakes: Stakes) -> bool:
    """The trailer has scored in the Crawford game, and nobody has turned a dead cube."""
    match, cube = stakes.match, stakes.cube
    if match is None:
        return True
    has_scored = not match.is_post_crawford or min(match.mine, match.theirs) > 0
    return has_scored and (cube.owner is None or match.needs(cube.owner.other) > cube.value // 2)


def _cube(played: list[Position], random: Random) -> Levelled:
    """Easy is money play, medium the middle of a match, and hard its last games."""
    middle = [each for each in played if each.has_contact and each.mine[24] < 2]
    while True:
        level, length = random.choice(LEVELS), random.choice((5, 7, 9, 11))
        needs = [random.randint(3, length), random.randint(1, 2) if level == 3 else 5]
        random.shuffle(needs)
        crawford = 1 in needs and random.random() < 0.5
        scores = (length - need for need in needs)
        match = Match(length, next(scores), next(scores), crawford) if level > 1 else None
        is_centred = crawford or random.random() < 0.4
        cube = Cube() if is_centred else _turned_cube(random, (2, 2, 4) if match else (2, 4, 8, 64))
        ask = (
            Ask.DOUBLE
            if level == 3
            else random.choice((Ask.DOUBLE, Ask.DOUBLE, Ask.PASS, Ask.TAKE))
        )
        turn = random.choice((Side.MINE,) * 8 + (Side.THEIRS, None if is_centred else Side.MINE))
        turn = turn if ask is Ask.DOUBLE else Side.THEIRS
        roll = throw(random) if turn is Side.MINE and random.random() < 0.2 else None
        stakes = Stakes(cube, match, on_turn=turn, rolled=roll is not None)
        # An opposing cube settles the matter whatever the score, which would make hard easy.
        is_too_plain = level == 3 and cube.owner is Side.THEIRS and random.random() < 0.8
        is_askable = ask is Ask.DOUBLE or stakes.actions(Side.THEIRS)
        if is_askable and could_arise(stakes) and not is_too_plain:
            position = random.choice(middle) if turn else Position.start()
            yield level, Quiz(Setting(position, roll, cube, match), ask, turn)


def _pips(played: list[Position], random: Random) -> Levelled:
    """The more stacks there are to add up, the harder."""
    while True:
        position = random.choice(played)
        stacks = len(position.occupied())
        if stacks > 1:
            yield 1 if stacks <= 4 else 2 if stacks <= 6 else 3, Quiz(Setting(position), Ask.PIPS)


def _shots(played: list[Position], random: Random) -> Levelled:
    """There is one blot. Easy has one attacker near it, medium two, and hard more or the bar."""
    for position in random.sample(played, len(played)):
        blots = [point for point in range(1, position.occupied()[0]) if position.theirs[point] == 1]
        gaps = [place - blots[0] for place in position.occupied()] if len(blots) == 1 else []
        if attackers := sum(0 < gap <= 12 for gap in gaps):
            yield 3 if position.mine[BAR] else min(attackers, 3), Quiz(Setting(position), Ask.SHOTS)
