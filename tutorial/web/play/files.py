"""Match files: downloading a game as one, and reading one in."""

import secrets

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tutorial.engine import MatchRecord, NotationError, Problem, RecordError, Side
from tutorial.engine.formats.mat.sheet import LONGEST
from tutorial.pacing import BusyError, TooCostlyError
from tutorial.play import saving
from tutorial.play.table import Opponent, Table
from tutorial.progress import imports
from tutorial.progress.models import Seat
from tutorial.web.common import limits, visitor
from tutorial.web.common.responses import HtmxRequest, too_busy
from tutorial.wording.unreadable import unreadable

from .forms import clean_name
from .seating import Seating, for_its_players


def record_of(seating: Seating) -> MatchRecord:
    names = seating.names
    return MatchRecord(seating.table.records, (names.of(Side.MINE), names.of(Side.THEIRS)))


@require_safe
@never_cache
@for_its_players
def download(request: HtmxRequest, seating: Seating) -> HttpResponse:
    limits.spend(request, limits.Allowance.MATCH_FILES)
    record = record_of(seating)
    if not record.fits_a_file:
        raise Http404
    name = f"tavola-{seating.stored.created:%Y-%m-%d-%H%M}.mat"
    # As plain text, a phone would add ".txt" to its name.
    response = HttpResponse(record.to_mat(), "application/octet-stream")
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def import_page(request: HttpRequest) -> HttpResponse:
    pasted, upload = request.POST.get("text", ""), request.FILES.get("file")
    if request.method != "POST":
        return _form(request)
    text = upload.read().decode("utf-8-sig", errors="replace") if upload else pasted
    if not text.strip():
        empty = (
            gettext("That file is empty.")
            if upload
            else gettext("Choose a file, or paste its text.")
        )
        return _form(request, empty)
    limits.spend(request, limits.Allowance.IMPORTS, 1 + min(len(text), LONGEST) // 1000)
    try:
        record, damaged_line = MatchRecord.parse(text), None
    except RecordError as error:
        if not error.record.games:
            return _form(request, _why_not(error))
        record, damaged_line = error.record, error.line
    except NotationError as error:
        return _form(request, _why_not(error))
    except TooCostlyError:
        return _form(request, _too_long())
    except BusyError:
        return _form(request, too_busy(), 503)
    left, right = (clean_name(name)[: Seat.NAME_LENGTH] for name in record.names)
    table = Table(
        record.games[-1].end,
        Opponent.IMPORTED,
        records=record.games,
        names=(left, right),
        damaged_line=damaged_line,
    )
    limits.spend(request, limits.Allowance.NEW_GAMES)
    claim = request.POST.get("claim", "")
    saved, token = imports.store(visitor.token(request), saving.dump(table), claim)
    response = redirect("game-review", saved.id)
    visitor.remember(request, response, visitor.LEARNER_COOKIE, token)
    return response


def _form(request: HttpRequest, error: str = "", status: int = 400) -> HttpResponse:
    context = {
        "error": error,
        "claim": secrets.token_urlsafe(),
        "text": request.POST.get("text", ""),
        "longest": LONGEST,
        "kilobytes": LONGEST // 1000,
        "too_long": _too_long(),
    }
    return render(request, "play/import.html", context, status=status if error else 200)


def _too_long() -> str:
    pattern = gettext("That is too long. A match file can have %(size)s kB at most.")
    return pattern % {"size": LONGEST // 1000}


def _why_not(error: NotationError) -> str:
    if isinstance(error, RecordError):
        pattern = gettext("Line %(line)s cannot be read, or does not fit the game: “%(text)s”.")
        return pattern % {"line": error.line, "text": error.fragment}
    known = {
        Problem.TOO_LONG: _too_long(),
        Problem.NO_GAMES: gettext("This match file holds no game."),
        Problem.ANOTHER_FORMAT: gettext(
            "This is in another format: %(text)s. Open the match in a backgammon program, and "
            "export it as a .mat file."
        ),
        Problem.ONE_POSITION: gettext(
            "This is one position, not a match. Paste it into the referee instead."
        ),
        Problem.NOT_A_RECORD: gettext(
            "This does not look like a .mat file. That is plain text, saved as UTF-8, with a line "
            "such as “5 point match” near the top."
        ),
    }.get(error.problem)
    return known % {"text": error.fragment} if known else unreadable(error)
