"""What every translation must satisfy. The tests run these, and so does `apply_suggestion`."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache

from tutorial.engine import NotationError, read_play
from tutorial.folders import PACKAGE

from .files import read_text

REJECTED_FILE = PACKAGE / "i18n" / "rejected.toml"
PLACEHOLDER = re.compile(r"%\((\w+)\)[sd]")
_NOTATION = re.compile(r"\b(?:\d+|[a-z]+)(?:/(?:\d+|[a-z]+)\*?)+")
#: A singular may say "one" in letters, and so leave out what is counted.
_COUNTS = {"count", "distance"}


def faults(english: str, text: str, language: str, is_singular: bool = False) -> list[str]:
    """Empty for a sound translation. `is_singular` is for the first form of a plural entry."""
    wanted, found = _invariants(english), _invariants(text)
    if (
        is_singular
        and set(PLACEHOLDER.findall(text)) == set(PLACEHOLDER.findall(english)) - _COUNTS
    ):
        del wanted["placeholders"]
    changed = [
        f"its {name} differ from the English" for name in wanted if wanted[name] != found[name]
    ]
    return [*changed, *rejected_in(text, language)]


def _invariants(text: str) -> dict[str, object]:
    """Translations are not escaped, so nothing that means something in markup may be added."""
    return {
        "placeholders": sorted({each[0] for each in PLACEHOLDER.finditer(text)}),
        "stray percent signs": PLACEHOLDER.sub("", text).replace("%%", "").count("%"),
        "links": (sorted(re.findall(r"\]\((.*?)\)", text)), text.count("![")),
        "tags": (sorted(re.findall(r"<[^>]+>", text)), text.count("<"), text.count(">")),
        "bold marks": text.count("**"),
        "moves in notation": [_legs(play) for play in _NOTATION.findall(text)],
        "curly brackets": text.count("{") + text.count("}"),
        "straight quotes": text.count('"'),
    }


def _legs(play: str) -> object:
    try:
        return read_play(play)
    except NotationError:
        return play


def rejected_in(text: str, language: str) -> Iterator[str]:
    shown = re.sub(r"\]\(.*?\)|[\[*]", "", text)
    for pattern, better in _rejected().get(language, {}).items():
        if found := re.search(rf"\b(?:{pattern})(?!\w)", shown, re.IGNORECASE):
            yield f"“{found[0]}” is a rejected term: {better}"


@cache
def _rejected() -> dict[str, dict[str, str]]:
    return tomllib.loads(read_text(REJECTED_FILE))
