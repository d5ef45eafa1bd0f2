"""How far the coach has got with a game, and asking it to begin."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from tutorial.engine.caching import cached_property
from tutorial.play import coach
from tutorial.play.analysis import Opinion, decisions
from tutorial.progress import analyses
from tutorial.web.common import limits
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.play.seating import Seating, for_its_players

from . import analyst
from .place import Place


class Progress:
    def __init__(self, seating: Seating, number: int) -> None:
        self.record, self.job = (
            seating.table.records[number],
            analyst.Job(seating.stored.id, number),
        )
        self._stored, self.is_pending = analyses.so_far(*self.job)
        # The chances would tell one player when to double, and the other would not know.
        self._is_unfair = seating.has_a_distant_opponent and self.record.end.outcome is None
        self.done = len(self._stored)

    @cached_property
    def total(self) -> int:
        return len(decisions(self.record))

    @property
    def is_wanted(self) -> bool:
        """Whether there is more to do, and a coach to do it."""
        has_a_coach = coach.knows(self.record.start.position.rules)
        return has_a_coach and self.done < self.total and not self._is_unfair

    @property
    def opinions(self) -> list[Opinion]:
        """None are shown until all are there, or the costliest plays might not be."""
        return [Opinion(*each) for each in self._stored] if self.done >= self.total else []


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@for_its_players
def analysis(request: HtmxRequest, seating: Seating) -> HttpResponse:
    place = Place.read(request.GET, seating)
    progress = Progress(seating, place.number)
    if request.method == "POST" and progress.is_wanted and not progress.is_pending:
        limits.spend(request, limits.Allowance.ANALYSES)
        analyst.ask(progress.job, progress.record)
        progress = Progress(seating, place.number)
    if request.method == "POST" and request.accepts("text/html"):
        return redirect(place.address())
    figures = {"done": progress.done, "total": progress.total, "running": progress.is_pending}
    return JsonResponse(figures)
