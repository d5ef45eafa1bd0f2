"""The line that says what a game is waiting for."""

from django.utils.translation import gettext

from tutorial.engine import Game, Phase, Turn
from tutorial.engine.events import Resigned
from tutorial.progress.models import Sharing
from tutorial.wording import words

from . import ending, story
from .seating import Seating


def between_moves(seating: Seating) -> str:
    """For every screen but the one on which the viewer moves."""
    game, name = seating.table.game, seating.names.told(seating.side)
    if game.outcome:
        return ending.headline(seating.table, seating.side, seating.names)
    if seating.is_abandoned:
        return gettext("This game cannot go on.")
    if not seating.is_to_act:
        other = seating.names.given_by(seating.side.other)
        waiting = (
            gettext("Waiting for %(name)s.") if other else gettext("Waiting for your opponent.")
        )
        return waiting % {"name": other}
    facts = {"name": name, "value": 2 * game.stakes.cube.value}
    if game.resignation:
        question = gettext("Does %(name)s accept?") if name else gettext("Do you accept?")
        offer = story.offer(
            Resigned(*game.resignation), game.stakes, seating.names.told(seating.side.other)
        )
        return words.sentences(offer, question % facts)
    if game.phase is Phase.ANSWER and name:
        return gettext("Will %(name)s play on for %(value)s points?") % facts
    if game.phase is Phase.ANSWER:
        return gettext("Will you play on for %(value)s points?") % facts
    if game.phase is Phase.NAME and name:
        return gettext("%(name)s now names any doubles to play.") % facts
    if game.phase is Phase.NAME:
        return gettext("Name the doubles that you want to play.")
    if game.bonus and name:
        return gettext("%(name)s played all four moves, and so rolls again.") % facts
    if game.bonus:
        return gettext("You played all four moves, so you roll again.")
    return gettext("%(name)s is to roll.") % facts if name else gettext("Roll the dice.")


def while_waiting(seating: Seating) -> str:
    """What the opponent is about, or why there is none."""
    game = seating.table.game
    if seating.stored.sharing == Sharing.ERASED:
        return gettext("Your opponent’s data has been erased from this site.")
    if seating.stored.sharing == Sharing.LEFT:
        return gettext("Your opponent has removed this game from their list.")
    if seating.has_a_distant_opponent and seating.rematch:
        return gettext("A rematch has begun.")
    if seating.is_to_act or game.outcome:
        return ""
    if game.resignation:
        return gettext("You have offered to resign.")
    if game.stakes.offer:
        pattern = gettext("You have offered to play for %(value)s points.")
        return pattern % {"value": 2 * game.stakes.cube.value}
    if game.roll and game.bonus:
        return gettext("Your opponent named %(roll)s.") % {"roll": game.roll}
    return words.rolled(game.roll, mine=False) if game.roll else ""


def dice_and_task(game: Game, name: str, so_far: Turn | None = None) -> str:
    """For the player who moves. `so_far` holds the steps that have been made."""
    turn = so_far or game.turn
    if game.bonus:
        named = gettext("%(name)s named %(roll)s.") if name else gettext("You named %(roll)s.")
        dice = named % {"name": name, "roll": turn.roll}
    else:
        dice = words.rolled_by(name, turn.roll) if name else words.rolled(turn.roll)
    return words.sentences(dice, _what_is_left(turn))


def _what_is_left(turn: Turn) -> str:
    choices = len(turn.legal_plays())
    if not choices:
        return gettext("No move is possible, so the turn passes.")
    if not turn.dice:
        return gettext("No die is left to play. Press Done.")
    if turn.is_complete:
        return gettext("Nothing more can be played. Press Done.")
    if choices == 1 and not turn.steps:
        return gettext("There is only one legal play.")
    return gettext("Move, then press Done.")
