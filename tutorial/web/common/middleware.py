"""What holds for every request: its security policy, origin, compression and refusals."""

import logging
from functools import wraps
from urllib.parse import urlsplit

import brotli
from django.core.exceptions import PermissionDenied
from django.db import Error as DatabaseFault
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext
from django.views.decorators.clickjacking import xframe_options_exempt
from isal import igzip

from tutorial import pacing

from .limits import TooOftenError
from .responses import Handler, refusal, too_busy

logger = logging.getLogger(__name__)

_SECONDS_UNTIL_LESS_BUSY = 5
_FRAMED_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
POLICY = f"{_FRAMED_POLICY}; frame-ancestors 'none'"


def may_be_framed(view: Handler) -> Handler:
    """For a view that records nothing, so that a page around it has nothing to steal."""

    @wraps(view)
    def framed(request: HttpRequest) -> HttpResponse:
        response = view(request)
        response["Content-Security-Policy"] = _FRAMED_POLICY
        return response

    return xframe_options_exempt(framed)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


def pace(get_response: Handler) -> Handler:
    def may_wait() -> bool:
        """Not inside a transaction, whose locks the quick requests may need."""
        return not connection.in_atomic_block

    def middleware(request: HttpRequest) -> HttpResponse:
        with pacing.paced(request.META.get(pacing.MAKE_ROOM, lambda: None), may_wait):
            return get_response(request)

    return middleware


def same_origin_writes(get_response: Handler) -> Handler:
    """Refuses writes sent by other sites. Unlike a CSRF token, this needs no cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method not in ("GET", "HEAD", "OPTIONS") and not _is_same_origin(request):
            raise PermissionDenied("cross-origin write")
        return get_response(request)

    return middleware


def _is_same_origin(request: HttpRequest) -> bool:
    site, origin = request.headers.get("Sec-Fetch-Site"), request.headers.get("Origin")
    if site is not None:
        return site in ("same-origin", "none")
    # Over plain HTTP a browser sends only Origin. A client that sends neither is no browser,
    # and so cannot be tricked into using someone's cookie.
    try:
        return origin is None or urlsplit(origin).netloc == request.get_host()
    except ValueError:
        return False


class Compression(GZipMiddleware):
    """Django's gzip, but for two cases in which another choice pays."""

    #: Only public text is this long, so Django's padding against BREACH is not missed.
    LONG_PAGE = 100_000

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        accepted = request.META.get("HTTP_ACCEPT_ENCODING", "")
        if not isinstance(response, HttpResponse) or response.status_code != 200:
            return super().process_response(request, response)
        if "HTTP_HX_REQUEST" in request.META and "gzip" in accepted:
            # Packing a tap's answer lightly costs half a kilobyte, and takes far less time.
            return _packed(response, "gzip", igzip.compress(response.content, compresslevel=1))
        is_page = response["Content-Type"].startswith("text/html")
        if is_page and len(response.content) > self.LONG_PAGE and "br" in accepted:
            # A lesson's boards repeat from too far apart for gzip to notice.
            return _packed(response, "br", brotli.compress(response.content, quality=6))
        return super().process_response(request, response)


def _packed(response: HttpResponse, encoding: str, content: bytes) -> HttpResponse:
    response.content = content
    response["Content-Encoding"], response["Content-Length"] = encoding, len(content)
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


class Refusals(MiddlewareMixin):
    """Lessons and puzzles never get here for want of a database: they do without it."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, TooOftenError):
            message = gettext("Too many requests have come from your network. Wait a minute.")
            response = refusal(request, 429, "too-often", message)
            response["Retry-After"] = error.wait
            return response
        if isinstance(error, pacing.BusyError):
            response = refusal(request, 503, "busy", too_busy())
            response["Retry-After"] = _SECONDS_UNTIL_LESS_BUSY
            return response
        if isinstance(error, pacing.TooCostlyError):
            message = gettext(
                "These positions have too many possible plays to work out in one go. "
                "Use fewer positions, or simpler ones."
            )
            return refusal(request, 400, "too-costly", message)
        if isinstance(error, DatabaseFault):
            logger.error("The database is unavailable: %s", error)
            message = gettext(
                "Progress and games cannot be reached just now. Lessons and puzzles still work."
            )
            return refusal(request, 503, "no-database", message)
        return None
