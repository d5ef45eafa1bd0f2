"""How much a request may hold, and how often the costly ones may come. docs/privacy.md lists it."""

import ipaddress
import time
from enum import Enum

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from tutorial.engine.formats.pasted import MAX_LENGTH

from .responses import Handler, refusal

#: Room for a pasted analysis, many of whose characters take three once escaped.
LONGEST_ADDRESS = LONGEST_BODY = 4 * MAX_LENGTH
#: For the page that reads match files: room for the longest, even if every character is escaped.
LONGEST_UPLOAD = 1_000_000
_WINDOW = 60


class Allowance(Enum):
    """What one address may use in a minute: 40 learners, each far busier than anyone is."""

    PICTURES = "pictures", 40 * 30
    COACH = "coach", 40 * 45
    NEW_GAMES = "new games", 40 * 6
    LINKS = "links", 40 * 6
    SUGGESTIONS = "suggestions", 30
    PAGES_TO_CORRECT = "pages to correct", 40 * 3
    ANALYSES = "analyses", 40 * 3
    REVIEWS = "reviews", 40 * 60
    MATCH_FILES = "match files", 40 * 6
    #: Counted in kilobytes.
    IMPORTS = "imports", 40 * 50

    def __init__(self, _label: str, a_minute: int) -> None:
        self.a_minute = a_minute


class TooOftenError(Exception):
    def __init__(self, wait: int) -> None:
        self.wait = wait


def spend(request: HttpRequest, allowance: Allowance, cost: int = 1) -> None:
    """Raises TooOftenError, which the middleware turns into a 429."""
    window, elapsed = divmod(int(time.time()), _WINDOW)
    key = f"{allowance.name}:{window}:{_client(request)}"
    cache.add(key, 0, 2 * _WINDOW)
    if cache.incr(key, cost) > allowance.a_minute:
        raise TooOftenError(_WINDOW - elapsed)


def _client(request: HttpRequest) -> str:
    """Only the last forwarded address was written by our own proxy."""
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.BEHIND_HTTPS_PROXY else ""
    try:
        text = forwarded.rpartition(",")[2].strip() or request.META.get("REMOTE_ADDR", "")
        address = ipaddress.ip_address(text)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    # One household or school has a whole /64.
    return str(address.ipv4_mapped or address.packed[:8].hex())


def size_limits(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        length, query = (
            request.META.get("CONTENT_LENGTH") or "",
            request.META.get("QUERY_STRING", ""),
        )
        longest = LONGEST_UPLOAD if request.path.endswith("/import/") else LONGEST_BODY
        has_too_many = query.count("&") >= (settings.DATA_UPLOAD_MAX_NUMBER_FIELDS or 0)
        if has_too_many or len(request.path) + len(query) > LONGEST_ADDRESS:
            status = 414
        elif length.isdecimal() and (len(length) > 9 or int(length) > longest):
            status = 413
        else:
            return get_response(request)
        message = gettext("That is too long for this site to read. Go back and shorten it.")
        return refusal(request, status, "too-long", message)

    return middleware
