"""The other games in the learner's language."""

from tutorial.engine import STANDARD, Variant

from . import words
from .voice import fill, gettext


def title(name: str) -> str:
    """The other games keep their names in every language."""
    return gettext("Backgammon") if name == STANDARD.name else name.capitalize()


def label(rules: Variant) -> str:
    """What marks a board or a page as not being about backgammon. Empty where it is."""
    return "" if rules is STANDARD else title(rules.name)


def notice(rules: Variant) -> str:
    """For someone who cannot see the label, or which way the sides travel."""
    if rules is STANDARD:
        return ""
    way_round = gettext(
        "Both sides travel the same way round. Your opponent goes from your point 12 down "
        "to 1, then from 24 down to 13, and bears off from points 18 to 13 into a tray "
        "beside them."
    )
    return words.sentences(
        gettext("Variant: %(game)s. This is not standard backgammon.") % {"game": label(rules)},
        fill(way_round) if rules.same_direction else "",
    )
