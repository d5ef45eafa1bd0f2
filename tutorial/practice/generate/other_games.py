"""Makes the puzzles of the other games. Each tests a rule that backgammon does not have."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from tutorial.engine import OFF, VARIANTS, Leg, Play, Position, Roll, Turn, written
from tutorial.play.selfplay import game, throw

from ..bank import MOST_PLAYS, VARIANT_THEMES, Entry
from ..situation import Situation, natural_moves
from . import trials
from .careless import survey
from .levels import Made, levelled
from .variant_boards import RARE_BOARDS

_TRIES = 30
#: Of every five puzzles on a rule: two to play, two illegal plays to judge, and one legal one.
_SHARES = {"play": 2, "illegal": 2, "legal": 1}


def build_variants(seed: int, a_rule: int = 200) -> dict[str, list[Entry]]:
    return levelled(
        [each for theme in VARIANT_THEMES for each in _fill(theme, Random(seed), a_rule)]
    )


def _fill(theme: str, random: Random, a_rule: int) -> Iterator[Made]:
    wanted = Counter(
        {
            (rule, kind): a_rule * share // sum(_SHARES.values())
            for rule in VARIANTS[theme].own_rules
            for kind, share in _SHARES.items()
        }
    )
    used: set[Turn] = set()
    for turn in _candidates(theme, random):
        situation = Situation(turn)
        if turn in used or len(situation.plays) > MOST_PLAYS or not situation.own_rule:
            continue
        kind = max(_SHARES, key=lambda kind: wanted[situation.rule, kind] / _SHARES[kind])
        if not wanted[situation.rule, kind]:
            continue
        shown = None
        if kind == "legal":
            shown = trials.legal_play(situation, random)
        elif kind == "illegal" and (shown := illegal_play(situation, random)) is None:
            continue
        used.add(turn)
        wanted[situation.rule, kind] -= 1
        yield Made(theme, kind == "legal", survey(turn).risk, situation, shown)
        if not wanted.total():
            return


def _candidates(theme: str, random: Random) -> Iterator[Turn]:
    while True:
        played = list(game(random, theme))
        # A game's first turns are few, and some rules matter only then.
        boards = [*played[:4], *random.sample(played, min(len(played), 10))]
        boards += [make(random) for make in RARE_BOARDS[theme] for _ in range(6)]
        for board in boards:
            roll = throw(random)
            earns_a_bonus = board.rules.has_reserve and roll == Roll(2, 1)
            if not earns_a_bonus:
                yield Turn(board, roll)


def illegal_play(situation: Situation, random: Random) -> str | None:
    """A play of the whole roll that breaks the puzzle's rule and no other."""
    for _ in range(_TRIES):
        legs = _heedless_play(situation.turn, random)
        if legs and trials.breaks_only(situation.rule, situation.turn, legs):
            return written(legs)
    return None


def _heedless_play(turn: Turn, random: Random) -> list[Leg] | None:
    """One natural move for each die, if there is one."""
    play = Play((), turn.start)
    legs: list[Leg] = []
    dice = random.sample(turn.roll.dice, len(turn.roll.dice))
    for die in dice:
        moves = [leg for leg in natural_moves(play.result, (die,)) if leg.distance <= die]
        if not moves:
            return None
        legs.append(leg := random.choice(moves))
        if _cannot_be_drawn(play.result, leg) and len(legs) < len(dice):
            return None
        play = play.then(leg.origin, die)
    return legs


def _cannot_be_drawn(position: Position, leg: Leg) -> bool:
    """No position follows such a move, so it has to be the last."""
    is_blocked = leg.target != OFF and position.rules.is_blocked(position, leg.target)
    return is_blocked or leg.origin in position.pins[0]
