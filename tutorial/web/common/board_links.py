"""A link to a board: a setting, and perhaps a play on it.

The referee, the pictures, the projector and the API all read and write these.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import get_language

from tutorial.course import View
from tutorial.diagram import Arrow, Colour, Scene
from tutorial.engine import NotationError, Position, Problem, Roll, Setting, Stakes, Turn
from tutorial.engine.formats.setting_fields import (
    ParameterError,
    missing,
    one_of,
    read_setting,
    write_setting,
)
from tutorial.engine.setting import HIGHEST_CUBE
from tutorial.exercises import Attempt, Submission
from tutorial.exercises.turns import Dispute

from .scenes import with_verdict

Fields = dict[str, str]

_HOME_LEFT = {"left": True, "right": False}


@dataclass(frozen=True)
class BoardLink:
    setting: Setting
    #: None leaves the side to whoever opens the address.
    home_left: bool | None = None
    steps: str = ""
    #: None until a play is finished; empty is a pass.
    play: str | None = None

    @classmethod
    def read(cls, query: Mapping[str, str]) -> Self:
        """Raises ParameterError, which names the parameter that cannot be read."""
        setting = read_setting(query)
        home_left = one_of("home", home, _HOME_LEFT) if (home := query.get("home")) else None
        return cls(setting, home_left, query.get("steps", ""), query.get("play"))

    @classmethod
    def of(cls, position: Position, roll: Roll | None, view: View | None = None) -> Self:
        """The board as a view shows it. A cube too high for an address is left out."""
        view = view or View()
        stakes = view.stakes if view.cube else None
        stakes = stakes if stakes and stakes.cube.value <= HIGHEST_CUBE else Stakes()
        setting = Setting(position, roll, stakes.cube, stakes.match, options=stakes.options)
        return cls(replace(setting, top_on_roll=view.colour is Colour.DARK), view.home_left)

    @property
    def setting_fields(self) -> Fields:
        """The parameters for all but the play. Defaults are left out."""
        if self.home_left is None:
            return write_setting(self.setting)
        return write_setting(self.setting) | {"home": "left" if self.home_left else "right"}

    @property
    def fields(self) -> Fields:
        turn = {"steps": self.steps} if self.steps else {}
        return self.setting_fields | turn | ({} if self.play is None else {"play": self.play})

    def address(self, name: str, **more: str) -> str:
        return self._address(get_language(), name, **more)

    # Every tap in an exercise asks for the same link to the referee.
    @lru_cache(maxsize=512)  # noqa: B019 (a link is a small value)
    def _address(self, language: str, name: str, **more: str) -> str:
        return f"{reverse(name)}?{urlencode(self.fields | more, safe='/:')}"

    @property
    def turn(self) -> Turn | None:
        """None until there are dice and a checker to move."""
        position, roll = self.setting.position, self.setting.roll
        return Turn(position, roll) if roll and any(position.mine) else None

    @property
    def view(self) -> View:
        setting = self.setting
        return View(
            stakes=setting.stakes if setting.has_stakes else None,
            colour=Colour.DARK if setting.top_on_roll else Colour.LIGHT,
            rails=True,
        )

    @property
    def scene(self) -> Scene:
        """The board before any move."""
        return self.view.scene(self.setting.position, self.setting.roll, bool(self.home_left))

    def attempt(self) -> Attempt | None:
        """The steps and the play, judged. None if there are neither."""
        if self.play is None and not self.steps:
            return None
        if (turn := self.turn) is None:
            if self.setting.roll is None:
                raise missing("roll")
            over = NotationError(Problem.GAME_OVER, str(self.setting.position))
            raise ParameterError("position", over)
        dispute = Dispute(turn)
        attempt, name = dispute.attempt(Submission(self.steps)), "steps"
        if self.play is not None and attempt.feedback is None:
            attempt, name = dispute.attempt(Submission(self.steps, self.play)), "play"
        if attempt.error:
            raise ParameterError(name, attempt.error)
        return attempt

    def pictured(self, attempt: Attempt | None) -> Scene:
        """A legal play as arrows on the board before it; an illegal one as its verdict draws it."""
        if attempt is None or attempt.turn is None:
            return self.scene
        if attempt.fault:
            return replace(with_verdict(self.scene, attempt), callout=None)
        return replace(self.scene, arrows=tuple(Arrow(*leg) for leg in attempt.turn.play.legs))
