"""Reads a play as people type it. Whether it is legal is another module's business."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ..dice import Roll
from ..plays import Leg
from ..points import BAR, OFF, RESERVE
from ..problems import NotationError, Problem
from .copied_lines import BETWEEN_DICE, plays_in, without_analysis
from .tokens import DASHES, Token, check_length, tokens
from .vocabulary import VOCABULARY, Vocabulary, fold, visible

MAX_LEGS = 16

_PLACES = {"bar": BAR, "reserve": RESERVE, "off": OFF}
_LEADING_PAIR = re.compile(
    rf"\s*\(?([1-6])({BETWEEN_DICE})([1-6])\)?(?=[\s,;.])(?:\s+(?:[{DASHES}=]+>?|→)(?=\s))?"
)


class AfterRoll(NamedTuple):
    """A typed play less its first pair of numbers, which are those of the dice."""

    legs: list[Leg]
    #: Whether the way it is written shows that the pair is the roll, and no step.
    is_certain: bool
    #: Whether the pair is written with the slash of standard notation.
    has_slash: bool


@dataclass
class _Chain:
    """Places written one after another, such as `24/18/13`."""

    start: int
    end: int
    places: list[int]
    links: list[str] = field(default_factory=list)
    times: int = 1
    closed: bool = False
    #: Where its first place ends, if only a word such as "and" parts that from the second.
    loose_end: int = 0

    @property
    def wants_a_place(self) -> bool:
        return len(self.places) == 1 or len(self.links) == len(self.places)

    def legs(self) -> list[Leg]:
        legs = [Leg(*pair) for pair in pairwise(self.places)]
        joining, between = set(self.links[::2]), set(self.links[1::2])
        if len(legs) % 2 and len(joining) == len(between) == 1 and joining != between:
            legs = legs[::2]  # In `24-18/13-11` the slash parts two steps.
        return legs * self.times


def read_play(text: str, vocabulary: Vocabulary = VOCABULARY) -> list[Leg]:
    """The legs of a typed play, in the order written. A pass has none.

    It does not know the dice, so a leading roll needs its colon. `Turn.read` does know them.
    """
    return readings(text, vocabulary, None)[0]


def readings(text: str, vocabulary: Vocabulary, roll: Roll | None) -> list[list[Leg]]:
    """The legs of each play in the text, in which only a pair with a colon is a roll."""
    plays = plays_in(_line(text), roll)
    return [_legs(each, _chains(each, tokens(each, vocabulary))) for each in plays]


def after_leading_roll(text: str, vocabulary: Vocabulary, roll: Roll) -> AfterRoll | None:
    """None unless the text begins with the two numbers of `roll`, and the rest can be read."""
    line = _line(text)
    pair = _LEADING_PAIR.match(fold(line))
    if pair is None or Roll(int(pair[1]), int(pair[3])) != roll:
        return None
    rest = line[pair.end() :]
    try:
        parts = list(tokens(rest, vocabulary))
        chains = _chains(rest, parts)
        legs = _legs(rest, chains)
    except NotationError:
        return None
    says_no_move = any(token.kind == "no_move" for token in parts)
    if not (legs or says_no_move) or parts[0].kind == "link":
        return None
    # `21 19 6 5` is two steps, so two digits side by side look like a step written with spaces.
    joint = _plain(pair[2].strip() or " ")
    links = {_plain(link) for chain in chains for link in chain.links}
    return AfterRoll(legs, is_certain=bool(legs) and joint not in links, has_slash=joint == "/")


def _line(text: str) -> str:
    text = visible(text)
    check_length(text)
    return without_analysis(text)


def _plain(link: str) -> str:
    return "-" if link in DASHES else link


def _legs(text: str, chains: list[_Chain]) -> list[Leg]:
    legs: list[Leg] = []
    for chain in chains:
        if chain.wants_a_place:
            raise NotationError(Problem.HALF_A_STEP, text[chain.start : chain.end])
        legs += chain.legs()
    if len(legs) > MAX_LEGS:
        raise NotationError(Problem.TOO_LONG, text[:20] + "…")
    return legs


def _chains(text: str, parts: Iterable[Token]) -> list[_Chain]:
    chains: list[_Chain] = []
    for token in _with_repeats_behind(parts):
        chain = chains[-1] if chains and not chains[-1].closed else None
        if token.kind == "repeat" and chains and chains[-1].times == 1:
            chain = chains[-1]  # A comma may stand between: `8 to 5, twice`.
        if token.kind == "filler":
            if chain and len(chain.places) == 1 and not chain.links:
                chain.loose_end = chain.end
            continue
        if token.kind == "number" or token.kind in _PLACES:
            place = _place(token)
            if chain is None or not chain.wants_a_place:
                chains.append(_Chain(token.start, token.end, [place]))
                continue
            if len(chain.links) < len(chain.places):
                chain.links.append(" ")
            chain.places.append(place)
        elif token.kind in ("separator", "no_move"):
            if chain:
                chain.closed = True
            continue
        elif chain is None:
            raise NotationError(Problem.UNKNOWN_TEXT, _word_around(text, token))
        elif token.kind == "link" and len(chain.links) < len(chain.places):
            if chain.loose_end and chain.links == [" "]:  # As in "8 and 6 to 5".
                raise NotationError(Problem.HALF_A_STEP, text[chain.start : chain.loose_end])
            chain.links.append(token.text)
        elif token.kind == "repeat":
            chain.times, chain.closed = int(re.sub(r"\D", "", token.text)), True
        chain.end = token.end
    return chains


def _with_repeats_behind(parts: Iterable[Token]) -> Iterator[Token]:
    """Puts each `times` behind its step. It may have come first, as in `due volte da 8 a 4`."""
    waiting, places, previous = None, 0, ""
    for token in parts:
        is_place = token.kind == "number" or token.kind in _PLACES
        if token.kind != "times":
            yield token
        elif previous in ("number", *_PLACES):
            yield token._replace(kind="repeat")
        else:
            waiting, places = token._replace(kind="repeat"), 0
        previous = token.kind
        if waiting and is_place and (places := places + 1) == 2:
            yield waiting._replace(end=token.end)
            waiting, previous = None, "repeat"
    if waiting:
        yield waiting


def _place(token: Token) -> int:
    if token.kind != "number":
        return _PLACES[token.kind]
    if len(token.text) > 2 or int(token.text) > BAR:
        raise NotationError(Problem.NO_SUCH_POINT, token.text)
    return int(token.text)


def _word_around(text: str, token: Token) -> str:
    rest = re.match(r"\S*", text[token.end :])
    return text[token.start : token.end] + (rest[0] if rest else "")
