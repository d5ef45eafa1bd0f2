"""The themes that a learner can choose from."""

from typing import NamedTuple

from django.utils.translation import gettext

from .bank import VARIANT_THEMES
from .puzzle import Puzzle

MIXED = "mixed"


class Theme(NamedTuple):
    slug: str
    title: str
    summary: str

    @property
    def is_variant(self) -> bool:
        return self.slug in VARIANT_THEMES


def themes() -> dict[str, Theme]:
    found = (
        Theme(
            "both-dice",
            gettext("Both dice"),
            gettext("Is there a way to play the whole roll? If so, find it."),
        ),
        Theme(
            "larger-die",
            gettext("The larger die"),
            gettext("The larger, the smaller, or both after all?"),
        ),
        Theme("doubles", gettext("Doubles"), gettext("How many of the four moves can you make?")),
        Theme(
            "blocked",
            gettext("Blocked points"),
            gettext("Find your way past the blocks, if there is one."),
        ),
        Theme("entry", gettext("Entering"), gettext("You are on the bar. Can you get back in?")),
        Theme("bear-off", gettext("Bearing off"), gettext("Which checkers may come off, if any?")),
        Theme(
            "referee",
            gettext("Be the referee"),
            gettext("Is the play legal? If not, which rule does it break?"),
        ),
        Theme(
            MIXED, gettext("A bit of everything"), gettext("Any rule of moving, with no warning.")
        ),
        Theme(
            "scoring", gettext("Scoring"), gettext("Single, gammon or backgammon, times the cube.")
        ),
        Theme(
            "cube", gettext("The cube"), gettext("May you double? What do a pass and a take cost?")
        ),
        Theme("pip-count", gettext("Pip count"), gettext("How far do you still have to go?")),
        Theme("shots", gettext("Shots"), gettext("How many of the 36 rolls hit the blot?")),
        Theme("plakoto", "Plakoto", gettext("Pins, the points they block, and bearing off.")),
        Theme("fevga", "Fevga", gettext("Lone blockers, the first checker, and limits on primes.")),
        Theme(
            "acey-deucey", "Acey-deucey", gettext("The reserve, the bar, and which comes first.")
        ),
    )
    return {theme.slug: theme for theme in found}


def theme_of(puzzle: Puzzle, otherwise: str = MIXED) -> str:
    """Another game's puzzles have a theme of their own."""
    return puzzle.position.variant if puzzle.position.variant in VARIANT_THEMES else otherwise
