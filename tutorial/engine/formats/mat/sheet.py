"""Reads a match file as a score sheet: its tags, its games and their cells. It plays nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from ...cube import Side
from ...problems import NotationError, Problem
from ..vocabulary import visible

#: In characters. A 25-point match of 49 games takes little over half of this.
LONGEST = 200_000
#: Twice what that match holds. It bounds the time that any file can take.
_MOST_CELLS = 6_000
_LONGEST_LINE = 400
#: A cell that stands alone is the right-hand player's if it starts this far past the line's number.
_GUTTER = 16

_TAG = re.compile(r';\s*\[([A-Za-z][A-Za-z0-9 ]*?) +"(.*)"\]')
_SET_UP = re.compile(r";\s*Set Pos=([-a-pA-P]{26})/(-?1?[0-9])")
_LENGTH = re.compile(r"([0-9]{1,4}) +point +match", re.IGNORECASE)
_GAME = re.compile(r"Game +[0-9]{1,4}", re.IGNORECASE)
_SCORES = re.compile(r"(.*?): *([0-9]{1,5})\s(.*): *([0-9]{1,5})")
_LINE_NUMBER = re.compile(r"(?<!\S)[0-9]{1,4}\)")
_CELL = re.compile(
    r"(?<!\S)(?:(?P<ROLL>[1-6][1-6]):|(?P<DOUBLE>doubles)|(?P<TAKE>takes|accepts)"
    r"|(?P<PASS>drops|passes|rejects)|(?P<RAISE>beavers|raccoons|otters)|(?P<WIN>wins)"
    r"|(?P<LOSS>losses|loses|resigns))",
    re.IGNORECASE,
)
_OTHER_FORMATS = {
    "SGF": r"\(;.{0,40}(FF|GM)\[",
    "eXtreme Gammon": r"\ARGMH|eXtreme Gammon Version",
    "GNU Backgammon": r"The score \(after [0-9]+ games?\) is",
    "BGBlitz": r'"format" *: *"BGF"',
    "Snowie": r"\A(?:-?[0-9]+;){5}[^;]*;[^;]*;(?:-?[0-9]+;){30}",
    "PDF": r"\A%PDF",
    "ZIP": r"\APK\x03\x04",
    "RTF": r"\A\{\\rtf",
    "HTML": r"(?i)<!doctype html|<html",
    "JSON": r'\A\s*[\[{]\s*["{]',
}
_POSITION = re.compile(r"XGID=|Position ID|GNUBGID|\A\s*[A-Za-z0-9+/]{14}:[A-Za-z0-9+/]{12}\s*\Z")


class DamageError(NotationError):
    """A line of a match file that cannot be read, or that cannot have happened."""

    def __init__(self, line: int, text: str) -> None:
        super().__init__(Problem.DAMAGED_LINE, " ".join(text.split())[:60])
        self.args = (f'line {line}: {self.problem}: "{self.fragment}"',)
        self.line = line


class Kind(Enum):
    ROLL = auto()
    DOUBLE = auto()
    TAKE = auto()
    PASS = auto()
    RAISE = auto()
    WIN = auto()
    LOSS = auto()


class Cell(NamedTuple):
    line: int
    #: `Side.MINE` is the left column.
    side: Side
    kind: Kind
    text: str

    def damage(self) -> DamageError:
        return DamageError(self.line, self.text)


@dataclass
class GameSheet:
    line: int
    #: None until the score line has been read.
    score: tuple[int, int] | None = None
    #: The board in XGID's characters, and the cube as a signed power of two.
    set_up: tuple[str, int] | None = None
    cells: list[Cell] = field(default_factory=list)


@dataclass
class Sheet:
    #: None until it has been read. Money play has 0.
    length: int | None = None
    #: Their names are in lower case.
    tags: dict[str, str] = field(default_factory=dict)
    names: tuple[str, str] = ("", "")
    games: list[GameSheet] = field(default_factory=list)
    #: Where the reading stopped. `games` are those before it.
    damage: DamageError | None = None


def read_sheet(text: str) -> Sheet:
    """Raises NotationError for a text that is no match file at all."""
    if len(text) > LONGEST:
        raise NotationError(Problem.TOO_LONG, text[:20] + "…")
    sheet = Sheet()
    try:
        for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
            _read_line(sheet, number, visible(line).replace("\xa0", " ").expandtabs())
    except DamageError as damage:
        sheet.damage = damage
        is_whole = sheet.games and any(cell.kind is Kind.WIN for cell in sheet.games[-1].cells)
        sheet.games = sheet.games if is_whole else sheet.games[:-1]
    if sheet.length is None:
        raise _another_format(text[:5000].lstrip("\ufeff"))
    if sum(len(game.cells) for game in sheet.games) > _MOST_CELLS:
        raise NotationError(Problem.TOO_LONG, text[:20] + "…")
    return sheet


def _another_format(text: str) -> NotationError:
    for name, pattern in _OTHER_FORMATS.items():
        if re.search(pattern, text):
            return NotationError(Problem.ANOTHER_FORMAT, name)
    problem = Problem.ONE_POSITION if _POSITION.search(text) else Problem.NOT_A_RECORD
    return NotationError(problem, " ".join(text.split())[:40])


def _read_line(sheet: Sheet, number: int, line: str) -> None:
    text, game = line.strip(), sheet.games[-1] if sheet.games else None
    if text.startswith((";", "#")):
        _read_comment(sheet, text[:_LONGEST_LINE])
    elif sheet.length is None:
        # Whatever stands above the length, such as the greeting of an e-mail, is passed over.
        sheet.length = int(found[1]) if (found := _LENGTH.fullmatch(text)) else None
    elif _GAME.fullmatch(text):
        sheet.games.append(GameSheet(number))
    elif not text:
        return
    elif game is None or len(line.rstrip()) > _LONGEST_LINE:
        raise DamageError(number, text)
    elif game.score is None:
        if (scores := _SCORES.fullmatch(text)) is None:
            raise DamageError(number, text)
        game.score = int(scores[2]), int(scores[4])
        sheet.names = _name(scores[1]), _name(scores[3])
    else:
        game.cells += _cells(number, line)


def _read_comment(sheet: Sheet, text: str) -> None:
    if tag := _TAG.fullmatch(text):
        sheet.tags[tag[1].lower()] = tag[2].lower()
    elif (set_up := _SET_UP.fullmatch(text)) and sheet.games:
        sheet.games[-1].set_up = set_up[1], int(set_up[2])


def _name(text: str) -> str:
    """Some programs put a rating behind it."""
    return re.sub(r",[0-9]+$", "", text.strip())


def _cells(number: int, line: str) -> Iterator[Cell]:
    """Columns drift from one program to the next, so a cell is found by how it begins."""
    # Galaxy sometimes runs two lines together, the second with its number.
    for row in _LINE_NUMBER.split(line):
        # A position in brackets holds the players' names, which could pass for cells.
        masked = re.sub(r"\([^()]*;[^()]*\)", lambda found: "_" * len(found[0]), row)
        starts = list(_CELL.finditer(masked))
        ends = [*(each.start() for each in starts), len(row)]
        if row[: ends[0]].strip() or len(starts) > 2:
            raise DamageError(number, line)
        for index, start in enumerate(starts):
            is_right = index == 1 or (len(starts) == 1 and start.start() > _GUTTER)
            side, kind = Side.THEIRS if is_right else Side.MINE, Kind[start.lastgroup or ""]
            yield Cell(number, side, kind, row[start.start() : ends[index + 1]].strip())
