"""Answers about the cube, the score and a chouette that the engine works out."""

from collections.abc import Callable

from tutorial.engine import Action, Match, Settlement, Side, Stakes

from .question import Question


def _finished(question: Question) -> Stakes:
    """The stakes once the game is won on the board, or the double on offer is passed."""
    stakes = question.stakes
    if stakes.offer:
        return stakes.act(stakes.offer.by.other, Action.PASS)
    return stakes.won(*question.outcome)


def _points(question: Question) -> int:
    result = _finished(question).result
    assert result is not None
    return result.points


def _match_after(question: Question) -> Match:
    match = _finished(question).next_game().match
    if match is None:
        raise ValueError("this fact needs a match")
    return match


def _next_game(question: Question) -> str:
    match = _match_after(question)
    return "none" if match.winner else "crawford" if match.crawford else "ordinary"


def _settled(question: Question) -> Settlement:
    """The viewer is the box."""
    winner, win = question.outcome
    return question.chouette_game.settle(winner is Side.MINE, win)


NUMBER_FACTS: dict[str, Callable[[Question], int]] = {
    "cube": lambda q: q.stakes.cube.value,
    "score": _points,
    "pass-cost": _points,
    "match-score": lambda q: _match_after(q).mine,
    "box-points": lambda q: abs(_settled(q).points[q.chouette_game.table.box]),
}

CHOICE_FACTS: dict[str, Callable[[Question], str]] = {
    "owner": lambda q: q.stakes.cube.owner or "nobody",
    "next-game": _next_game,
    "match-result": lambda q: {Side.MINE: "won", Side.THEIRS: "lost", None: "on"}[
        _match_after(q).winner
    ],
    "captain": lambda q: q.chouette_game.table.captain,
    "next-box": lambda q: _settled(q).next.box,
}
