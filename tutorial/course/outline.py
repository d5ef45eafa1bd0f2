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
    "the-board/a-whole-game",
    "moving/first-move",
    "moving/one-checker",
    "blocked-points/no-landing-here",
    "blocked-points/go-around",
    "doubles/four-moves",
    "hitting/a-hit",
    "hitting/first-hit",
    "hitting/pair-up",
    "entering/back-from-the-bar",
    "entering/come-back-in",
    "entering/no-way-in",
    "both-dice/use-both",
    "larger-die/either-not-both",
    "bearing-off/taking-them-off",
    "bearing-off/first-checkers-off",
    "bearing-off/no-checker-there",
    "bearing-off/larger-than-needed",
    "setting-up/on-a-real-board",
    "setting-up/finish-the-set-up",
    "first-roll/play-both-numbers",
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
