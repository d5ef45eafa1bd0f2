"""Reads a demonstration by playing it, step by step, as a game of the engine's."""

from dataclasses import replace

from tutorial.engine import Action, Game, Leg, Phase, Position, Roll, Side, Stakes, Turn, read_play
from tutorial.exercises.turns import refused

from .boards import read_board
from .model import Demonstration, Frame, Move, View
from .stakes import read_stakes
from .tables import TomlTable


def read_demonstration(lesson: str, table: TomlTable) -> Demonstration:
    slug = table.slug("id")
    position, roll, view = read_board(table)
    if roll or view.opening or view.focus or view.arrows:
        raise ValueError("dice, marks and moves belong in the steps")
    table.note = f"demonstration {slug} ({position})"
    title, replay, frames = table.prose("title"), _Replay(position, view), []
    for number, step in enumerate(table.tables("steps"), 1):
        try:
            frames.append(replay.frame(step))
            step.finish()
        except ValueError as error:
            raise ValueError(f"step {number}: {error}") from error
    if len(frames) < 2:
        raise ValueError("a demonstration has two steps or more")
    # Trays change the shape of the board, so every step has them if any needs them.
    rails = any(each.view.shows_rails(each.position) for each in frames)
    frames = [replace(each, view=replace(each.view, rails=rails)) for each in frames]
    rules, autoplay = table.words("rules"), table.get("autoplay", False)
    table.finish()
    return Demonstration(lesson, slug, title, tuple(frames), rules, autoplay)


class _Replay:
    def __init__(self, position: Position, view: View) -> None:
        self._view, self._shows_stakes = view, view.stakes is not None
        self._begin(position, view.stakes)

    def _begin(self, position: Position, stakes: Stakes | None) -> None:
        self._game = Game(position, stakes or Stakes(has_cube=False), (position.variant,))
        self._turn: Turn | None = None
        #: The game at its latest roll, which `again` goes back to.
        self._rolled: Game | None = None
        self._side = Side.MINE

    @property
    def _position(self) -> Position:
        if self._turn is None:
            return self._game.position
        return self._turn.position if self._side is Side.MINE else self._turn.position.flipped()

    def frame(self, step: TomlTable) -> Frame:
        self._set_the_scene(step)
        frame = Frame(step.prose("caption"), self._position, self._position, self._view)
        frame = self._cube(step, frame)
        frame = self._dice(step, frame)
        frame = self._moves(step, frame)
        frame = replace(frame, turn=self._turn, side=self._side)
        if "scores" in step:
            self._check_the_score(step.need("scores", int))
        view = replace(frame.view, focus=step.numbers("focus"), stakes=self._stakes_shown)
        route = Side(step.need("route", str)) if "route" in step else None
        return replace(frame, position=self._position, view=view, route=route)

    def _set_the_scene(self, step: TomlTable) -> None:
        if "position" in step or "stakes" in step:
            variant, text = self._game.position.variant, step.get("position", str(self._position))
            position = Position.start(variant) if text == "start" else Position.parse(text, variant)
            stakes = None
            if "stakes" in step:
                stakes = read_stakes(step.table("stakes"), rolled=False)
                stakes = replace(stakes, has_cube=position.rules.has_cube)
            self._shows_stakes = stakes is not None
            self._begin(position, stakes)
        elif step.get("again", False):
            if self._rolled is None:
                raise ValueError("`again` needs a roll to go back to")
            self._start_turn(self._rolled)

    def _cube(self, step: TomlTable, frame: Frame) -> Frame:
        if "cube" not in step:
            return frame
        who, _, what = step.need("cube", str).partition(" ")
        side, action = Side(who), Action(what)
        if self._turn and self._turn.is_complete:
            self._end_turn()
        fault = self._game.stakes.fault(side, action)
        _check_the_claim(step, f"`{who} {what}`", fault.rule if fault else None)
        if fault is None:
            self._game = self._game.act(side, action)
        return replace(frame, cube_fault=fault)

    def _dice(self, step: TomlTable, frame: Frame) -> Frame:
        if "opening" in step:
            mine, theirs = step.numbers("opening")
            self._game = self._game.opening_throw(mine, theirs)
            if self._game.roll:
                self._start_turn(self._game)
            return replace(frame, view=replace(frame.view, opening=(mine, theirs)))
        if "roll" not in step:
            return frame
        self._roll(Roll.parse(step.need("roll", str)), Side(step.get("side", "mine")))
        return replace(frame, has_new_dice=True)

    def _moves(self, step: TomlTable, frame: Frame) -> Frame:
        moves: list[Move] = []
        for text in (turns := step.words("turns")):
            dice, _, play = text.partition(":")
            self._end_turn()
            self._roll(Roll.parse(dice), self._game.to_act or Side.MINE)
            moves += self._play(play)
            self._end_turn()
        if "play" in step:
            moves += self._play(step.need("play", str))
        if "refused" in step:
            if moves or self._turn is None or self._side is not Side.MINE:
                raise ValueError("`refused` needs a roll of one's own, and a step to itself")
            verdict = self._turn.judge(text := step.need("refused", str))
            if verdict.fault is None:
                raise ValueError(f"the refused play `{text}` is legal")
            _check_the_claim(step, f"`{text}`", verdict.rule)
            landed = replace(self._turn, steps=verdict.play.steps)
            refusal = replace(refused(landed, verdict.fault), previous=self._turn)
            frame = replace(frame, refusal=refusal)
        return replace(frame, moves=tuple(moves), is_hurried=bool(turns))

    def _roll(self, roll: Roll, side: Side) -> None:
        self._end_turn()
        game = self._game
        if game.phase is Phase.OPENING:  # A scene that says nothing of the turn leaves it open.
            game = replace(game, stakes=replace(game.stakes, on_turn=side))
        if game.to_act is not side:
            raise ValueError(f"`{side}` cannot roll now: the game waits for {game.to_act}")
        if game.phase is Phase.NAME and not roll.is_double:
            raise ValueError("doubles must be named now")
        self._start_turn(game.named(roll.high) if game.phase is Phase.NAME else game.rolled(roll))

    def _start_turn(self, game: Game) -> None:
        self._game = self._rolled = game
        self._turn, self._side = game.turn, game.to_act or Side.MINE

    def _play(self, text: str) -> list[Move]:
        """Both sides' moves are written with the learner's numbers."""
        if (before := self._turn) is None:
            raise ValueError("`play` needs a roll")
        is_mine = self._side is Side.MINE
        number = (lambda place: place) if is_mine else before.start.rules.their_number
        turn = before
        for origin, target in read_play(text):
            try:
                turn = turn.move(number(origin), number(target))
            except ValueError as error:
                raise ValueError(f"the play `{text}` cannot be made: {error}") from error
        if not turn.is_complete and not turn.completions():
            raise ValueError(f"no legal play begins with `{text}`")
        self._turn = turn
        return [
            Move(Leg(number(step.origin), number(step.target)), self._side, step.hit)
            for step in turn.steps[len(before.steps) :]
        ]

    def _end_turn(self) -> None:
        if self._turn is None:
            return
        if not self._turn.is_complete:
            raise ValueError(f"the turn of {self._turn.roll} is not finished")
        self._game, self._turn = self._game.after(self._turn.play), None

    def _check_the_score(self, claimed: int) -> None:
        self._end_turn()
        game = self._game
        if game.outcome is None:
            raise ValueError("`scores` needs a game that is over")
        points = game.stakes.result.points if game.stakes.result else 0
        if points != claimed:
            raise ValueError(f"the game is listed as scoring {claimed} but scores {points}")

    @property
    def _stakes_shown(self) -> Stakes | None:
        game = self._game
        if not self._shows_stakes:
            return None
        if game.outcome and (match := game.match_after):
            # Only the next game can be the Crawford game.
            return replace(game.stakes, match=replace(match, crawford=False))
        return game.stakes


def _check_the_claim(step: TomlTable, what: str, broken: str | None) -> None:
    if (claimed := step.get("rule", "legal")) != (found := broken or "legal"):
        raise ValueError(f"{what} is listed as `{claimed}` but is `{found}`")
