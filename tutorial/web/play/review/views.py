"""A game's review, and trying one of its turns again. Neither stores anything."""

from dataclasses import replace

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.exercises.grading import Mode, grade
from tutorial.web.common import limits, visitor
from tutorial.web.common.responses import HtmxRequest, respond
from tutorial.web.exercise.panel import Panel, read_state, render_panel
from tutorial.web.play import drawing, prompts
from tutorial.web.play.seating import Seating, for_its_players
from tutorial.wording import voice, words

from .presenters import ReviewPresenter
from .retry import Retry


@require_safe
@never_cache
@for_its_players
def review_page(request: HtmxRequest, seating: Seating) -> HttpResponse:
    if seating.is_awaiting_a_guest:
        return redirect("game", seating.stored.id)
    limits.spend(request, limits.Allowance.REVIEWS)
    shown = ReviewPresenter(request, seating)
    context = {"shown": shown, "is_whole": "whole" in request.GET}
    address = shown.place.address()
    page, fragment = "play/review/page.html", "play/review/_fragment.html"
    with voice.naming(shown.seating.named_players):
        return respond(request, page, fragment, context, address)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@for_its_players
def try_again(request: HtmxRequest, seating: Seating) -> HttpResponse:
    limits.spend(request, limits.Allowance.REVIEWS)
    shown = ReviewPresenter(request, seating)
    current = shown.current.moment
    if not current.is_a_turn:
        return redirect(shown.place.address())
    game, mover = current.before, current.before.actor
    view = drawing.view_of(game.stakes, mover, shown.names, visitor.wants_dots(request))
    prompt = prompts.dice_and_task(game, shown.names.told(mover))
    if not shown.names.are_used and mover is not shown.seating.side:
        view = replace(view, names=("", ""))
        prompt = words.sentences(gettext("Take your opponent’s place."), prompt)
    task = Retry(shown.review.as_played(current.at) or current, prompt)
    place = shown.current.place
    context = {"review_address": place.address(), "turn_number": current.turn_number}
    with voice.naming(view.names):
        graded = grade(task, read_state(request, task), Mode.REFEREE)
        panel = Panel(request, f"review:{current.at}", graded, view, place.fields)
        return render_panel(panel, "play/review/retry.html", "play/review/_retry.html", context)
