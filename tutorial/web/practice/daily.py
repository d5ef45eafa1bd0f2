"""The daily puzzle: the same for everyone on the same date, by each one's own calendar."""

from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tutorial.diagram import Scene
from tutorial.engine.caching import cached_property
from tutorial.practice import serving
from tutorial.practice.puzzle import Puzzle
from tutorial.practice.themes import MIXED
from tutorial.progress.models import Solved
from tutorial.web.common import visitor
from tutorial.web.common.passing_on import for_other_devices, in_any_language

from . import presenters


class Daily:
    """One day's puzzle, as one visitor stands with it."""

    def __init__(self, request: HttpRequest, day: date) -> None:
        self._request, self.day, self.puzzle = request, day, serving.of_the_day(day)

    @cached_property
    def solved(self) -> Solved | None:
        key = self.puzzle.key
        return visitor.solved(visitor.token(self._request), [key]).get(key)

    @property
    def prompt(self) -> str:
        exercise = self.puzzle.exercise()
        return exercise.printed_prompt or exercise.prompt

    @property
    def scene(self) -> Scene:
        puzzle, home_left = self.puzzle, visitor.home_left(self._request)
        return presenters.view_of(puzzle).scene(puzzle.position, puzzle.setting.roll, home_left)

    @property
    def address(self) -> str:
        return reverse("daily", query={"day": self.day.isoformat()})

    def board_address(self, **more: str) -> str:
        fields = presenters.puzzle_fields(self.puzzle, MIXED)
        return reverse("puzzle", query=fields | {"day": self.day.isoformat()} | more)


@require_safe
@never_cache
def daily_page(request: HttpRequest) -> HttpResponse:
    """The puzzle or, once it is solved, the result. With no cookie, the address has that."""
    today, day = visitor.now(request).date(), _day_asked(request)
    daily = Daily(request, day or today)
    told = {str(each): each for each in Solved}.get(request.GET.get("solved", ""))
    solved = daily.solved or told
    if solved is None:
        # The page checks a date that was only guessed against the browser's own.
        is_guessed = day is None and not visitor.has_told_the_time(request)
        return redirect(daily.board_address(**{"guessed": "1"} if is_guessed else {}))
    context = {
        "daily": daily,
        "is_first_try": solved is Solved.FIRST_TRY,
        "is_today": daily.day >= today,
        "link": for_other_devices(request, in_any_language(daily.address)),
    }
    return render(request, "practice/daily_result.html", context)


def day_of(request: HttpRequest, puzzle: Puzzle) -> date | None:
    """The day that an address names, if this is that day's puzzle."""
    day = _day_asked(request)
    return day if day and serving.of_the_day(day) == puzzle else None


def result_address(day: date, is_first_try: bool) -> str:
    solved = Solved.FIRST_TRY if is_first_try else Solved.WITH_HELP
    return reverse("daily", query={"day": day.isoformat(), "solved": solved})


def _day_asked(request: HttpRequest) -> date | None:
    """None for a day that has not yet begun anywhere."""
    try:
        day = date.fromisoformat(request.GET.get("day", ""))
    except ValueError:
        return None
    return day if day <= timezone.now().date() + timedelta(days=1) else None
