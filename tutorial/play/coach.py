"""The expert: bgsage's neural networks, if the `coach` extra is installed.

It only ever picks among the engine's legal plays. The networks are large and can crash, so the site
never runs these functions itself: it passes them to `HELPER.call`.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from tutorial.engine import BAR, POINTS, Action, Option, Play, Position, Side, Stakes, Turn, Variant
from tutorial.helpers import Helper

HELPER = Helper("coach", longest_job=10, patience=4, seats=12)

#: Its tables for matches end here. Farther from the end, a match is much like money play.
_FARTHEST = 25
#: In points a game. Programs call a play that costs less than this no error.
AS_GOOD = 0.02


class Advice(NamedTuple):
    play: Play
    #: Of winning the game after this play.
    chance: float
    #: How much worse than the best it is, in points a game.
    cost: float


class CubeAdvice(NamedTuple):
    #: Of winning the game, for the player who decides.
    chance: float
    #: What each choice is worth to them, in points a game. None is rolling without a double.
    worth: dict[Action | None, float]


@cache
def is_installed() -> bool:
    return find_spec("bgsage") is not None


def is_available() -> bool:
    return is_installed() and not HELPER.cannot_run_here


def knows(rules: Variant) -> bool:
    return rules.has_expert and is_available()


def ranked(turn: Turn, stakes: Stakes, closely: Play | None = None) -> list[Advice]:
    """The legal plays, the best first. `stakes` are as the mover sees them.

    Only the likeliest few are searched deeply. `closely` joins them, however poor it looks.
    """
    included = {"force_boards": [_board(closely.result)]} if closely else {}
    if not stakes.has_cube:
        return _ranked(turn, _analyser("2ply", False), {"jacoby": False} | included)
    return _ranked(turn, _analyser("2ply", True), _stakes(stakes) | included)


def ranked_without_a_cube(turn: Turn, depth: int) -> list[Advice]:
    """As `ranked`, for a game with no cube. At `depth` 1 it looks at no roll to come."""
    return _ranked(turn, _analyser(f"{depth}ply", False), {"jacoby": False})


def _ranked(turn: Turn, analyser: Any, stakes: dict[str, Any]) -> list[Advice]:
    legal = {tuple(_board(play.result)): play for play in turn.legal_plays()}
    if not legal or turn.start.outcome:
        return []
    moves = analyser.checker_play(_board(turn.start), turn.roll.high, turn.roll.low, **stakes).moves
    known = [(legal[board], move) for move in moves if (board := tuple(move.board)) in legal]
    return [Advice(play, move.probs.win, known[0][1].equity - move.equity) for play, move in known]


def weighed(position: Position, stakes: Stakes) -> CubeAdvice:
    """The viewer's choices with the cube: whether to double, or how to answer an offer."""
    if stakes.offer is None:
        ruling = _cube_ruling(position, stakes, "2ply")
        doubled = min(ruling.equity_dt, ruling.equity_dp)
        if Option.BEAVER in stakes.options:
            doubled = min(doubled, max(2 * ruling.equity_dt, -2))
        return CubeAdvice(ruling.probs.win, {None: ruling.equity_nd, Action.DOUBLE: doubled})
    # Every raise leaves the cube with the same player, so each is the first double over again.
    is_doubler = stakes.on_turn is Side.MINE
    first = stakes if stakes.offer.action is Action.DOUBLE else Stakes()
    board, seen = (position, first) if is_doubler else (position.flipped(), first.flipped())
    ruling = _cube_ruling(board, seen, "2ply")
    taken = ruling.equity_dt if is_doubler else -ruling.equity_dt
    worth: dict[Action | None, float] = {Action.TAKE: taken, Action.PASS: -ruling.equity_dp}
    worth |= {each: min(2 * taken, 2) for each in stakes.actions(Side.MINE) if each not in worth}
    return CubeAdvice(ruling.probs.win if is_doubler else 1 - ruling.probs.win, worth)


def should_double(position: Position, stakes: Stakes) -> bool:
    return bool(_cube_ruling(position, stakes).should_double)


def should_take(position: Position, stakes: Stakes) -> bool:
    return bool(_cube_ruling(position.flipped(), stakes.flipped()).should_take)


def _cube_ruling(position: Position, stakes: Stakes, level: str = "1ply") -> Any:
    return _analyser(level, True).cube_action(_board(position), **_stakes(stakes))


@cache
def _analyser(level: str, cubeful: bool) -> Any:
    """Made at first use: it is large, and hangs in a process that is forked after it has run."""
    analyser = import_module("bgsage").BgBotAnalyzer
    return analyser(eval_level=level, cubeful=cubeful, parallel_threads=1)


def _board(position: Position) -> list[int]:
    points = (position.mine[point] - position.theirs[point] for point in POINTS)
    return [position.theirs[BAR], *points, position.mine[BAR]]


def _stakes(stakes: Stakes) -> dict[str, Any]:
    owners = {None: "centered", Side.MINE: "player", Side.THEIRS: "opponent"}
    given = {
        "cube_value": stakes.cube.value,
        "cube_owner": owners[stakes.cube.owner],
        "jacoby": "jacoby" in stakes.options,
        "beaver": False,
    }
    if (match := stakes.match) and max(map(match.needs, Side)) <= _FARTHEST:
        away = {"away1": match.needs(Side.MINE), "away2": match.needs(Side.THEIRS)}
        given |= away | {"is_crawford": match.crawford}
    return given
