"""What a waiting player's page asks for, about once a second. No request is ever held open."""

import re
from uuid import UUID

from django.db import Error as DatabaseFault
from django.http import HttpRequest, HttpResponse
from django.urls.converters import UUIDConverter

from tutorial.progress import games
from tutorial.web.common import visitor
from tutorial.web.common.responses import Handler

_ADDRESS = re.compile(rf"/[a-z-]+/play/({UUIDConverter.regex})/turn/")


def current_turn(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """The number of actions so far. The page fetches the game again when it rises."""
    try:
        turn = games.turn_of(visitor.token(request), game_id)
    except DatabaseFault:
        return _answer("", 503)
    return _answer("", 404) if turn is None else _answer(str(turn), 200)


def _answer(text: str, status: int) -> HttpResponse:
    # Without its length, the server would close the connection after every answer.
    headers = {"Cache-Control": "no-store", "Content-Length": str(len(text))}
    return HttpResponse(text, "text/plain", status, headers=headers)


def shortcut(get_response: Handler) -> Handler:
    """Middleware that answers it at once. The rest of the way in costs more than the answer."""

    def middleware(request: HttpRequest) -> HttpResponse:
        asked = _ADDRESS.fullmatch(request.path_info)
        return current_turn(request, UUID(asked[1])) if asked else get_response(request)

    return middleware
