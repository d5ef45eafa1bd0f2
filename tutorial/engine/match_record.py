"""A match, or a run of money games, as a `.mat` file holds it."""

from __future__ import annotations

from dataclasses import dataclass

from .formats.mat import reading, writing
from .formats.mat.sheet import DamageError, read_sheet
from .problems import NotationError, Problem
from .record import GameRecord


class RecordError(DamageError):
    """A damaged match file. `record` holds the games before `line`, and may hold none."""

    def __init__(self, damage: DamageError, record: MatchRecord) -> None:
        super().__init__(damage.line, damage.fragment)
        self.record = record


@dataclass(frozen=True)
class MatchRecord:
    """`Side.MINE` is the left column, and the first of `names`."""

    games: tuple[GameRecord, ...]
    names: tuple[str, str] = ("", "")

    @classmethod
    def parse(cls, text: str) -> MatchRecord:
        """Raises RecordError for a damaged file, and NotationError for any other text."""
        sheet = read_sheet(text)
        games: list[GameRecord] = []
        damage = sheet.damage
        try:
            for page in sheet.games:
                games.append(reading.read_game(sheet, page, games[-1] if games else None))
        except DamageError as error:
            damage = error
        record = cls(tuple(games), sheet.names)
        if damage:
            raise RecordError(damage, record)
        if not games:
            raise NotationError(Problem.NO_GAMES, "")
        return record

    @property
    def length(self) -> int:
        """0 for money play."""
        match = self.games[0].start.stakes.match if self.games else None
        return match.length if match else 0

    @property
    def fits_a_file(self) -> bool:
        """Only backgammon and nackgammon do."""
        return bool(self.games) and writing.can_hold(self.games)

    def to_mat(self) -> str:
        if not self.fits_a_file:
            raise ValueError("a match file holds only games of backgammon or nackgammon")
        return writing.write(self.games, self.names)
