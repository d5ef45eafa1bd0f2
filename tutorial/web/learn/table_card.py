"""The card to keep beside a real board."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from tutorial.diagram import Numbers, Scene
from tutorial.engine import Position, Side
from tutorial.web.common.alongside import Alongside


@require_safe
def play_tonight(request: HttpRequest) -> HttpResponse:
    scene = Scene(Position.start(), numbers=Numbers.NONE, rails=False, route=Side.MINE)
    alongside = Alongside(request)
    context = {
        "home_right": scene,
        "home_left": replace(scene, home_left=True),
        "alongside": alongside,
        "items": alongside.paired(_rules),
    }
    return render(request, "learn/play_tonight.html", context)


def _rules() -> list[str]:
    """As markup. A real board has no numbers, so they name none."""
    return [
        gettext(
            "<strong>Set up</strong> as in the picture, or its mirror image. Your light checkers "
            "follow the arrow. Its last six points are home."
        ),
        gettext(
            "<strong>Start:</strong> throw one die each, again if tied. Whoever throws higher "
            "plays both numbers."
        ),
        gettext(
            "<strong>Move</strong> with each number: two checkers, or one twice. Never stop on "
            "two or more opposing ones. Play both numbers if you can. If you have to choose one, "
            "play the larger."
        ),
        gettext("<strong>Doubles:</strong> play the number four times."),
        gettext(
            "<strong>Hit</strong> a lone opposing checker by landing on it: it goes to the bar."
        ),
        gettext(
            "<strong>Enter</strong> from the bar before any other move, counting from the start "
            "of the arrow. If you can’t, you pass."
        ),
        gettext(
            "<strong>Bear off</strong> once all your checkers are home: a 4 takes one off the "
            "fourth point from the end. If it’s empty, move one from farther back. Nothing "
            "farther back? Take off your farthest. The first to take off all 15 wins."
        ),
        gettext(
            "<strong>The dice</strong> must lie flat in the half on your right, or you throw both "
            "again. Picking them up ends your turn. You don’t need the die with 64 on it."
        ),
    ]
