"""The kinds of puzzle in each theme, and how many of each the bank holds."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from tutorial.engine import Aim, NotationError, Rule, Setting

from ..bank import MOST_RIGHT
from ..goal_puzzle import GoalPuzzle
from ..movers import MoversPuzzle
from ..situation import Situation, is_nearly_home, outside
from ..turn_puzzle import PlayPuzzle, RollPuzzle
from .careless import survey

Test = Callable[[Situation], object]
Maker = Callable[[Situation], RollPuzzle | None]
_BLOCKS = (Rule.OPEN_POINT, Rule.TWO_DICE)
_BEARING_OFF = (Rule.BEAR_OFF_READY, Rule.BEAR_OFF_EXACT, Rule.BEAR_OFF_HIGHER)
_ENTERING = (Rule.ENTER, Rule.BAR_FIRST)


class Recipe(NamedTuple):
    theme: str
    quota: int
    make: Maker
    is_counter: bool = False
    #: How many boards may share a signature, for cases that have few signatures to go round.
    repeats: int = 1


def setting_of(situation: Situation) -> Setting:
    return Setting(situation.position, situation.roll)


def forced(fits: Test) -> Maker:
    """The rules leave one or two plays, and a careless player can break the turn's rule."""

    def make(situation: Situation) -> RollPuzzle | None:
        is_forced = 0 < len(situation.plays) <= MOST_RIGHT
        return _with_a_trap(situation) if is_forced and fits(situation) else None

    return make


def passing(fits: Test) -> Maker:
    return lambda c: _with_a_trap(c) if not c.plays and fits(c) else None


def _with_a_trap(situation: Situation) -> RollPuzzle | None:
    has_a_trap = situation.rule in survey(situation.turn).traps
    return PlayPuzzle(setting_of(situation)) if has_a_trap else None


def goal(aims: Collection[Aim], rules: Collection[Rule] = (), fits: Test = bool) -> Maker:
    """One or two plays meet an aim, and others miss it. One of `rules` forbids a tempting way."""

    def make(situation: Situation) -> RollPuzzle | None:
        for aim in aims if fits(situation) else ():
            puzzle = GoalPuzzle(setting_of(situation), aim)
            if not aim.fits(situation.position):
                continue
            right = sum(puzzle.accepts(play.result) for play in situation.plays)
            is_a_search = 0 < right <= MOST_RIGHT and right < len(situation.plays)
            if is_a_search and (not rules or puzzle.rule in rules):
                return puzzle
        return None

    return make


def _movers(rules: Collection[Rule]) -> Maker:
    def make(situation: Situation) -> RollPuzzle | None:
        if situation.on_bar or not situation.plays or situation.rule not in rules:
            return None
        try:
            puzzle = MoversPuzzle.of(setting_of(situation))
        except NotationError:
            return None
        # Checkers deep in the home board are stuck too plainly to make a puzzle.
        has_a_trap = any(
            p > situation.roll.high or is_nearly_home(puzzle.position) for p in puzzle.stuck
        )
        return puzzle if has_a_trap and puzzle.exercise().rule is situation.rule else None

    return make


def _plain(situation: Situation) -> bool:
    return not situation.roll.is_double and not situation.on_bar


def _double(situation: Situation) -> bool:
    return situation.roll.is_double and not situation.on_bar


def _tests(rule: Rule) -> Test:
    return lambda situation: situation.rule is rule


def _only(situation: Situation, die: int) -> bool:
    return _plain(situation) and situation.steps == 1 and situation.open_dice == {die}


def _one_die(situation: Situation) -> bool:
    return _only(situation, situation.roll.low) or _only(situation, situation.roll.high)


def _four_hard_steps(situation: Situation) -> bool:
    is_blocked = Rule.OPEN_POINT in situation.refusals
    return situation.steps == 4 and situation.rule is Rule.MUST_PLAY and is_blocked


def _has_choice(situation: Situation) -> bool:
    return len(situation.plays) > 2 * MOST_RIGHT


_SEIZING = (Aim.HIT, Aim.WALL, Aim.POINT)

#: A candidate goes to the first recipe that it fits and that still has room: rare ones first.
RECIPES = (
    Recipe("bear-off", 24, goal([Aim.WIN], _BEARING_OFF), repeats=5),
    Recipe("bear-off", 130, passing(lambda c: c.rule is Rule.BEAR_OFF_READY), True, repeats=4),
    Recipe("both-dice", 80, goal(_SEIZING, [Rule.MUST_PLAY], _plain)),
    Recipe("blocked", 100, goal(_SEIZING, [Rule.TWO_DICE])),
    Recipe("larger-die", 300, forced(lambda c: c.is_either_not_both and c.rule is Rule.LARGER_DIE)),
    Recipe("larger-die", 40, forced(lambda c: _plain(c) and c.roll.high in c.stranding_dice), True),
    Recipe("larger-die", 30, forced(lambda c: _only(c, c.roll.low)), True),
    Recipe("both-dice", 270, forced(lambda c: _plain(c) and c.stranding_dice)),
    Recipe("both-dice", 180, forced(lambda c: _plain(c) and c.is_one_order_only)),
    Recipe("both-dice", 130, forced(_one_die), True),
    Recipe("both-dice", 350, goal([Aim.SAFE], [Rule.MUST_PLAY], _plain)),
    Recipe("both-dice", 110, passing(_plain), True),
    Recipe("larger-die", 40, passing(_plain), True),
    Recipe("doubles", 110, passing(_double), True),
    Recipe("blocked", 115, passing(lambda c: not c.on_bar and outside(c.position)), True),
    Recipe("doubles", 400, goal([*_SEIZING, Aim.SAFE], [Rule.MUST_PLAY], _double)),
    Recipe("doubles", 260, forced(lambda c: c.steps == 3 and c.rule is Rule.MUST_PLAY)),
    Recipe("doubles", 200, forced(_four_hard_steps)),
    Recipe("doubles", 150, forced(lambda c: _double(c) and c.steps < 3), True),
    Recipe("blocked", 200, goal([Aim.HIT], _BLOCKS)),
    Recipe("blocked", 250, goal([Aim.WALL], _BLOCKS)),
    Recipe("blocked", 150, goal([Aim.POINT], _BLOCKS)),
    Recipe("blocked", 200, forced(_tests(Rule.TWO_DICE))),
    Recipe("blocked", 120, forced(_tests(Rule.OPEN_POINT))),
    Recipe("entry", 300, goal([Aim.ENTER_AND_HIT], [Rule.ENTER])),
    Recipe("entry", 250, goal([Aim.ENTER_AND_HIT], [Rule.BAR_FIRST])),
    Recipe("entry", 150, goal([Aim.WALL, Aim.POINT], _ENTERING)),
    Recipe("entry", 200, forced(_tests(Rule.ENTER))),
    Recipe("entry", 130, forced(_tests(Rule.BAR_FIRST))),
    Recipe("entry", 115, passing(lambda c: c.on_bar), True, repeats=8),
    Recipe("bear-off", 50, forced(_tests(Rule.BEAR_OFF_EXACT))),
    Recipe("bear-off", 100, goal([Aim.OFF_FOUR, Aim.OFF_THREE], _BEARING_OFF), repeats=3),
    Recipe("bear-off", 220, goal([Aim.OFF_TWO], _BEARING_OFF), repeats=2),
    Recipe("bear-off", 500, goal([Aim.OFF_ONE], _BEARING_OFF)),
    Recipe("bear-off", 80, forced(_tests(Rule.BEAR_OFF_HIGHER))),
    Recipe("bear-off", 180, forced(_tests(Rule.BEAR_OFF_READY))),
    Recipe("hit", 150, goal([Aim.HIT_TWO], fits=_has_choice)),
    Recipe("hit", 450, goal([Aim.HIT], fits=lambda c: _has_choice(c) and not c.on_bar)),
    Recipe("movers", 150, _movers([Rule.MUST_PLAY, Rule.LARGER_DIE])),
    Recipe("movers", 150, _movers(_BEARING_OFF)),
    Recipe("movers", 300, _movers(_BLOCKS)),
    Recipe("make-a-point", 600, goal([Aim.POINT], fits=_has_choice)),
    Recipe("play-safe", 600, goal([Aim.SAFE], fits=_has_choice)),
)
