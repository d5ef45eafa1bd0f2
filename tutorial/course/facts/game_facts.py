"""Answers about how a game of any variant starts, goes on and ends."""

from collections.abc import Callable
from dataclasses import replace

from tutorial.engine import ROTATIONS, Bonus, Game, Outcome, Phase, Side, Stakes

from .question import Question


def _outcome(question: Question) -> Outcome:
    if (outcome := question.position.outcome) is None:
        raise ValueError("this game is not over")
    return outcome


def _result(question: Question) -> str:
    outcome = question.position.outcome
    return (outcome.winner or "draw") if outcome else "on"


def _game(question: Question) -> Game:
    """The viewer's turn, in a match of tavli if the variant is one of its games."""
    variant = question.position.variant
    order = next((each for each in ROTATIONS.values() if variant in each), (variant,))
    start = order.index(variant)
    stakes = Stakes(on_turn=Side.MINE, rolled=True, has_cube=False)
    return Game(question.position, stakes, order[start:] + order[:start], question.roll)


def _after_play(game: Game) -> str:
    """`name`, `roll` or `opponent`: what follows any legal play of the roll."""
    after = game.after(next(iter(game.turn.legal_plays()), None))
    return after.phase if after.to_act is Side.MINE else "opponent"


def _following(question: Question) -> str:
    """The next game's variant and who starts it, such as `plakoto-mine`."""
    game, outcome = _game(question), _outcome(question)
    stakes = game.stakes.won(outcome.winner, outcome.points) if outcome.winner else game.stakes
    following = replace(game, stakes=stakes, outcome=outcome).next_game()
    starter = "throw" if following.phase is Phase.OPENING else following.to_act
    return f"{following.position.variant}-{starter}"


NUMBER_FACTS: dict[str, Callable[[Question], int]] = {"points": lambda q: _outcome(q).points}

CHOICE_FACTS: dict[str, Callable[[Question], str]] = {
    "result": _result,
    "first-roll": lambda q: Game.start(q.position.variant).opening_throw(2, 1).phase,
    "after-roll": lambda q: _after_play(_game(q)),
    "after-named": lambda q: _after_play(replace(_game(q), bonus=Bonus.NAME_DOUBLE)),
    "following-game": _following,
}
