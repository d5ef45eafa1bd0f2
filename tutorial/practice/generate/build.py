"""`make puzzles` makes the puzzle bank afresh, the same every time."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

import django

from tutorial.engine import Roll, Rule, Turn
from tutorial.play.selfplay import game, throw

from ..bank import FOLDER, MOST_PLAYS, Entry
from ..situation import Situation, outside
from ..turn_puzzle import TurnPuzzle
from . import trials
from .careless import survey
from .editing import cornered, edited, looks_real
from .levels import Made, levelled
from .other_games import build_variants
from .quizzes import build_quizzes
from .recipes import RECIPES, Recipe

SEED = 1
GAMES = 800
TRIALS_A_RULE = 110
_GIVE_UP_AFTER = 3_000_000


def build(
    recipes: Sequence[Recipe] = RECIPES,
    games: int = GAMES,
    trials_a_rule: int = TRIALS_A_RULE,
    seed: int = SEED,
) -> dict[str, list[Entry]]:
    random = Random(seed)
    made = _fill(recipes, _candidates(games, random))
    return levelled(made + _trials(made, trials_a_rule, random))


def _candidates(games: int, random: Random) -> Iterator[Turn]:
    """First the positions of self-play as they came, then edited ones without end."""
    played = [position for _ in range(games) for position in game(random) if looks_real(position)]
    random.shuffle(played)
    yield from (Turn(position, throw(random)) for position in played)
    cramped = [each for each in played if each.has_contact and len(outside(each)) <= 4]
    racing_home = [each for each in played if not outside(each)]
    rolls = Roll.all()
    while True:
        roll, late = random.choice(rolls), random.choice(cramped)
        positions = [random.choice(racing_home), edited(late, roll, random)]
        if roll.low > 2 and not roll.is_double:
            positions.append(cornered(late, roll, random))
        yield from (Turn(position, roll) for position in positions if looks_real(position))


def _fill(recipes: Sequence[Recipe], candidates: Iterator[Turn]) -> list[Made]:
    wanted = {recipe: recipe.quota for recipe in recipes}
    used: set[Turn] = set()
    signatures: Counter[tuple[str, object]] = Counter()
    made = []
    for turn in islice(candidates, _GIVE_UP_AFTER):
        situation = Situation(turn)
        if len(situation.plays) > MOST_PLAYS or turn in used:
            continue
        for recipe in (recipe for recipe in wanted if recipe.fits(situation)):
            if signatures[recipe.theme, situation.signature] >= recipe.repeats:
                continue
            if situation.rule not in (found := survey(turn)).traps:
                break
            used.add(turn)
            signatures[recipe.theme, situation.signature] += 1
            made.append(Made(recipe.theme, recipe.is_counter, found.risk, situation))
            wanted[recipe] -= 1
            break
        wanted = {recipe: count for recipe, count in wanted.items() if count}
        if not wanted:
            return made
    short = [f"{recipe.theme} ({count} of {recipe.quota})" for recipe, count in wanted.items()]
    raise RuntimeError(f"Too few puzzles were found. Still missing: {', '.join(short)}")


def _trials(made: list[Made], a_rule: int, random: Random) -> list[Made]:
    """Referee puzzles on the same boards: for each rule, one legal play to three illegal ones."""
    counts: Counter[tuple[Rule, bool]] = Counter()
    signatures = set()
    found = []
    for source in random.sample(made, len(made)):
        situation = source.situation
        if situation.signature in signatures:
            continue
        is_legal = 3 * counts[situation.rule, True] + 2 <= counts[situation.rule, False]
        if not is_legal and counts[situation.rule, False] >= a_rule:
            continue
        shown = (trials.legal_play if is_legal else trials.illegal_play)(situation, random)
        if shown is not None:
            counts[situation.rule, is_legal] += 1
            signatures.add(situation.signature)
            found.append(Made("referee", is_legal, source.risk, situation, shown))
    return found


def write(bank: dict[str, list[Entry]]) -> None:
    for theme, entries in bank.items():
        (FOLDER / f"{theme}.txt").write_text("".join(f"{entry}\n" for entry in entries))


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutorial.settings")
    django.setup()
    write(build_quizzes(SEED))
    write(bank := build() | build_variants(SEED))
    for theme, entries in sorted(bank.items()):
        distinct = len({TurnPuzzle.from_code(entry.code).situation.signature for entry in entries})
        counter = sum(entry.is_counter for entry in entries) / len(entries)
        print(f"{theme}: {len(entries)} puzzles, {distinct} distinct, {counter:.0%} counter-cases")


if __name__ == "__main__":
    main()
