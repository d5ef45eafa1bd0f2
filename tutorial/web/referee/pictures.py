"""Any position as a picture file."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from tutorial.diagram import Scene, to_card, to_gif, to_png, to_svg_file
from tutorial.engine import Play
from tutorial.engine.formats.setting_fields import ParameterError
from tutorial.exercises import Attempt
from tutorial.helpers import Helper
from tutorial.web.common import limits
from tutorial.web.common.board_links import BoardLink
from tutorial.web.common.responses import refusal
from tutorial.wording.unreadable import unreadable

NARROWEST, USUAL_WIDTH = 100, 720
WIDEST = {"svg": 2400, "png": 2400, "gif": 800}
_TYPES = {"svg": "image/svg+xml", "png": "image/png", "gif": "image/gif"}
_A_WEEK = 7 * 24 * 60 * 60
#: A picture takes up to a second to paint, and a large one tens of megabytes.
PAINTER = Helper("painter", longest_job=20, patience=15, seats=24)


@require_safe
def picture(request: HttpRequest, kind: str) -> HttpResponse:
    """It depends on its address alone, so anyone may cache it."""
    text = request.GET.get("width") or str(USUAL_WIDTH)
    width = int(text) if text.isdecimal() and len(text) < 6 else 0
    if not NARROWEST <= width <= WIDEST[kind]:
        message = gettext("The width must be from %(least)s to %(most)s pixels.")
        return refusal(request, 400, "width", message % {"least": NARROWEST, "most": WIDEST[kind]})
    try:
        link = BoardLink.read(request.GET.dict())
        attempt = link.attempt()
    except ParameterError as bad:
        return refusal(request, 400, bad.name, f"{bad.name}: {unreadable(bad)}")
    limits.spend(request, limits.Allowance.PICTURES, _cost(kind, width))
    scene = replace(link.pictured(attempt), trays=request.GET.get("trays") != "0")
    if kind == "svg":
        content = to_svg_file(scene, width)
    elif kind == "gif":
        content = _animation(scene, attempt, width)
    elif request.GET.get("card", "") not in ("", "0"):
        content = PAINTER.call(to_card, scene)
    else:
        content = PAINTER.call(to_png, scene, width)
    response = HttpResponse(content, _TYPES[kind])
    patch_cache_control(response, public=True, max_age=_A_WEEK)
    return response


def _cost(kind: str, width: int) -> int:
    """Roughly in proportion to the work, in usual pictures."""
    return {"svg": 1, "png": max(width * width // USUAL_WIDTH**2, 1), "gif": 5}[kind]


def _animation(scene: Scene, attempt: Attempt | None, width: int) -> bytes:
    """An illegal play runs as far as it can, and ends on its fault."""
    if attempt is None or attempt.turn is None:
        return PAINTER.call(to_gif, scene, Play((), scene.position), scene, width)
    turn = attempt.turn
    end = replace(scene, position=turn.position, dice_left=turn.dice, arrows=())
    start = replace(scene, position=turn.start, dice_left=None, marks={}, trail=None, evidence=None)
    return PAINTER.call(to_gif, start, turn.play, end, width)
