"""Stands between the network and Django, so that a slow connection never holds a thread.

A request goes to a lane only once all of it has arrived, and its answer leaves the lane whole.
Django's own ASGI handler would start a thread, and connect to the database, for every request.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple

from asgiref.wsgi import WsgiToAsgiInstance
from django.core.handlers.wsgi import WSGIHandler

from tutorial.pacing import MAKE_ROOM
from tutorial.web.common.limits import LONGEST_UPLOAD

from .lanes import Lanes

#: In seconds: long enough to send a match file on a poor line.
_TIME_FOR_A_BODY = 120

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    content: bytes = b""


class Front:
    """An ASGI application."""

    def __init__(self, django: WSGIHandler) -> None:
        self._django, self._lanes = django, Lanes()

    async def __call__(
        self, scope: Message, receive: Receive, send: Callable[[Message], Awaitable[None]]
    ) -> None:
        try:
            body, length = await _body(receive) if _has_a_body(scope) else (b"", 0)
            environ = _environ(scope, body, length)
        except (TimeoutError, EOFError):
            answer = Answer(408, [(b"connection", b"close")])
        except ValueError:
            answer = Answer(400, [(b"connection", b"close")])
        else:
            answer = await self._lanes.run(partial(self._answer, environ))
        start = {"status": answer.status, "headers": answer.headers}
        await send({"type": "http.response.start", **start})
        await send({"type": "http.response.body", "body": answer.content})

    def _answer(self, environ: Message, make_room: Callable[[], None]) -> Answer:
        started = []

        def start_response(status: str, headers: list[tuple[str, str]], *_: object) -> Any:
            encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
            started.append(Answer(int(status[:3]), encoded))

        with closing(self._django(environ | {MAKE_ROOM: make_room}, start_response)) as response:
            return started[0]._replace(content=b"".join(response))


def _has_a_body(scope: Message) -> bool:
    return any(name in (b"content-length", b"transfer-encoding") for name, _ in scope["headers"])


async def _body(receive: Receive) -> tuple[bytes, int]:
    """With its whole length. Of one that is too long, only the start is kept.

    Django then refuses it by its length, in the visitor's language.
    """
    kept, length = bytearray(), 0
    async with asyncio.timeout(_TIME_FOR_A_BODY):
        while (message := await receive())["type"] == "http.request":
            part = message.get("body", b"")
            length += len(part)
            if length <= LONGEST_UPLOAD:
                kept += part
            if not message.get("more_body"):
                return bytes(kept), length
    raise EOFError


def _environ(scope: Message, body: bytes, length: int) -> Message:
    """Raises ValueError for a request that no browser would send."""
    # With underscores, a header could pass for one that only our own proxy may set.
    headers = [(name, value) for name, value in scope["headers"] if b"_" not in name]
    translator = WsgiToAsgiInstance(None)  # type: ignore[no-untyped-call]
    translator.scope = scope | {"headers": headers, "query_string": b""}
    environ: Message = translator.build_environ(translator.scope, BytesIO(body))  # type: ignore[no-untyped-call]
    if int(environ.get("CONTENT_LENGTH", length)) != length:
        raise EOFError
    # A query may hold letters that nobody escaped, which the translator would refuse.
    query = scope["query_string"].decode("latin-1")
    return environ | {"CONTENT_LENGTH": str(length), "QUERY_STRING": query}
