"""The end of a game in words: who has won, and how the score comes about."""

from django.utils.translation import gettext, ngettext

from tutorial.engine import Outcome, Rule, Side, Stakes
from tutorial.engine.stakes import Result
from tutorial.play.table import Table
from tutorial.wording import words

from .names import Names


def headline(table: Table, viewer: Side, names: Names) -> str:
    match, winner = table.game.match_after, table.game.outcome and table.game.outcome.winner
    ends_match = match is not None and match.winner is not None
    if winner is None:
        return gettext("The game is a draw.")
    if names.are_used:
        pattern = (
            gettext("%(name)s wins the match!")
            if ends_match
            else gettext("%(name)s wins the game!")
        )
        return pattern % {"name": names.of(winner)}
    if winner is viewer:
        return gettext("You win the match!") if ends_match else gettext("You win the game!")
    return (
        gettext("Your opponent wins the match.")
        if ends_match
        else gettext("Your opponent wins the game.")
    )


def score(outcome: Outcome, stakes: Stakes) -> str:
    if stakes.result is None:
        return gettext("Both mother checkers are pinned, so nobody scores.")
    points, cube = stakes.result.points, stakes.cube.value
    is_flat = points < outcome.points * cube
    jacoby = gettext("But nobody doubled, so under the Jacoby rule it counts as a single game.")
    total = (
        ngettext(
            "With the cube on %(cube)s, that makes %(base)s × %(cube)s = %(points)s point.",
            "With the cube on %(cube)s, that makes %(base)s × %(cube)s = %(points)s points.",
            points,
        )
        if cube > 1
        else ngettext("That makes %(points)s point.", "That makes %(points)s points.", points)
    )
    facts = {"points": points, "cube": cube, "base": points // cube}
    return words.sentences(kind(outcome), jacoby if is_flat else "", total % facts)


def points_won(result: Result, viewer: Side, names: Names) -> str:
    points, name = result.points, names.told(result.winner)
    if name:
        won = ngettext("%(name)s won %(points)s point.", "%(name)s won %(points)s points.", points)
    elif result.winner is viewer:
        won = ngettext("You won %(points)s point.", "You won %(points)s points.", points)
    else:
        won = ngettext(
            "Your opponent won %(points)s point.",
            "Your opponent won %(points)s points.",
            points,
        )
    return won % {"name": name, "points": points}


def surplus(stakes: Stakes) -> str:
    """For a last game that is worth more than its winner needed."""
    match, result = stakes.match, stakes.result
    if not match or not result or result.points <= match.needs(result.winner):
        return ""
    return gettext("That is more than enough for a match to %(length)s.") % {"length": match.length}


def kind(outcome: Outcome) -> str:
    single = gettext("The loser has borne off at least one checker, so it is a single game.")
    if outcome.points == 1 and outcome.rule in (Rule.TAVLA_SCORE, Rule.TAVLI_SCORE):
        return single
    return {
        Rule.SCORE_SINGLE: single,
        Rule.SCORE_GAMMON: gettext("The loser has borne off no checkers, so it is a gammon."),
        Rule.SCORE_BACKGAMMON: gettext(
            "The loser has borne off no checkers, and still has one on the bar or in the "
            "winner’s home board, so it is a backgammon."
        ),
        Rule.RESIGN: gettext("The loser resigned."),
        Rule.CUBE_PASS: gettext("The double was passed, so the game keeps its value from before."),
        Rule.TAVLA_SCORE: gettext("The loser has borne off no checkers, so it is a mars."),
        Rule.TAVLI_SCORE: gettext("The loser has borne off no checkers, so the win counts double."),
        Rule.PLAKOTO_MOTHER: gettext(
            "The loser’s mother checker is pinned, and the winner’s own starting point is empty."
        ),
        Rule.ACEY_SCORE: gettext("Each checker that the loser has not borne off counts 1 point."),
    }[outcome.rule]
