"""Finds the claim that each sentence of a text makes, and checks it.

A pattern is a whole English sentence, with `#` for a number, `@` for several, `&` for a list of one
or more, and `~` for a list of moves. Its claim is given what happened, and then those values.
"""

import re
from functools import cache

from tests.truth.naive import BAR, OFF, RESERVE


def moves_in(text):
    """`from the bar to 22 and from 6 to the tray twice`."""
    names = {"the bar": BAR, "the reserve": RESERVE, "the tray": OFF}
    times = {"": 1, " twice": 2, " three times": 3, " four times": 4}
    place = r"(\d+|the \w+)"
    return [
        (names.get(origin) or int(origin), names[target] if target in names else int(target))
        for origin, target, repeat in re.findall(
            rf"from {place} to {place}( twice| \w+ times|)", text
        )
        for _ in range(times[repeat])
    ]


@cache
def _compiled(pattern):
    blanks = {"#": r"(\d+)", "@": r"(\d+(?:,? (?:and )?\d+)+)", "~": r"(from .+?)", ".": r"\."}
    blanks["&"] = r"(\d+(?:,? (?:and )?\d+)*)"
    return re.compile(re.sub(r"[#@&~.]", lambda mark: blanks[mark[0]], pattern))


def _values(pattern, found):
    for mark, text in zip(re.findall("[#@&~]", pattern), found.groups(), strict=True):
        numbers = [int(each) for each in re.findall(r"\d+", text)]
        yield from {"~": [moves_in(text)], "&": [numbers]}.get(mark, numbers)


def false_sentences(text, happened, claims, met=None):
    """A sentence whose claim has not been written down counts as false. `met` gathers patterns."""
    false = []
    for sentence in re.split(r"(?<=[.?]) ", text):
        matches = ((pattern, _compiled(pattern).fullmatch(sentence)) for pattern in claims)
        pattern, found = next((each for each in matches if each[1]), (None, None))
        if met is not None:
            met.add(pattern)
        if not found or not claims[pattern](happened, *_values(pattern, found)):
            false.append(sentence)
    return false
