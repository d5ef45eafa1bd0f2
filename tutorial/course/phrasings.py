"""Reads the words in which people ask about the rules. Only search uses them."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from tutorial.i18n.files import read_text

from .tables import Translate, untranslated

_OWN = "For search, never shown. Do not translate this list: write your language's own"


class Phrasings(NamedTuple):
    little_words: list[str]
    #: Each list is of words for one thing.
    folk_words: list[list[str]]
    by_rule: dict[str, list[str]]
    by_question: dict[str, list[str]]


def load_phrasings(path: Path, translate: Translate = untranslated) -> Phrasings:
    def listed(english: str, separator: str, note: str) -> list[str]:
        own = translate(" ".join(english.split()), f"{_OWN} {note}")
        return [each.strip() for each in own.split(separator) if each.strip()]

    def ways_to_ask(table: str) -> dict[str, list[str]]:
        return {
            name: listed(ways, ";", f"ways to ask about #{name}, between semicolons")
            for name, ways in source[table].items()
        }

    source = tomllib.loads(read_text(path))
    return Phrasings(
        listed(source["little-words"], ",", "words that say nothing of a subject"),
        [
            listed(words, ",", f"words for “{name}”, slang too, with the usual one first")
            for name, words in source["folk-words"].items()
        ],
        ways_to_ask("rules"),
        ways_to_ask("questions"),
    )
