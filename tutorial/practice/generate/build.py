"""`make puzzles` makes the puzzle bank afresh, the same every time."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from random import Random

import django

from tutorial.engine import Roll, Rule, Turn, read_play
from tutorial.play import coach
from tutorial.play.selfplay import game, throw

from ..bank import FOLDER, MOST_PLAYS, RULE_THEMES, Entry
from ..goal_puzzle import GoalPuzzle
from ..situation import Situation, is_nearly_home, outside
from ..turn_puzzle import PlayPuzzle, RollPuzzle, TrialPuzzle
from . import trials
from .advice import build_advice
from .editing import baited, cornered, edited, looks_real
from .levels import Made, levelled
from .other_games import build_variants
from .quizzes import build_quizzes
from .recipes import RECIPES, Recipe

SEED = 1
GAMES = 800
TRIALS_A_RULE = 110
_GIVE_UP_AFTER = 3_000_000
#: With more legal plays than this, finding one is a chore.
_WIDEST_SEARCH = 40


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
    in_contact = [each for each in played if each.has_contact]
    cramped = [each for each in in_contact if len(outside(each)) <= 4]
    nearly_home = [each for each in played if is_nearly_home(each)]
    rolls = Roll.all()
    while True:
        roll = random.choice(rolls)
        late = baited(random.choice(cramped), roll, random)
        earlier = baited(random.choice(in_contact), roll, random)
        positions = [
            random.choice(nearly_home),
            *(edited(p, roll, random) for p in (late, earlier)),
        ]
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
        if len(situation.plays) > _WIDEST_SEARCH or turn in used:
            continue
        for recipe in wanted:
            puzzle = recipe.make(situation)
            if puzzle and signatures[recipe.theme, situation.signature] < recipe.repeats:
                used.add(turn)
                signatures[recipe.theme, situation.signature] += 1
                made.append(Made(recipe.theme, puzzle, recipe.is_counter))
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
    sources = [each.puzzle for each in made if each.theme in RULE_THEMES]
    for source in random.sample(sources, len(sources)):
        situation = source.situation
        if situation.signature in signatures or len(situation.plays) > MOST_PLAYS:
            continue
        is_legal = 3 * counts[situation.rule, True] + 2 <= counts[situation.rule, False]
        if not is_legal and counts[situation.rule, False] >= a_rule:
            continue
        shown = (trials.legal_play if is_legal else trials.illegal_play)(situation, random)
        if shown is not None:
            counts[situation.rule, is_legal] += 1
            signatures.add(situation.signature)
            trial = TrialPuzzle.of(source.setting, read_play(shown))
            found.append(Made("referee", trial, is_legal))
    return found


def write(bank: dict[str, list[Entry]]) -> None:
    for theme, entries in bank.items():
        (FOLDER / f"{theme}.txt").write_text("".join(f"{entry}\n" for entry in entries))


def figures(entries: list[Entry]) -> str:
    puzzles = [entry.puzzle for entry in entries]
    distinct = {each.situation.signature for each in puzzles if isinstance(each, RollPuzzle)}
    goals = sum(isinstance(each, GoalPuzzle) for each in puzzles)
    passes = sum(isinstance(each, PlayPuzzle) and not each.situation.plays for each in puzzles)
    difficulties = [entry.difficulty for entry in entries]
    return (
        f"{len(entries)} puzzles, {len(distinct)} distinct, {goals / len(entries):.0%} with a "
        f"goal, {passes / len(entries):.0%} passes, from {min(difficulties)} to {max(difficulties)}"
    )


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutorial.settings")
    if not coach.is_installed():
        raise SystemExit("The best-play puzzles need the coach: see docs/practice.md.")
    django.setup()
    with ProcessPoolExecutor(initializer=django.setup) as pool:
        others = (build_variants, build_advice, build_quizzes)
        for job in [pool.submit(build), *(pool.submit(builder, SEED) for builder in others)]:
            write(bank := job.result())
            for theme, entries in sorted(bank.items()):
                print(f"{theme}: {figures(entries)}")


if __name__ == "__main__":
    main()
