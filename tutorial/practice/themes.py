"""The themes that a learner can choose from."""

from typing import NamedTuple

from django.utils.translation import gettext

from .bank import ADVICE_THEME, GOAL_THEMES, VARIANT_THEMES, entry_of
from .puzzle import Puzzle

MIXED = "mixed"
#: Where a theme's picture does not have the theme's own name.
_PICTURES = {
    "blocked": "blocked-points",
    "entry": "entering",
    "bear-off": "bearing-off",
    "scoring": "winning",
    "hit": "hitting",
    "make-a-point": "building-points",
    "play-safe": "primes",
    "movers": "moving",
    ADVICE_THEME: "openings",
}


class Theme(NamedTuple):
    slug: str
    title: str
    summary: str

    @property
    def is_variant(self) -> bool:
        return self.slug in VARIANT_THEMES

    @property
    def is_advice(self) -> bool:
        return self.slug == ADVICE_THEME

    @property
    def is_a_goal(self) -> bool:
        """Whether its title says no more than its puzzles' prompts do."""
        return self.slug in GOAL_THEMES

    @property
    def picture(self) -> str:
        return _PICTURES.get(self.slug, self.slug)


def themes() -> dict[str, Theme]:
    """In the order of the Practice page, which shows the first few."""
    found = (
        Theme("hit", gettext("Hit a blot"), gettext("Find the way to a checker that is alone.")),
        Theme("entry", gettext("Entering"), gettext("You are on the bar. Can you get back in?")),
        Theme(
            "make-a-point",
            gettext("Make a point"),
            gettext("Bring two checkers together where you need them."),
        ),
        Theme("bear-off", gettext("Bearing off"), gettext("Which checkers may come off, if any?")),
        Theme("doubles", gettext("Doubles"), gettext("How many of the four moves can you make?")),
        Theme(
            "referee",
            gettext("Be the referee"),
            gettext("Is the play legal? If not, which rule does it break?"),
        ),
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
        Theme(
            "blocked",
            gettext("Blocked points"),
            gettext("Find your way past the blocks, if there is one."),
        ),
        Theme("play-safe", gettext("Play safe"), gettext("Leave none of your checkers alone.")),
        Theme("movers", gettext("Who may move?"), gettext("Tap every checker that may move.")),
        Theme(
            ADVICE_THEME,
            gettext("The best play"),
            gettext("Many plays are legal. Which would a strong player choose?"),
        ),
        Theme(
            MIXED,
            gettext("A bit of everything"),
            gettext("All the rules of moving, mixed together."),
        ),
        Theme(
            "scoring",
            gettext("Scoring"),
            gettext("Single, gammon or backgammon, multiplied by the cube’s value."),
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
    """Another game's puzzles have a theme of their own, and so does advice."""
    if puzzle.is_advice:
        return ADVICE_THEME
    return puzzle.position.variant if puzzle.position.variant in VARIANT_THEMES else otherwise


def banked_theme(puzzle: Puzzle) -> Theme | None:
    entry = entry_of(puzzle)
    return themes()[entry.theme] if entry else None
