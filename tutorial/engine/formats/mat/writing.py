"""Writes games as a match file, in the dialect of GNU Backgammon."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ...cube import Side
from ...dice import Roll
from ...events import Cubed, Misplayed, Moved, Unfollowed
from ...game import Phase
from ...plays import Leg
from ...position import Position
from ...record import GameRecord
from ...stakes import Action, Option, Stakes
from ..ids import xgid_board
from .reading import VARIATIONS

_COLUMN = 34
_UNNAMED = ("Light", "Dark")
#: GNU Backgammon reads all money play with the Jacoby rule, whatever the tags say. So a gammon that
#: it would score too low is written in a match of this length, with a tag for our own reader.
_LIKE_MONEY = 25

Cell = tuple[Side, str]


def can_hold(games: Iterable[GameRecord]) -> bool:
    return all(game.start.position.variant in VARIATIONS for game in games)


def write(games: Sequence[GameRecord], names: tuple[str, str]) -> str:
    left, right = map(_plain, names, _UNNAMED)
    lines, score = list(_head(games, left, right)), {Side.MINE: 0, Side.THEIRS: 0}
    for number, game in enumerate(games, 1):
        if match := game.start.stakes.match:
            score = {side: match.score(side) for side in Side}
        scores = _row(f"{left} : {score[Side.MINE]}", f"{right} : {score[Side.THEIRS]}")
        lines += ["", f" Game {number}", f" {scores}", *_set_up(game), *_rows(_cells(game))]
        if game.winner and game.points:
            score[game.winner] += game.points
    return "\n".join(lines) + "\n"


def _plain(name: str, otherwise: str) -> str:
    """Less the marks that mean something in a tag or a score line."""
    return " ".join(re.sub(r'[:;,#"\[\]\\]', " ", name).split()) or otherwise


def _head(games: Sequence[GameRecord], left: str, right: str) -> Iterator[str]:
    start, stakes = games[0].start, games[0].start.stakes
    length = stakes.match.length if stakes.match else 0
    tags = {"Site": "Tavola", "Player 1": left, "Player 2": right}
    tags["Variation"] = VARIATIONS[start.position.variant]
    if not stakes.has_cube:
        tags["CubeLimit"] = "1"
    if not length:
        for name, option in (("Jacoby", Option.JACOBY), ("Beaver", Option.BEAVER)):
            tags[name] = "On" if option in stakes.options else "Off"
        if any(_is_undoubled_gammon(game.end.stakes) for game in games):
            tags["Stakes"], length = "Money", _LIKE_MONEY
    yield from (f'; [{name} "{value}"]' for name, value in tags.items())
    yield from ("", f" {length} point match")


def _is_undoubled_gammon(stakes: Stakes) -> bool:
    return stakes.cube.value == 1 and stakes.result is not None and stakes.result.points > 1


def _is_set_up(game: GameRecord) -> bool:
    """As when its record begins part-way through."""
    position = game.start.position
    return position != Position.start(position.variant) or game.start.stakes.cube.owner is not None


def _set_up(game: GameRecord) -> Iterator[str]:
    if _is_set_up(game):
        position, cube = game.start.position, game.start.stakes.cube
        sign = {Side.MINE: -1, Side.THEIRS: 1, None: 0}[cube.owner]
        board = xgid_board(position.mine, position.theirs, bottom_on_roll=True)
        yield f"; Set Pos={board}/{sign * (cube.value.bit_length() - 1)}"


def _cells(record: GameRecord) -> Iterator[Cell]:
    begun = next((game for game in record.states if game.stakes.on_turn), record.start)
    if begun.stakes.on_turn and begun.stakes.cube.value > 1 and not _is_set_up(record):
        # The format has no other way to say that the game was doubled automatically.
        yield from ((begun.stakes.on_turn, " Doubles => 2"), (begun.stakes.on_turn.other, " Takes"))
    if offer := record.start.stakes.offer:
        yield offer.by, f" Doubles => {2 * record.start.stakes.cube.value}"
    for game, event in record.replay():
        if isinstance(event, Moved):
            steps = event.play_in(game).steps
            moves = (f"{each.origin}/{each.target}{'*' * each.hit}" for each in steps)
            yield game.actor, _turn(game.turn.roll, moves)
        elif isinstance(event, Misplayed):
            yield game.actor, _turn(game.turn.roll, map(_leg, event.legs))
        elif isinstance(event, Unfollowed):
            yield event.side, _turn(event.roll, map(_leg, event.legs))
        elif isinstance(event, Cubed):
            yield event.side, f" {_cube_words(event.action, game.stakes)}"
    if record.winner and record.points:
        if not record.turns and (
            rolled := next((g for g in record.states if g.phase is Phase.MOVE), None)
        ):
            # GNU Backgammon passes over a game with no roll in it.
            yield rolled.actor, _turn(rolled.turn.roll, ["????"])
        yield record.winner, f" Wins {record.points} point{'s' * (record.points > 1)}"


def _leg(leg: Leg) -> str:
    return f"{leg.origin}/{leg.target}"


def _turn(roll: Roll, moves: Iterable[str]) -> str:
    return " ".join((f"{roll.high}{roll.low}:", *moves))


def _cube_words(action: Action, stakes: Stakes) -> str:
    if action in (Action.TAKE, Action.PASS):
        return "Takes" if action is Action.TAKE else "Drops"
    word = "Beavers" if stakes.offer else "Doubles"
    return f"{word} => {stakes.cube.value * (4 if stakes.offer else 2)}"


def _rows(cells: Iterable[Cell]) -> Iterator[str]:
    rows: list[list[str]] = []
    for side, text in cells:
        if side is Side.MINE or not rows or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][side is Side.THEIRS] = text
    return (f"{number:3}) {_row(*row)}" for number, row in enumerate(rows, 1))


def _row(left: str, right: str) -> str:
    return f"{left:<{_COLUMN}} {right}".rstrip()
