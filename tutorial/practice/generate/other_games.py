"""Makes the puzzles of the other games. Each tests a rule that backgammon does not have."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from tutorial.engine import (
    OFF,
    VARIANTS,
    Aim,
    Leg,
    Play,
    Position,
    Roll,
    Rule,
    Turn,
    read_play,
    written,
)
from tutorial.play.selfplay import game, throw

from ..bank import MOST_PLAYS, MOST_RIGHT, VARIANT_THEMES, Entry
from ..goal_puzzle import GoalPuzzle
from ..situation import Situation, natural_moves
from ..turn_puzzle import PlayPuzzle, RollPuzzle, TrialPuzzle
from . import trials
from .levels import Made, levelled
from .recipes import goal, setting_of
from .variant_boards import RARE_BOARDS

_TRIES = 30
#: Of every five puzzles on a rule: two to play, two illegal plays to judge, and one legal one.
_SHARES = {"play": 2, "illegal": 2, "legal": 1}
#: For each rule, the aims that it can get in the way of. At least half its plays have one.
_AIMS = {
    Rule.PLAKOTO_PIN: (Aim.PIN,),
    Rule.PLAKOTO_BLOCK: (Aim.PIN, Aim.WALL),
    Rule.FEVGA_BLOCK: (Aim.WALL, Aim.HOLD_TWO_MORE),
    Rule.FEVGA_FIRST_CHECKER: (Aim.HOLD_ONE_MORE,),
    Rule.FEVGA_UNBLOCK: (Aim.HOLD_ONE_MORE,),
    Rule.ACEY_ENTER: (Aim.HIT, Aim.POINT, Aim.WALL),
    Rule.ACEY_BAR: (Aim.ENTER_AND_HIT, Aim.POINT),
}
_ONE_PASS_IN = 10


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
    to_play: dict[Rule, list[PlayPuzzle]] = defaultdict(list)
    for turn in _candidates(theme, random):
        situation = Situation(turn)
        if turn in used or len(situation.plays) > MOST_PLAYS or not situation.own_rule:
            continue
        rule = situation.rule
        for kind in sorted(_SHARES, key=lambda kind: -wanted[rule, kind] / _SHARES[kind]):
            if wanted[rule, kind] and (puzzle := _make(kind, situation, to_play[rule], random)):
                used.add(turn)
                wanted[rule, kind] -= 1
                to_play[rule] += [puzzle] if isinstance(puzzle, PlayPuzzle) else []
                yield Made(theme, puzzle, is_counter=kind == "legal")
                break
        if not wanted.total():
            return


def _make(
    kind: str, situation: Situation, so_far: list[PlayPuzzle], random: Random
) -> RollPuzzle | None:
    """`so_far` are the puzzles to play that the situation's rule has already."""
    rule, setting = situation.rule, setting_of(situation)
    if kind != "play":
        shown = (trials.legal_play if kind == "legal" else illegal_play)(situation, random)
        return None if shown is None else TrialPuzzle.of(setting, read_play(shown))
    if with_a_goal := goal(_AIMS.get(rule, ()), [rule])(situation):
        return with_a_goal
    forced = [each for each in so_far if not isinstance(each, GoalPuzzle)]
    if len(situation.plays) > MOST_RIGHT or (rule in _AIMS and 2 * len(forced) >= len(so_far)):
        return None
    passes = sum(not each.situation.plays for each in forced)
    has_room = situation.plays or _ONE_PASS_IN * passes < len(so_far)
    return PlayPuzzle(setting) if has_room else None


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
