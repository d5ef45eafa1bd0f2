"""Where a learner is in a review. It travels in the address."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self
from uuid import UUID

from django.urls import reverse

from tutorial.engine import Side
from tutorial.play.review import Moment
from tutorial.web.play.seating import Seating


@dataclass(frozen=True)
class Place:
    game_id: UUID
    #: Which game of the match, from 0.
    number: int = 0
    #: Whether to look from the dark side, for a learner who has both.
    is_dark: bool = False
    #: Which event, from 0. Before them all comes the beginning, whatever stands there.
    at: int = -1
    #: Which of the turn's refused moves, from 1.
    attempt: int = 0
    shows_better: bool = False

    @classmethod
    def read(cls, query: Mapping[str, str], seating: Seating) -> Self:
        """Never fails: these only steer."""
        game, at, attempt = (_number(query.get(name, "")) for name in ("game", "at", "refused"))
        number = min(max(game - 1, 0), seating.table.number)
        is_dark = seating.has_both_sides and query.get("side") == "dark"
        return cls(
            seating.stored.id, number, is_dark, at - 1, attempt, query.get("show") == "better"
        )

    @property
    def side(self) -> Side:
        return Side.THEIRS if self.is_dark else Side.MINE

    @property
    def fields(self) -> dict[str, str]:
        """Defaults are left out."""
        values = {
            "game": self.number and self.number + 1,
            "side": self.is_dark and "dark",
            "at": self.at + 1,
            "refused": self.attempt,
            "show": self.shows_better and "better",
        }
        return {name: str(value) for name, value in values.items() if value}

    def of(self, moment: Moment) -> Self:
        return replace(self, at=moment.at, attempt=moment.attempt, shows_better=False)

    def address(self, route: str = "game-review", **more: str) -> str:
        return reverse(route, args=[self.game_id], query=self.fields | more)


def _number(text: str) -> int:
    return int(text[:6]) if text[:6].isdecimal() else 0
