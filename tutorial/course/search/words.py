"""Turns text into the stems that search compares, in one language."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import unescape
from itertools import pairwise

import snowballstemmer
from babel import Locale
from django.utils.html import strip_tags
from django.utils.translation import to_locale

from tutorial.engine.formats.vocabulary import fold

from ..model import Prose
from ..phrasings import Phrasings

LONGEST_QUERY = 100


def plain(text: str) -> str:
    """Words alone, in lower case and without accents. `5x` is two words, and `can’t` is one."""
    text = fold(re.sub(r"[\u0300-\u036f]|(?<=n)['’](?=t\b)", "", text))
    return " ".join(re.findall(r"\d+|[^\W\d_]+", text))


def prose_of(blocks: Iterable[object]) -> str:
    html = " ".join(block.html for block in blocks if isinstance(block, Prose))
    return " ".join(unescape(strip_tags(html)).split())


class Reader:
    """Knows one language's endings, folk words and little words."""

    def __init__(self, language: str, phrasings: Phrasings) -> None:
        name = (Locale.parse(to_locale(language)).get_language_name("en") or "").lower()
        self._algorithm = name if name in snowballstemmer.algorithms() else None
        self.little_words = {plain(word) for word in phrasings.little_words}
        #: For each run of words with a folk meaning, a token that stands for that meaning.
        self._meanings = {
            tuple(self._key(plain(name).split())): f"={plain(names[0])}"
            for names in phrasings.folk_words
            for name in names
        }
        self._longest = max(map(len, self._meanings), default=1)

    def stems(self, words: Iterable[str]) -> list[str]:
        return [_stem(self._algorithm, word) for word in words]

    def _key(self, words: list[str]) -> list[str]:
        """A short word keeps its ending: stemmed, it would be taken for too many others."""
        return [word if len(word) <= 4 else _stem(self._algorithm, word) for word in words]

    def tokens(self, words: list[str]) -> list[str]:
        """The stems, what the folk words among them mean, and each two neighbours as a pair."""
        stems, keys = self.stems(words), self._key(words)
        meanings, units, start = [], [], 0
        while start < len(words):
            lengths = range(min(self._longest, len(words) - start), 0, -1)
            length = next(
                (n for n in lengths if tuple(keys[start : start + n]) in self._meanings), 0
            )
            if length:
                meanings.append(self._meanings[tuple(keys[start : start + length])])
                units.append(meanings[-1])
            elif words[start] not in self.little_words:
                units.append(stems[start])
            start += length or 1
        return [
            *stems,
            *meanings,
            *(" ".join(pair) for pair in pairwise(units)),
        ]


@lru_cache(maxsize=50_000)
def _stem(algorithm: str | None, word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer(algorithm).stemWord(word)) if algorithm else word
