"""Makes the `best-play` puzzles. This needs the coach; serving them does not."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from tutorial.engine import Setting
from tutorial.play import coach
from tutorial.play.selfplay import game, throw

from ..bank import ADVICE_THEME, Entry
from ..goal_puzzle import MERITS, BestPlayPuzzle
from .editing import looks_real
from .levels import Made, levelled

#: How far the coach looks ahead. Both must put the same play first.
DEPTHS = (2, 3)
#: By how much, in points a game. Players call a loss of 0.08 a blunder.
MARGIN = 0.12
_A_MERIT = 60
_FEWEST_PLAYS = 5


def build_advice(seed: int, a_merit: int = _A_MERIT) -> dict[str, list[Entry]]:
    wanted = Counter({merit.aims: a_merit for merit in MERITS})
    made: dict[str, Made] = {}
    for puzzle in _candidates(Random(seed)):
        if puzzle.merit and wanted[puzzle.merit.aims] and is_clearly_best(puzzle):
            wanted[puzzle.merit.aims] -= puzzle.code not in made
            made[puzzle.code] = Made(ADVICE_THEME, puzzle)
        if not wanted.total():
            break
    return levelled(made.values())


def is_clearly_best(puzzle: BestPlayPuzzle) -> bool:
    # The quickest look comes first, only to spare the slow ones.
    for depth in (1, *DEPTHS):
        best, second, *_ = coach.ranked_without_a_cube(puzzle.turn, depth)
        if not puzzle.accepts(best.play.result) or second.cost < MARGIN:
            return False
    return True


def _candidates(random: Random) -> Iterator[BestPlayPuzzle]:
    while True:
        for position in game(random):
            puzzle = BestPlayPuzzle(Setting(position, throw(random)))
            is_open = position.has_contact and len(puzzle.situation.plays) >= _FEWEST_PLAYS
            if is_open and looks_real(position):
                yield puzzle
