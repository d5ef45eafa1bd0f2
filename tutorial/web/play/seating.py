"""A stored game as one learner has it: their side, their notebook, and how it is all kept."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from uuid import UUID

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRefresh

from tutorial.engine import Side
from tutorial.engine.caching import cached_property
from tutorial.play import saving
from tutorial.play.notebook import Notebook
from tutorial.play.table import Opponent, Table
from tutorial.progress import games
from tutorial.progress.models import SavedGame, Sharing
from tutorial.web.common import visitor
from tutorial.web.common.responses import Handler, HtmxRequest

from .names import Names


class Seating:
    def __init__(self, stored: SavedGame, token: str, wanted: Side | None = None) -> None:
        """`wanted` is the side to look from, for a learner who has both."""
        self.stored, self._token, table = stored, token, saving.load(stored.state)
        own, others = games.seats_at(stored, token)
        self.seats = own + others
        self.has_both_sides = len(own) == 2 or table.opponent in (
            Opponent.FRIEND,
            Opponent.IMPORTED,
        )
        if self.has_both_sides:
            # Two friends pass the device, so it shows the one who acts, and at last the winner.
            winner = table.game.outcome.winner if table.game.outcome else None
            self.side = wanted or table.game.to_act or winner or Side.MINE
        else:
            self.side = Side(own[0].side) if own else Side.MINE
        self._seat = next((seat for seat in own if seat.side == self.side), None)
        named = {seat.side: seat.name for seat in self.seats}
        given = (named.get(Side.MINE, table.names[0]), named.get(Side.THEIRS, table.names[1]))
        self.names = Names(given, are_used=self.has_both_sides)
        notebook = saving.load_notebook(self._seat.notebook) if self._seat else table.notebook
        self.table = replace(table, notebook=notebook)

    @classmethod
    def find(cls, request: HtmxRequest, game_id: UUID) -> "Seating | None":
        token = visitor.token(request)
        stored = games.find(token, game_id)
        return cls(stored, token) if stored else None

    @cached_property
    def rematch(self) -> SavedGame | None:
        """None also where this learner has removed it."""
        return games.find(self._token, self.stored.rematch_id) if self.stored.rematch_id else None

    @property
    def named_players(self) -> tuple[str, str]:
        """This side first. Its name is empty where it is called "you"."""
        return self.names.on_the_board(self.side)

    @property
    def is_awaiting_a_guest(self) -> bool:
        return self.stored.sharing == Sharing.AWAITED

    @property
    def is_abandoned(self) -> bool:
        return self.stored.sharing in (Sharing.LEFT, Sharing.ERASED)

    @property
    def has_a_distant_opponent(self) -> bool:
        return self.stored.sharing == Sharing.SEATED and not self.has_both_sides

    @property
    def is_to_act(self) -> bool:
        return self.table.game.to_act is self.side and not self.is_abandoned

    @property
    def open_actions(self) -> list[str]:
        return [] if self.is_abandoned else self.table.open_actions(self.side)

    @property
    def resignations(self) -> list[int]:
        return [] if self.is_abandoned else self.table.resignations(self.side)

    @transaction.atomic
    def advance(self, table: Table) -> bool:
        """False if another request got there first. This one's dice are then never shown."""
        is_stored = games.advance(self.stored, self.state_of(table), table.is_finished)
        if is_stored and self._seat:
            games.keep_notebook(self._seat, saving.dump_notebook(table.notebook))
        return is_stored

    def keep(self, notebook: Notebook) -> None:
        if self._seat:
            games.keep_notebook(self._seat, saving.dump_notebook(notebook))
        else:
            games.amend(self.stored, saving.dump(replace(self.table, notebook=notebook)))

    def state_of(self, table: Table) -> saving.Json:
        """What both players may see. Where there are seats, each holds its own notebook."""
        return saving.dump(replace(table, notebook=Notebook()) if self.stored.sharing else table)


def not_here(request: HtmxRequest) -> HttpResponse:
    if request.htmx:
        return HttpResponseClientRefresh()
    return render(request, "play/not_yours.html", status=404)


def for_its_players(view: Callable[[HtmxRequest, Seating], HttpResponse]) -> Handler:
    """For a view under a game's address, which nobody else may see."""

    @wraps(view)
    def guarded(request: HtmxRequest, game_id: UUID) -> HttpResponse:
        seating = Seating.find(request, game_id)
        return view(request, seating) if seating else not_here(request)

    return guarded
