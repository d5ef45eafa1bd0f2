"""The pages of the site that search finds by name, such as the referee and the summary."""

from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from tutorial.course.search import plain

_SHORT_QUERY = 4
_UNMISTAKABLE = ("xgid", "gnubg", "pdf")


class Tool(NamedTuple):
    route: str
    title: str
    text: str
    #: Other words for it, between commas.
    words: str


def _all_tools() -> list[Tool]:
    return [
        Tool(
            "referee",
            gettext("Referee"),
            gettext("Set up any position and try a play"),
            # Translators: this and the next lists are for search, and are never shown. Write the
            # words that people would type in your language to find the page.
            gettext("XGID, GNU, gnubg, position ID, judge, umpire, dispute, editor, is this legal"),
        ),
        Tool(
            "summary",
            gettext("One-page summary"),
            gettext("All the main rules, to read in a minute or to print"),
            gettext("summary, cheat sheet, short rules, quick rules, basic rules, print, PDF"),
        ),
        Tool(
            "play-tonight",
            gettext("Play tonight"),
            gettext("A card to keep beside a real board"),
            gettext("table card, reminder, real board, print"),
        ),
        Tool(
            "rules",
            gettext("All the rules"),
            gettext("The rules of backgammon in plain words, each with a lesson to try it in."),
            gettext("rules, rulebook, official rules, instructions, manual"),
        ),
        Tool(
            "questions",
            gettext("Common questions"),
            gettext("Short answers to what people ask most"),
            gettext("FAQ, questions, doubts, help"),
        ),
        Tool(
            "glossary",
            gettext("Glossary"),
            gettext("The words of the game, in three languages"),
            gettext("dictionary, terms, vocabulary, translation"),
        ),
        Tool(
            "practice",
            gettext("Practice"),
            gettext("Ten puzzles, picked for you"),
            gettext("puzzle, puzzles, exercises, training, quiz, test, streak, daily"),
        ),
        Tool(
            "play",
            gettext("Play a game"),
            gettext("Against the computer or a friend"),
            gettext("computer, bot, play online, new game"),
        ),
        Tool(
            "progress",
            gettext("Your progress"),
            gettext("What you have learned, and what to do next"),
            gettext("progress, rating, account, erase, export, another device"),
        ),
        Tool(
            "teach",
            gettext("For teachers"),
            gettext("Slides, worksheets and puzzles for a class"),
            gettext("teacher, class, school, projector, worksheet, slides, embed"),
        ),
        Tool(
            "history",
            gettext("History"),
            gettext("Where the game comes from"),
            gettext("origin, invented, how old"),
        ),
    ]


@cache
def _names_of_tools() -> dict[str, set[str]]:
    """By route, in every language."""
    names: dict[str, set[str]] = {}
    for code, _ in settings.LANGUAGES:
        with translation.override(code):
            for tool in _all_tools():
                own = map(plain, [tool.title, *tool.words.split(",")])
                names.setdefault(tool.route, set()).update(own)
    return names


def find_tools(query: str) -> list[Tool]:
    """Those that a short query names or has begun to name, or a long one names unmistakably."""
    wanted = plain(query)
    is_short = len(wanted.split()) <= _SHORT_QUERY

    def is_meant(name: str) -> bool:
        is_in_it = f" {name} " in f" {wanted} " and (is_short or name in _UNMISTAKABLE)
        return is_in_it or (len(wanted) > 2 and name.startswith(wanted))

    return [tool for tool in _all_tools() if any(map(is_meant, _names_of_tools()[tool.route]))]
