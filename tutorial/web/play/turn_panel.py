"""The viewer's turn in a game, on the board and panel that every exercise has."""

from functools import cached_property

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext, pgettext

from tutorial.diagram import Scene
from tutorial.engine import written
from tutorial.exercises import PlayExercise
from tutorial.progress.models import SavedGame
from tutorial.web.common.board_links import Fields
from tutorial.web.exercise.panel import Sitting
from tutorial.wording import words

from .presenters import Screen


class TurnSitting(Sitting):
    template = "play/_turn.html"
    offers_help = False

    def __init__(
        self, request: HttpRequest, saved: SavedGame, screen: Screen, data: QueryDict | None = None
    ) -> None:
        self.screen, self.turn = screen, screen.game.turn
        roll, self._plays = self.turn.roll, self.turn.legal_plays()
        dice = (
            gettext("You named %(roll)s.") % {"roll": roll}
            if screen.game.bonus
            else words.rolled(roll)
        )
        task = gettext("Move, then press Done.")
        exercise = PlayExercise(
            id="game",
            position=self.turn.start,
            roll=roll,
            prompt=words.sentences(screen.whose_turn, dice, task if self._plays else ""),
            hint="",
            why="",
        )
        key, identity = f"game:{saved.id}:{saved.turn}", {"turn": str(saved.turn)}
        super().__init__(request, exercise, screen.view, key, identity, data)

    def _record(self) -> None:
        """A turn trains no rule in particular, so only its mistakes tell review anything."""
        if self.tripped:
            super()._record()

    @property
    def is_over(self) -> bool:
        """A link can show a legal play, but only Done makes it."""
        return False

    @property
    def state(self) -> Fields:
        """The end of the game lists the rules that were broken, so a reload must not lose one."""
        return super().state | self.history

    @property
    def history(self) -> Fields:
        """That list has the slips too."""
        return {"tripped": " ".join(sorted(self.broken))} if self.broken else {}

    @property
    def pages_address(self) -> str:
        """The list of legal plays, for its other pages."""
        return self._with(self.list_fields)

    @property
    def send_label(self) -> str:
        return pgettext("button: make the typed play", "Play it")

    @property
    def right_heading(self) -> str:
        return gettext("Legal.")

    @cached_property
    def scene(self) -> Scene:
        scene = super().scene
        return self.screen.with_their_arrows(scene) if self.is_untouched else scene

    @property
    def opening(self) -> str:
        """Where the single dice are the first roll, nothing has told of them yet."""
        is_first = self.screen.game.stakes.turns_played == 0
        return self.screen.story if is_first and not self.turn.start.rules.fresh_first_roll else ""

    @property
    def forced(self) -> Fields | None:
        """The form that makes the only play, or passes. Once a step is made, Undo has its place."""
        plays = self._plays
        if len(plays) > 1 or self.attempt.steps:
            return None
        return self.history | {"play": written(plays[0].legs) if plays else ""}

    @property
    def list_fields(self) -> Fields:
        return self.step_fields | {"show": "plays", "still": "1"}

    @property
    def expert_fields(self) -> Fields:
        return self.list_fields | {"show": "expert"}
