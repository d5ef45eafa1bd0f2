"""For a room of learners: the teachers' page, the projector and worksheets. None records."""

from dataclasses import replace
from random import Random

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from tutorial.course import course
from tutorial.diagram import Scene
from tutorial.practice import serving
from tutorial.practice.addresses import from_fields, listed
from tutorial.practice.bank import LEVELS
from tutorial.practice.puzzle import Puzzle
from tutorial.practice.rounds import Kind, Round, read_set
from tutorial.practice.themes import MIXED, theme_of, themes
from tutorial.web.common import visitor
from tutorial.web.common.board_links import BoardLink
from tutorial.web.common.passing_on import for_other_devices, in_any_language
from tutorial.web.practice import presenters
from tutorial.web.practice.results import TITLES

from . import slides
from .slides import Slide

WORKSHEET_SIZE = 6


@require_safe
def tools(request: HttpRequest) -> HttpResponse:
    context = {"lessons": course().lessons.values(), "themes": themes().values(), "levels": LEVELS}
    return render(request, "teaching/tools.html", context)


@require_safe
@cache_control(private=True, no_cache=True)
@presenters.explains_broken_links
def projector(request: HttpRequest) -> HttpResponse:
    title, deck, way_out = _deck(request)
    # An exercise is two stops: its question, and then its answer.
    stops = [
        (number, is_revealed)
        for number, slide in enumerate(deck, 1)
        for is_revealed in ((False, True) if slide.exercise else (False,))
    ]
    here = _stop(request, deck, stops)
    number, is_revealed = stops[here]
    slide = deck[number - 1]
    scene, text = slide.shown(is_revealed, visitor.home_left(request))
    context = {
        "title": title,
        "slide": slide,
        "number": number,
        "total": len(deck),
        "way_out": way_out,
        "back": _address(request, *stops[here - 1]) if here else "",
        "next": _address(request, *stops[here + 1]) if here + 1 < len(stops) else "",
        "qr": for_other_devices(request, in_any_language(slide.address)),
        "scene": scene,
        "question": slide.shown(False, False)[1] if is_revealed else text,
        "answer": text if is_revealed else "",
    }
    return render(request, "teaching/projector.html", context)


def _deck(request: HttpRequest) -> tuple[str, list[Slide], str]:
    query = request.GET
    if "lesson" in query:
        if (lesson := course().lessons.get(query["lesson"])) is None:
            raise Http404
        address = reverse("lesson", args=[lesson.slug])
        return lesson.title, slides.of_lesson(lesson, address), address
    if query.keys() & {"puzzles", "ask", "shown", "goal"}:
        chosen = (
            read_set(request.GET["puzzles"]) if "puzzles" in query else (from_fields(query.dict()),)
        )
        deck = [slides.of_puzzle(puzzle) for puzzle in chosen]
        return _title(request, gettext("Practice")), deck, _origin(request, chosen)
    link = BoardLink.read(query.dict())
    return gettext("Referee"), [slides.of_link(link)], link.address("referee")


def _kind(request: HttpRequest) -> Kind | None:
    return next((kind for kind in (Kind.SET, Kind.TEST) if request.GET.get("kind") == kind), None)


def _title(request: HttpRequest, otherwise: str) -> str:
    kind = _kind(request)
    return str(TITLES[kind]) if kind else otherwise


def _choice(request: HttpRequest) -> dict[str, str]:
    """What a deck was made as: a set or a test, or else a theme and a level."""
    return {name: request.GET[name] for name in ("kind", "theme", "level") if request.GET.get(name)}


def _origin(request: HttpRequest, chosen: tuple[Puzzle, ...]) -> str:
    """Where closing the projector leads: to these very puzzles, on the page that they came from."""
    if request.GET.get("from") == "worksheet":
        return reverse("worksheet", query={"puzzles": listed(chosen)} | _choice(request))
    if len(chosen) == 1 and not _kind(request):
        return presenters.puzzle_address(chosen[0], request.GET.get("theme") or theme_of(chosen[0]))
    return reverse("round", query=Round(_kind(request) or Kind.SET, chosen).fields | {"share": "1"})


def _stop(request: HttpRequest, deck: list[Slide], stops: list[tuple[int, bool]]) -> int:
    query = request.GET
    named = {slide.name: str(n) for n, slide in enumerate(deck, 1) if slide.name}
    wanted = query.get("slide") or named.get(query.get("exercise", ""), "1"), "reveal" in query
    return next((i for i, (n, shown) in enumerate(stops) if (str(n), shown) == wanted), 0)


def _address(request: HttpRequest, number: int, is_revealed: bool) -> str:
    moves = ("slide", "reveal", "exercise")
    fields = {name: value for name, value in request.GET.dict().items() if name not in moves}
    reveal = {"reveal": "1"} if is_revealed else {}
    return reverse("projector", query=fields | {"slide": str(number)} | reveal)


@require_safe
@never_cache
@presenters.explains_broken_links
def worksheet(request: HttpRequest) -> HttpResponse:
    """A fresh one moves to an address that holds its puzzles, so that it prints the same again."""
    theme, level = themes().get(request.GET.get("theme", MIXED)), presenters.level_of(request)
    if theme is None:
        raise Http404
    choice = {"theme": theme.slug} | ({"level": str(level)} if level else {})
    if "puzzles" not in request.GET:
        fresh = serving.a_set(theme.slug, level, Random())[:WORKSHEET_SIZE]
        return redirect(reverse("worksheet", query={"puzzles": listed(fresh)} | choice))
    chosen, kind = read_set(request.GET["puzzles"]), _kind(request)
    deck = [slides.of_puzzle(puzzle) for puzzle in chosen]
    context = {
        "title": _title(request, theme.title),
        "level": level,
        "questions": [_on_paper(slide, is_revealed=False) for slide in deck],
        "answers": [_on_paper(slide, is_revealed=True) for slide in deck],
        "another": "" if kind else reverse("worksheet", query=choice),
        "the_set": reverse("round", query=Round(kind or Kind.SET, chosen).fields | {"share": "1"}),
        "projector": presenters.projector_address(chosen, {"from": "worksheet"} | _choice(request)),
    }
    return render(request, "teaching/worksheet.html", context)


def _on_paper(slide: Slide, is_revealed: bool) -> tuple[Slide, Scene, str]:
    scene, text = slide.shown(is_revealed, home_left=False)
    return slide, replace(scene, motion=None), text
