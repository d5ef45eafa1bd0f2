"""The referee: set any position up, try a play, and share the answer."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from tutorial.engine import VARIANTS, Position, Roll, Setting, Turn, written
from tutorial.engine.formats.setting_fields import ParameterError
from tutorial.engine.setting import Detail
from tutorial.web.common import legal_plays, visitor
from tutorial.web.common.board_links import Case, Fields
from tutorial.web.exercise.panel import Sitting, respond
from tutorial.wording import phrases, variant_words, words
from tutorial.wording.unreadable import unclear

from . import sharing
from .editor import Arranging
from .pasting import pasted_case


class RefereeSitting(Sitting):
    template = "referee/_trial.html"
    offers_help = records = False

    @property
    def is_over(self) -> bool:
        """After any verdict, another play can be tried."""
        return False

    @property
    def right_heading(self) -> str:
        return gettext("Legal.")

    def __init__(self, request: HttpRequest, case: Case, turn: Turn) -> None:
        super().__init__(request, case.exercise(turn), case.view, "", case.table)
        self.table = replace(case, steps="", play=None)

    @property
    def case(self) -> Case:
        """The case as it now stands, for the links that share it."""
        if self.attempt.error:
            return self.table
        return replace(self.table, steps=self.state.get("steps", ""), play=self.attempt.answer)

    @property
    def judged_play(self) -> str:
        """A verdict may be shared and read by itself, so it names its play."""
        feedback, legs = self.attempt.feedback, self.attempt.judged
        if feedback is None or not feedback.is_verdict:
            return ""
        return phrases.JUDGED % {"moves": words.moves(legs)} if legs else str(phrases.PASS_JUDGED)

    @property
    def answer_fields(self) -> Fields:
        """Done is about the move that was turned back too."""
        is_disputed = self.attempt.bounced and not self.attempt.is_judged
        disputed = {"steps": written(self.attempt.judged)} if is_disputed else {}
        return super().answer_fields | disputed

    @property
    def _undoes_a_mistake(self) -> bool:
        return self.attempt.bounced is not None


@require_http_methods(["GET", "HEAD", "POST"])
def referee_page(request: HttpRequest) -> HttpResponse:
    query = {"home": "left" * visitor.home_left(request)} | request.GET.dict()
    error = None
    try:
        if query.get("paste", "").strip():
            return redirect(_address_after_pasting(pasted_case(query["paste"], query)))
        case = Case.read(query)
    except ParameterError as bad:
        case, error = _salvaged(query), bad
    context: dict[str, Any] = {"error": error and unclear(error.error).text}
    if not getattr(request, "htmx", False):
        context |= _fresh_starts(request, case, error)
        noted = (each for each in Detail if each in query.get("unkept", "").split())
        context["unkept"] = sharing.details(case.setting.unkept.union(noted))
    if error or "edit" in query or (turn := case.turn) is None:
        editor = Arranging(request, case)
        context |= _changes(editor.case) | {"editor": editor, "card": editor.case}
        context |= {"sharing": sharing.offers(request, editor.case)}
        templates = "referee/edit.html", "referee/_edit_fragment.html"
        return respond(request, *templates, context, editor.address, 400 if error else 200)
    sitting = RefereeSitting(request, case, turn)
    context |= {"table": sitting.table, "sharing": sharing.offers(request, sitting.case)}
    if not sitting.is_fragment:
        context |= _changes(sitting.table)
        context["listing"] = legal_plays.listing(request, turn, case.scene, case.setting.stakes)
        context["has_expert"] = legal_plays.has_expert(turn)
    return sitting.respond("referee/page.html", "referee/_fragment.html", context)


def _address_after_pasting(case: Case) -> str:
    """The id itself is left behind, so the address says what could not be kept of it."""
    unkept = " ".join(sorted(case.setting.unkept))
    return case.address("referee", **({"unkept": unkept} if unkept else {}))


def _salvaged(query: dict[str, str]) -> Case:
    """As much of an address as can be read, so that one bad parameter loses nothing else."""
    try:
        return Case.read(query)
    except ParameterError as error:
        return _salvaged({name: value for name, value in query.items() if name != error.name})


def _changes(table: Case) -> dict[str, Any]:
    """The same checkers with other dice, or with the other side to move."""
    setting = table.setting
    is_same_side = setting.position.rules.same_direction
    return {
        "table": table,
        "rolls": [
            (
                roll,
                replace(table, setting=replace(setting, roll=roll, offer=None)).address("referee"),
            )
            for roll in Roll.all()
        ],
        "other_side": Case(setting.flipped()),
        # From across the table, home boards that face each other are on the other hand.
        "other_home": "left" if bool(table.home_left) == is_same_side else "right",
    }


def _fresh_starts(request: HttpRequest, case: Case, error: ParameterError | None) -> dict[str, Any]:
    is_unread = error and (error.name == "position" or "paste" in request.GET)
    return {
        "pasted": request.GET.get("paste", request.GET.get("position", "")) if is_unread else "",
        "set_ups": [
            (
                variant_words.title(name),
                Case(Setting(Position.start(name)), case.home_left).address("referee"),
            )
            for name in VARIANTS
        ],
    }
