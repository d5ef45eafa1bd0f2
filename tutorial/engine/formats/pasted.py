"""Finds an id in what people copy: alone, in a sentence, in an address or in an analysis."""

import html
import re
from collections.abc import Iterator
from urllib.parse import unquote

from ..problems import PositionError, Problem
from .ids import GnuId, Xgid, is_position_id
from .vocabulary import visible

#: An id is looked for in this many characters. The rest of an analysis is of no use.
MAX_LENGTH = 10_000
_QUOTED = 40

_B64 = "A-Za-z0-9+/"
_COLON = r"\s*:\s*"
#: A line may have been wrapped at any of its colons.
_XGID = re.compile(
    rf"(?<![-A-Za-z0-9])([-a-pA-P]{{26}}){_COLON}([0-9-]{{1,3}}{_COLON}-?[01]{_COLON}-?1"
    rf"(?:{_COLON}[0-9A-Z]{{1,5}}(?![a-z])){{0,6}})"
)
_XGID_FIELDS = 9
_XGID_START = re.compile(r"(?i:XGID)|^[-–—a-pA-P]{20,30}:")

# A slash is one of an id's own characters and also parts an address, so every start is tried.
_POSITION_ID = re.compile(rf"(?<![A-Za-z0-9])(?=([{_B64}]{{13}}[AQgw])(?![A-Za-z0-9]))")
_MATCH_ID = re.compile(rf"(?<![A-Za-z0-9])(?=([{_B64}]{{9}}[A-P][A-D][A-H])(?![A-Za-z0-9]))")
_LABELLED_POSITION = re.compile(rf"(?i:ID)[^:=\n]{{0,20}}[:=]\s*([{_B64}]{{14}})(?![{_B64}])")
_BARE_POSITION = re.compile(rf"([{_B64}]{{14}})(?=\s*$|\s*:|\s+[{_B64}]{{12}}$)")
#: What stands where a Match ID would: joined to the Position ID, behind a label, or alone.
_JOINED = re.compile(rf"(?::|\s+:\s*)([{_B64}]+)")
_LABELLED_MATCH = re.compile(rf"(?i:match[\s_-]?id)\s*[:=]\s*([{_B64}]+)")
_LIKE_A_MATCH_ID = re.compile(rf"(?<![{_B64}])(?=[{_B64}]*AA)[{_B64}]{{7,16}}(?![{_B64}])")
_MATCH_ID_ALONE = re.compile(rf"\W*(?i:Match ?ID\W*)?([{_B64}]{{9}}[A-P][A-D][AE])\W*")
_LIKE_A_POSITION_ID = re.compile(
    rf"(?i:GNUBGID|Position ID)|^(?=\S{{1,17}}[A-Z])[{_B64}]{{9,18}}(:|$)"
)

_OTHER_FORMATS = {
    Problem.AN_OGID: re.compile(r"\bOGID\b|\b[0-9a-p]{0,15}:[0-9a-p]{0,15}:[A-Z][0-9]{1,2}[A-Z]\b"),
    Problem.A_FIBS_BOARD: re.compile(r"\bboard:[^:]+:[^:]+(?::-?[0-9]+){8}"),
    Problem.A_MATCH_RECORD: re.compile(
        r"\b[0-9]{1,5} point match\b|\bGame [0-9]+\s[^)]{0,200}\b1\)|\b1\)\s+[1-6]{2}:|\bGM\[6\]"
    ),
}


def find_id(text: str) -> Xgid | GnuId | None:
    """None if the text is position text. Raises PositionError if it is neither."""
    is_too_long = len(text) > MAX_LENGTH
    # An address may have been encoded again, by a chat app or on its way into a web page.
    given = unquote(unquote(html.unescape(visible(text[:MAX_LENGTH]))))
    text = given.strip()
    if found := _xgid(text) or _gnu_id(text) or _gnu_id_with_pluses(given):
        return found
    if start := _XGID_START.search(text):
        raise PositionError(Problem.NOT_AN_XGID, _quoted(text[start.start() :]))
    for problem, pattern in _OTHER_FORMATS.items():
        if pattern.search(text):
            raise PositionError(problem, _quoted(text))
    if is_too_long:
        raise PositionError(Problem.TOO_LONG, text[:20] + "…")
    if "|" in text:
        return None
    if alone := _MATCH_ID_ALONE.fullmatch(text):
        raise PositionError(Problem.MATCH_ID_ALONE, alone[1])
    is_cut = _LIKE_A_POSITION_ID.search(text)
    raise PositionError(
        Problem.NOT_A_POSITION_ID if is_cut else Problem.NOT_A_POSITION, text[:_QUOTED]
    )


def _xgid(text: str) -> Xgid | None:
    # An id that stands alone may have been wrapped anywhere.
    unwrapped = _XGID.fullmatch(re.sub(r"^(?i:XGID)[=:]?", "", "".join(text.split())))
    found = unwrapped or _XGID.search(text)
    if found is None:
        return None
    fields = re.split(_COLON, found[2])
    is_cut = len(fields) < _XGID_FIELDS and found.string.startswith(":", found.end())
    return None if is_cut else Xgid(found[1], fields)


def _gnu_id(text: str) -> GnuId | None:
    """A Position ID that holds no position is still found where one is expected, to be refused."""
    possible = (each for each in _unlike_words(_POSITION_ID, text) if is_position_id(each[1]))
    found = next(possible, None) or _LABELLED_POSITION.search(text) or _BARE_POSITION.match(text)
    if found is None:
        return None
    return GnuId(found[1], _match_id(text[: found.start(1)], text[found.end(1) :]))


def _gnu_id_with_pluses(text: str) -> GnuId | None:
    """In an address that nobody encoded, each `+` of an id arrives as a space."""
    position, _, match = text.replace(" ", "+").partition(":")
    is_whole = _POSITION_ID.match(position) and len(position) == 14 and is_position_id(position)
    return GnuId(position, match or None) if is_whole else None


def _match_id(before: str, after: str) -> str | None:
    """A damaged one is returned too, so that its dice and score are not dropped in silence."""
    if joined := _JOINED.match(after):
        return joined[1]
    rest = f"{after}\n{before}"
    if found := next(_unlike_words(_MATCH_ID, rest), None) or _LABELLED_MATCH.search(rest):
        return found[1]
    damaged = _LIKE_A_MATCH_ID.search(rest)
    return damaged[0] if damaged else None


def _unlike_words(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """A word of the right length has its capitals at the front, or has nothing else."""
    for found in pattern.finditer(text):
        letters = found[1]
        if "AA" in letters or not (letters[1:].islower() or letters.isupper()):
            yield found


def _quoted(text: str) -> str:
    return text.splitlines()[0][:_QUOTED]
