"""A review as its viewer sees it: the moment that is shown, and the game around it."""

from dataclasses import replace

from django.utils.translation import gettext, ngettext

from tutorial.diagram import Scene
from tutorial.engine import Position
from tutorial.engine.caching import cached_property
from tutorial.play.analysis import Grade
from tutorial.play.review import Moment, Review
from tutorial.web.common import visitor
from tutorial.web.common.responses import HtmxRequest
from tutorial.web.play import files
from tutorial.web.play.seating import Seating

from . import opinion_words
from .analysing import Progress
from .graph import Graph
from .moments import MomentPresenter
from .place import Place


class ReviewPresenter:
    def __init__(self, request: HtmxRequest, seating: Seating) -> None:
        place = Place.read(request.GET, seating)
        if seating.has_both_sides:
            seating = Seating(seating.stored, visitor.token(request), place.side)
        self.seating, self.table, self.names = seating, seating.table, seating.names
        self.progress = Progress(seating, place.number)
        self.record = self.progress.record
        refusals = [each for each in self.table.notebook.refusals if each.game == place.number]
        self.review = Review(self.record, seating.side, refusals, self.progress.opinions)
        home_left = visitor.home_left(request)
        self.rows = [
            MomentPresenter(each, place, seating.side, self.names, home_left)
            for each in self.review.moments
        ]
        index = self.review.index_of(place.at, place.attempt)
        self.current = self.rows[index]
        self.previous = self.rows[index - 1] if index else None
        self.next = next(iter(self.rows[index + 1 :]), None)
        is_better = place.shows_better and self.current.has_a_better_play
        self.place = self.current.better_place if is_better else self.current.place
        self._is_moving = bool(request.htmx) and "still" not in request.GET

    @cached_property
    def scene(self) -> Scene:
        current = self.current
        return current.better_scene if self.place.shows_better else current.scene(self._is_moving)

    @property
    def result(self) -> str:
        winner = self.record.winner
        if winner is None:
            return ""
        if name := self.names.told(winner):
            return gettext("%(name)s won") % {"name": name}
        return gettext("You won") if winner is self.seating.side else gettext("You lost")

    @property
    def name(self) -> str:
        return self.names.told(self.seating.side)

    @cached_property
    def graph(self) -> dict[str, str] | None:
        if not self.review.opinions:
            return None
        graph, at = Graph(self.review.chances, len(self.record.events)), self.place.at
        # A refused move leaves the chances as they were before the turn.
        chance = graph.chance_at(at - bool(self.place.attempt))
        is_known = chance is not None and not self.review.has_lost_the_board(at)
        return {
            "line": graph.line,
            "area": graph.area,
            "now": graph.x(at),
            "chance": opinion_words.percent(chance or 0) if is_known else "",
            "mistakes": graph.dots(each.at for each in self._graded(Grade.MISTAKE)),
            "slips": graph.dots(each.at for each in self._graded(Grade.SLIP)),
        }

    def _graded(self, grade: Grade) -> list[Moment]:
        return [each for each in self.review.errors if each.opinion and each.opinion.grade is grade]

    @property
    def tally(self) -> str:
        mistakes, slips = len(self._graded(Grade.MISTAKE)), len(self._graded(Grade.SLIP))
        parts = (
            (mistakes, ngettext("%(count)s mistake", "%(count)s mistakes", mistakes)),
            (slips, ngettext("%(count)s slip", "%(count)s slips", slips)),
        )
        return ", ".join(pattern % {"count": count} for count, pattern in parts if count)

    @property
    def costliest(self) -> list[MomentPresenter]:
        rows = {id(row.moment): row for row in self.rows}
        return [rows[id(each)] for each in self.review.costliest]

    @property
    def begins_part_way(self) -> bool:
        start = self.record.start
        opening = Position.start(start.position.variant)
        return start.stakes.turns_played > 0 or start.position != opening

    @property
    def games(self) -> list[tuple[int, str]]:
        """Each game of a match, with its address."""
        count = len(self.table.records)
        start = Place(self.place.game_id, is_dark=self.place.is_dark)
        return [(each + 1, replace(start, number=each).address()) for each in range(count)]

    @property
    def next_game(self) -> str:
        later = self.games[self.place.number + 1 :]
        return later[0][1] if later else ""

    @property
    def other_side(self) -> tuple[str, str] | None:
        """Its player and its address, for a learner who has both."""
        if not self.seating.has_both_sides:
            return None
        turned = replace(self.current.place, is_dark=not self.place.is_dark)
        return self.names.of(self.seating.side.other), turned.address()

    @property
    def fits_a_file(self) -> bool:
        return files.record_of(self.seating).fits_a_file

    @property
    def analysis_address(self) -> str:
        return self.place.address("analysis")
