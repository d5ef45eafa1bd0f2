"""The referee: set any position up, try a play, and share the answer."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from tutorial.engine import VARIANTS, Position, Roll, Setting, Turn
from tutorial.engine.formats.setting_fields import ParameterError
from tutorial.engine.setting import Detail
from tutorial.exercises import Attempt
from tutorial.exercises.grading import Mode, grade
from tutorial.exercises.turns import Dispute
from tutorial.web.common import legal_plays, visitor
from tutorial.web.common.board_links import BoardLink
from tutorial.web.common.responses import HtmxRequest, respond
from tutorial.web.exercise.panel import Panel, read_state, render_panel
from tutorial.wording import phrases, variant_words, words
from tutorial.wording.unreadable import unreadable

from . import sharing
from .editor import Editor
from .pasting import pasted_link
from .rulings import rulings
from .stakes import StakesForm


@require_http_methods(["GET", "HEAD", "POST"])
def referee_page(request: HtmxRequest) -> HttpResponse:
    query = {"home": "left" if visitor.home_left(request) else ""} | request.GET.dict()
    error = None
    try:
        if query.get("paste", "").strip():
            return redirect(_address_after_pasting(pasted_link(query["paste"], query)))
        link = BoardLink.read(query)
    except ParameterError as bad:
        link, error = _salvaged(query), bad
    form = StakesForm(link.setting, query)
    if form.is_valid():
        kept = {name: query[name] for name in ("edit", "before") if name in query}
        return redirect(replace(link, setting=form.setting).address("referee", **kept) + "#stakes")
    context: dict[str, Any] = {"error": error and unreadable(error), "stakes_form": form}
    if link.turn and request.htmx and "number" in query:
        bare = replace(link, steps="", play=None)
        return render(request, "referee/_plays.html", _plays(request, bare, link.turn))
    if not request.htmx:
        context |= _fresh_starts(request, link, error)
        noted = (each for each in Detail if each in query.get("unkept", "").split())
        context["unkept"] = sharing.details(link.setting.unkept.union(noted))
    if link.turn and not error and "edit" not in query:
        return _judge(request, replace(link, steps="", play=None), link.turn, context)
    editor = Editor(request, link)
    context |= _changes(editor.link) | {"editor": editor, "card": editor.link}
    context |= {"sharing": sharing.offers(request, editor.link)}
    templates = "referee/edit.html", "referee/_edit_fragment.html"
    response = respond(request, *templates, context, editor.address)
    response.status_code = 400 if error else 200
    return response


def _judge(
    request: HtmxRequest, bare: BoardLink, turn: Turn, context: dict[str, Any]
) -> HttpResponse:
    """`bare` is the board with no play on it."""
    prompt = gettext("Try a play on the board, or type it. Then press Done for the verdict.")
    dispute = Dispute(turn, prompt)
    graded = grade(dispute, read_state(request, dispute), Mode.REFEREE)
    tried = graded.state.submission
    shared = bare if graded.attempt.error else replace(bare, steps=tried.steps, play=tried.answer)
    panel = Panel(request, "referee", graded, bare.view, bare.setting_fields, given_link=shared)
    context |= {"bare": bare, "sharing": sharing.offers(request, shared)}
    context["judged_play"] = _judged_play(graded.attempt)
    if not request.htmx:
        context |= _changes(bare) | _plays(request, bare, turn)
    return render_panel(panel, "referee/page.html", "referee/_fragment.html", context)


def _plays(request: HttpRequest, bare: BoardLink, turn: Turn) -> dict[str, Any]:
    listing = legal_plays.listing(
        request, turn, bare.scene, bare.setting.stakes, one_at_a_time=True
    )
    context: dict[str, Any] = {
        "bare": bare,
        "listing": listing,
        "has_expert": legal_plays.has_expert(turn),
    }
    if (page := listing.page) and (count := page.paginator.count):
        # After the last comes the first again.
        context |= {"earlier": (page.number - 2) % count + 1, "later": page.number % count + 1}
    return context


def _judged_play(attempt: Attempt) -> str:
    """A verdict may be shared and read by itself, so it names its play."""
    if attempt.feedback is None or not attempt.feedback.is_verdict:
        return ""
    moves = words.moves(attempt.judged)
    return phrases.JUDGED % {"moves": moves} if moves else str(phrases.PASS_JUDGED)


def _address_after_pasting(link: BoardLink) -> str:
    """The id itself is left behind, so the address says what could not be kept of it."""
    unkept = " ".join(sorted(link.setting.unkept))
    return link.address("referee", **({"unkept": unkept} if unkept else {}))


def _salvaged(query: dict[str, str]) -> BoardLink:
    """As much of an address as can be read, so that one bad parameter loses nothing else."""
    try:
        return BoardLink.read(query)
    except ParameterError as error:
        return _salvaged({name: value for name, value in query.items() if name != error.name})


def _changes(bare: BoardLink) -> dict[str, Any]:
    """The same checkers with other dice, or with the other side to move."""
    setting = bare.setting
    is_same_side = setting.position.rules.same_direction
    return {
        "bare": bare,
        "rolls": [
            (
                roll,
                replace(bare, setting=replace(setting, roll=roll, offer=None)).address("referee"),
            )
            for roll in Roll.all()
        ],
        "rulings": rulings(setting),
        "before_the_roll": _without_dice(bare) if setting.roll and setting.stakes.has_cube else "",
        "other_side": BoardLink(setting.flipped()),
        # From across the table, home boards that face each other are on the other hand.
        "other_home": "left" if bool(bare.home_left) == is_same_side else "right",
    }


def _without_dice(bare: BoardLink) -> str:
    return replace(bare, setting=replace(bare.setting, roll=None)).address("referee")


def _fresh_starts(
    request: HttpRequest, link: BoardLink, error: ParameterError | None
) -> dict[str, Any]:
    is_unread = error and (error.name == "position" or "paste" in request.GET)
    return {
        "pasted": request.GET.get("paste", request.GET.get("position", "")) if is_unread else "",
        "set_ups": [
            (
                variant_words.title(name),
                BoardLink(Setting(Position.start(name)), link.home_left).address("referee"),
            )
            for name in VARIANTS
        ],
    }
