"""Plays through the cells of one game in a match file, and so makes its record."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ...cube import Cube, Side
from ...dice import Roll
from ...events import Awarded, Cubed, Event, Misplayed, Moved, Rolled, Threw, Unfollowed
from ...game import Game, Phase
from ...match import Match
from ...position import Position
from ...problems import NotationError, Problem
from ...record import GameRecord, judged
from ...scoring import Win
from ...stakes import Action, Option, Result, Stakes
from ...turn import Turn
from ..ids import Xgid, sides
from . import plays
from .sheet import Cell, DamageError, GameSheet, Kind, Sheet

VARIATIONS = {"standard": "Backgammon", "nackgammon": "NackGammon"}
_RAISES = (Action.BEAVER, Action.RACCOON, Action.OTTER)
_ACTIONS = {Kind.DOUBLE: Action.DOUBLE, Kind.TAKE: Action.TAKE, Kind.PASS: Action.PASS}
_RESULTS = (Kind.WIN, Kind.LOSS)
#: How many later rolls may show whether a play that was left blank was in fact made.
_WITNESSES = 40


def length_of(sheet: Sheet) -> int:
    """0 for money play, also where we wrote that as a match: see `writing.py`."""
    return 0 if sheet.tags.get("stakes") == "money" else sheet.length or 0


def read_game(sheet: Sheet, page: GameSheet, previous: GameRecord | None) -> GameRecord:
    """Raises DamageError."""
    actions = _in_turn([cell for cell in page.cells if cell.kind not in _RESULTS])
    try:
        start = _start(sheet, page, previous, actions)
    except ValueError as error:
        if isinstance(error, NotationError) and error.problem is Problem.UNKNOWN_VARIANT:
            raise
        raise DamageError(page.line, "Game") from error
    if not page.set_up and [cell.kind for cell in actions[:2]] == [Kind.DOUBLE, Kind.TAKE]:
        # Before the opening roll, that can only stand for an automatic double.
        start, actions = replace(start, stakes=replace(start.stakes, cube=Cube(2))), actions[2:]
    replay = _Replay(_with_starter(start, actions, is_set_up=page.set_up is not None))
    for index, cell in enumerate(actions):
        try:
            replay.follow(cell, islice(actions, index + 1, None), cell is actions[-1])
        except ValueError as error:
            raise cell.damage() from error
    replay.finish([cell for cell in page.cells if cell.kind in _RESULTS])
    return GameRecord(replay.start, tuple(replay.events))


def _in_turn(cells: list[Cell]) -> list[Cell]:
    """Pasting can lose the spaces that put a lone first roll in the right-hand column."""
    if len(cells) > 1 and cells[0].side is cells[1].side is Side.MINE:
        return [cells[0]._replace(side=Side.THEIRS), *cells[1:]]
    return cells


def _start(sheet: Sheet, page: GameSheet, previous: GameRecord | None, cells: list[Cell]) -> Game:
    variation = sheet.tags.get("variation", "backgammon")
    variant = next((name for name, tag in VARIATIONS.items() if tag.lower() == variation), None)
    if variant is None:
        raise NotationError(Problem.UNKNOWN_VARIANT, variation[:40])
    position, cube = Position.start(variant), Cube()
    if page.set_up:
        board, power = page.set_up
        position = Position.of(*sides(Xgid(board, ["0", "0", "1"])), variant)
        cube = Cube(2 ** abs(power), Side.MINE if power < 0 else Side.THEIRS) if power else cube
    has_double = any(cell.kind is Kind.DOUBLE for cell in cells)
    has_cube = has_double or sheet.tags.get("cubelimit") != "1"
    match, options = None, set[Option]()
    if length := length_of(sheet):
        match = Match(length, *(page.score or (0, 0)))
        # A file does not mark the Crawford game, and may have been played without the rule.
        may_be = has_cube and not has_double and not cube.owner
        match = replace(match, crawford=may_be and _is_first_at_match_point(match, previous))
    elif has_cube:
        has_raises = any(cell.kind is Kind.RAISE for cell in cells)
        options |= (
            set(map(Option, _RAISES)) if sheet.tags.get("beaver") == "on" or has_raises else set()
        )
        options |= {Option.JACOBY} if sheet.tags.get("jacoby") == "on" else set()
    return Game(position, Stakes(cube, match, frozenset(options), has_cube=has_cube), (variant,))


def _is_first_at_match_point(match: Match, previous: GameRecord | None) -> bool:
    earlier = previous and previous.start.stakes.match
    was_there = earlier and 1 in map(earlier.needs, Side)
    return sum(match.needs(side) == 1 for side in Side) == 1 and not was_there


def _with_starter(game: Game, cells: list[Cell], is_set_up: bool) -> Game:
    """Where the first cell is no opening roll, nobody threw for the start."""
    if not cells or (
        not is_set_up and cells[0].kind is Kind.ROLL and not _roll(cells[0]).is_double
    ):
        return game
    return replace(game, stakes=replace(game.stakes, on_turn=cells[0].side))


def _roll(cell: Cell) -> Roll:
    return Roll.parse(cell.text[:2])


class _Replay:
    def __init__(self, start: Game) -> None:
        self.start = self.game = start
        self.events: list[Event] = []
        self.has_lost_the_board = False

    def follow(self, cell: Cell, later: Iterator[Cell], is_last: bool) -> None:
        """Raises ValueError for what cannot have happened."""
        if cell.kind is not Kind.ROLL:
            self._turn_the_cube(cell)
        elif self.has_lost_the_board:
            if not plays.was_not_played(cell):
                legs, _ = plays.read(cell, self.game.position)
                self._add(Unfollowed(cell.side, _roll(cell), legs))
        else:
            self._roll_for(cell)
            if not plays.was_not_played(cell):
                self._play(cell, later, is_last)

    def finish(self, results: list[Cell]) -> None:
        """Where the board or the cube has ended the game, that says who won."""
        if not results:
            return
        written = min(results, key=lambda cell: cell.kind is not Kind.WIN)
        played = self.game.stakes.result
        in_its_column = written.side if written.kind is Kind.WIN else written.side.other
        winner = played.winner if played else in_its_column
        number = re.search(r"[0-9]{1,9}", written.text)
        if number is None and written.kind is Kind.WIN:
            raise written.damage()
        cube = self.game.stakes.cube.value
        points = int(number[0]) if number else played.points if played else cube
        if points > Win.BACKGAMMON * cube and not self.has_lost_the_board:
            points = played.points if played else Win.BACKGAMMON * cube
        if points < 1:
            raise written.damage()
        if Result(winner, points) != played:
            self._add(Awarded(winner, points))

    def _add(self, event: Event) -> None:
        self.game = event.after(self.game)
        self.events.append(event)

    def _turn_the_cube(self, cell: Cell) -> None:
        if self.has_lost_the_board:
            return
        raises = (each for each in self.game.stakes.actions(cell.side) if each in _RAISES)
        self._add(Cubed(cell.side, _ACTIONS.get(cell.kind) or next(raises, Action.BEAVER)))

    def _roll_for(self, cell: Cell) -> None:
        roll, offer = _roll(cell), self.game.stakes.offer
        if offer and offer.action in _RAISES:
            self._add(Cubed(offer.by.other, Action.TAKE))  # Some take a raise without a word.
        if self.game.phase is Phase.OPENING:
            dice = (roll.high, roll.low)
            self._add(Threw(*(dice if cell.side is Side.MINE else dice[::-1])))
        elif self.game.to_act is cell.side:
            self._add(Rolled(roll))
        else:
            raise cell.damage()

    def _play(self, cell: Cell, later: Iterator[Cell], is_last: bool) -> None:
        turn = self.game.turn
        legs, given = plays.read(cell, turn.start)
        verdict = judged(turn, legs)
        if verdict.legal and given in (None, verdict.play.result):
            self._add(Moved.of(verdict.play))
        elif legs or given:
            result = given or plays.as_written(turn.start, legs)
            self.has_lost_the_board = result is None
            self._add(Misplayed(legs, result))
        elif not is_last:  # A last roll with no play was followed by a resignation.
            self._add(_blank(turn, later))


def _blank(turn: Turn, later: Iterator[Cell]) -> Event:
    """An illegal pass or, as one program writes it, a forced play. The later rolls tell which."""
    only, *others = turn.legal_plays()
    rolls = list(islice((cell for cell in later if cell.kind is Kind.ROLL), _WITNESSES))
    if not others and _legal_run(only.result, rolls) > _legal_run(turn.start, rolls):
        return Moved.of(only)
    return Misplayed((), turn.start)


def _legal_run(position: Position, rolls: list[Cell]) -> int:
    """How many of these rolls are played legally, once a player has left the board like this."""
    for count, cell in enumerate(rolls):
        turn = Turn(position.flipped(), _roll(cell))
        try:
            verdict = judged(turn, plays.read(cell, turn.start)[0])
        except DamageError:
            return count
        if not verdict.legal:
            return count
        position = verdict.play.result
    return len(rolls)
