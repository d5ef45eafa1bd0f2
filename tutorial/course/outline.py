"""The parts of the course and their lessons, in order."""

from typing import NamedTuple

from django.utils.translation import gettext

#: Slugs are in addresses and in stored progress: add and reorder freely, but never rename.
FIRST_GAME = (
    "the-board",
    "setting-up",
    "moving",
    "blocked-points",
    "doubles",
    "first-roll",
    "hitting",
    "entering",
    "both-dice",
    "larger-die",
    "primes",
    "bearing-off",
    "bearing-off-hard-cases",
    "winning",
    "common-mistakes",
)
CUBE_AND_MATCHES = (
    "cube",
    "match-play",
    "crawford",
    "money-options",
    "beavers",
    "at-the-table",
    "chouette",
)
PLAY_BETTER = ("notation", "pip-count", "shots", "building-points", "openings", "take-or-pass")
OTHER_GAMES = ("nackgammon", "tavla", "tavli", "plakoto", "fevga", "acey-deucey")
LESSONS = (*FIRST_GAME, *CUBE_AND_MATCHES, *PLAY_BETTER, *OTHER_GAMES)

#: For someone with a quarter of an hour before a real game: the demonstrations and exercises to
#: take, in this order. The coached game comes after them.
QUICK_PATH = (
    "the-board/find-a-point",
    "the-board/home-board",
    "the-board/the-goal",
    "setting-up/two-five-three-five",
    "setting-up/direction",
    "moving/first-move",
    "moving/one-checker",
    "blocked-points/spot-the-blocks",
    "blocked-points/one-open-stop",
    "doubles/four-moves",
    "first-roll/who-starts",
    "first-roll/play-both-numbers",
    "hitting/first-hit",
    "entering/come-back-in",
    "entering/no-way-in",
    "both-dice/do-not-strand",
    "larger-die/either-not-both",
    "bearing-off/first-checkers-off",
    "bearing-off/home-then-off",
    "bearing-off/empty-point",
    "bearing-off/larger-than-needed",
    "winning/gammon",
    "winning/backgammon",
)


class Part(NamedTuple):
    title: str
    lessons: tuple[str, ...]


def parts() -> list[Part]:
    return [
        Part(gettext("Your first game"), FIRST_GAME),
        Part(gettext("The cube and matches"), CUBE_AND_MATCHES),
        Part(gettext("Play better"), PLAY_BETTER),
        Part(gettext("Other games on the same board"), OTHER_GAMES),
    ]
