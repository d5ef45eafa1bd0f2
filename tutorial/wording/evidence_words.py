"""The marks that draw a verdict's reason, for someone who cannot see them."""

from collections.abc import Iterable

from tutorial.engine import BAR, OFF, Evidence, Landing, Leg, Position

from . import words
from .voice import gettext


def in_words(evidence: Evidence, position: Position) -> str:
    parts = []
    if evidence.dice:
        numbers = words.listed(map(words.the_number, dict.fromkeys(evidence.dice)))
        parts.append(gettext("Marked on the dice: %(numbers)s.") % {"numbers": numbers})
    if evidence.cube:
        parts.append(gettext("A red mark shows that you cannot use the cube like that."))
    if evidence.score:
        parts.append(gettext("The score is marked too."))
    parts += map(_refused, evidence.refused)
    for step in evidence.allowed:
        pattern = gettext("A blue arrow shows a move with %(the_die)s, %(move)s.")
        parts.append(
            pattern % {"the_die": words.the_number(step.die), "move": words.move(*step.leg)}
        )
    parts.append(where_numbers_lead(evidence.landings, position))
    if marked := (*evidence.empty, *evidence.own, *evidence.opposing):
        named = words.places(position, dict.fromkeys(marked))
        parts += [gettext("Marked on the board:"), *(f"{each}." for each in named)]
    return words.sentences(*parts)


def _refused(leg: Leg) -> str:
    if leg.origin == OFF or leg.target >= BAR:
        # Nothing but notation has words for such a move.
        return gettext("A red cross marks the move that you tried.")
    pattern = gettext("A red cross shows that you cannot move %(move)s now.")
    return pattern % {"move": words.move(*leg)}


def where_numbers_lead(landings: Iterable[Landing], position: Position) -> str:
    return words.sentences(*(_leads(each, position) for each in landings))


def _leads(landing: Landing, position: Position) -> str:
    if landing.is_open:
        pattern = gettext("With %(the_die)s, the checker goes %(move)s.")
    elif landing.target != OFF and position.rules.is_blocked(position, landing.target):
        pattern = gettext(
            "With %(the_die)s, the checker would land on point %(point)s, which is blocked."
        )
    else:
        pattern = gettext("This checker cannot play %(the_die)s now.")
    return pattern % {
        "the_die": words.the_number(landing.die),
        "move": words.move(landing.origin, landing.target),
        "point": landing.target,
    }
