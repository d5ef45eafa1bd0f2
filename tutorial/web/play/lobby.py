"""The lobby: starting a game, and the list of a learner's games."""

from dataclasses import replace

from babel.dates import format_date
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from tutorial.diagram import Scene
from tutorial.engine import Side
from tutorial.play import saving
from tutorial.play.table import Opponent, Table
from tutorial.progress import games
from tutorial.progress.models import SavedGame
from tutorial.web.common import limits, visitor
from tutorial.web.common.responses import HtmxRequest
from tutorial.wording import variant_words, words

from . import terms, views
from .forms import NewGameForm
from .presenters import TablePresenter
from .seating import Seating, for_its_players

_GAMES_A_PAGE = 8


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    token, query = visitor.token(request), request.GET
    sent = request.POST if request.method == "POST" else None
    form = NewGameForm(sent, query.get("variant", ""), query.get("opponent", ""))
    if form.is_valid():
        limits.spend(request, limits.Allowance.NEW_GAMES)
        saved, token = _start(token, form)
        response = redirect("game", saved.id)
        visitor.remember(request, response, visitor.LEARNER_COOKIE, token)
        return response
    page = Paginator(games.owned(token), _GAMES_A_PAGE).get_page(query.get("page"))
    entries = [Entry(request, Seating(each, token)) for each in page]
    waiting = any(entry.seating.is_to_act for entry in entries)
    context = {"form": form, "page": page, "entries": entries, "waiting": waiting}
    return render(request, "play/lobby.html", context, status=400 if form.errors else 200)


def _start(token: str, form: NewGameForm) -> tuple[SavedGame, str]:
    table = Table(form.game, form.opponent, names=form.names)
    if form.opponent is Opponent.INVITED:
        # Nothing is thrown until both are there.
        return games.invite(token, saving.dump(table), form.cleaned_data["name"])
    return games.create(token, saving.dump(table.run_on(views.DICE)))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@for_its_players
def remove(request: HtmxRequest, seating: Seating) -> HttpResponse:
    if request.method != "POST":
        return render(request, "play/remove.html", {"entry": Entry(request, seating)})
    games.remove(seating.stored, visitor.token(request))
    return redirect(reverse("play", fragment="games"))


class Entry:
    """One game in the list, with enough to tell it from the others."""

    def __init__(self, request: HttpRequest, seating: Seating) -> None:
        self.seating, self.table, self.id = seating, seating.table, seating.stored.id
        self._shown = TablePresenter(seating, visitor.home_left(request))
        self.updated = seating.stored.updated
        self.is_imported = self.table.opponent is Opponent.IMPORTED
        self.has_moves = any(record.events for record in self.table.records)

    @property
    def when(self) -> str:
        """`times.js` puts it on the device's own clock."""
        day = format_date(self.updated, "medium", locale=words.locale())
        return f"{day}, {self.updated:%H:%M} UTC"

    @property
    def scene(self) -> Scene:
        return replace(self._shown.scene, motion=None)

    @property
    def players(self) -> str:
        names = self.seating.names
        if names.are_used:
            pair = {"name": names.of(Side.MINE), "other": names.of(Side.THEIRS)}
            return gettext("%(name)s against %(other)s") % pair
        if other := names.given_by(self.seating.side.other):
            return gettext("Against %(name)s") % {"name": other}
        return {
            Opponent.GENTLE: gettext("Against the computer, playing gently"),
            Opponent.COMPUTER: gettext("Against the computer"),
            Opponent.EXPERT: gettext("Against the computer, at full strength"),
        }.get(self.table.opponent) or gettext("Against a friend")

    @property
    def terms(self) -> list[str]:
        game, count = self.table.game, len(self.table.records)
        if self.is_imported and not game.stakes.match:
            length = ngettext("%(count)s game", "%(count)s games", count) % {"count": count}
        else:
            length = terms.length(game.stakes)
        return [variant_words.title(game.name), length]

    @property
    def is_my_turn(self) -> bool:
        return self.seating.is_to_act and not self.seating.has_both_sides

    @property
    def status(self) -> str:
        return words.sentences(self._state(), self._shown.standing)

    def _state(self) -> str:
        seating, game = self.seating, self.table.game
        if self.is_imported:
            return gettext("From a match file.")
        if seating.is_awaiting_a_guest:
            return gettext("Nobody has joined yet.")
        if self.table.is_finished:
            return self._shown.prompt
        if seating.is_abandoned:
            return self._shown.opponents_doing
        if game.outcome:
            return gettext("The next game is waiting.")
        if seating.has_both_sides:
            return gettext("%(name)s is to play.") % {"name": seating.names.of(seating.side)}
        return gettext("It’s your turn.") if seating.is_to_act else self._shown.prompt
