"""The expert: bgsage's neural networks, if the `coach` extra is installed.

It only ever picks among the engine's legal plays.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from tutorial.engine import BAR, POINTS, Action, Play, Position, Side, Stakes, Turn, Variant

from .computer import BuiltInPlayer

#: Its tables for matches end here. Farther from the end, a match is much like money play.
_FARTHEST = 25


class Advice(NamedTuple):
    play: Play
    #: Of winning the game after this play.
    chance: float
    #: How much worse than the best it is, in points a game.
    cost: float


@cache
def is_installed() -> bool:
    return find_spec("bgsage") is not None


def knows(rules: Variant) -> bool:
    return rules.has_expert and is_installed()


def ranked(turn: Turn, stakes: Stakes) -> list[Advice]:
    """The legal plays, the best first. `stakes` are as the mover sees them."""
    return _ranked(turn, _analyser(), _stakes(stakes))


def ranked_without_a_cube(turn: Turn, depth: int) -> list[Advice]:
    """As `ranked`, for a game with no cube. At `depth` 1 it looks at no roll to come."""
    return _ranked(turn, _analyser(f"{depth}ply", cubeful=False), {"jacoby": False})


def _ranked(turn: Turn, analyser: Any, stakes: dict[str, Any]) -> list[Advice]:
    legal = {tuple(_board(play.result)): play for play in turn.legal_plays()}
    if not legal or turn.start.outcome:
        return []
    moves = analyser.checker_play(_board(turn.start), turn.roll.high, turn.roll.low, **stakes).moves
    known = [(legal[board], move) for move in moves if (board := tuple(move.board)) in legal]
    return [Advice(play, move.probs.win, known[0][1].equity - move.equity) for play, move in known]


class ExpertPlayer(BuiltInPlayer):
    def play(self, turn: Turn, stakes: Stakes) -> Play | None:
        best = ranked(turn, stakes)
        return best[0].play if best else super().play(turn, stakes)

    def doubles(self, position: Position, stakes: Stakes) -> bool:
        return bool(_cube_ruling(position, stakes).should_double)

    def answer(self, position: Position, stakes: Stakes) -> Action:
        """It never raises, and answers a raise as the built-in opponent does."""
        if stakes.offer and stakes.offer.action is not Action.DOUBLE:
            return super().answer(position, stakes)
        ruling = _cube_ruling(position.flipped(), stakes.flipped())
        return Action.TAKE if ruling.should_take else Action.PASS


def _cube_ruling(position: Position, stakes: Stakes) -> Any:
    return _analyser("1ply").cube_action(_board(position), **_stakes(stakes))


@cache
def _analyser(level: str = "2ply", cubeful: bool = True) -> Any:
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
