"""A server that hangs keeps its connections open, so only the client can tell that it has gone."""

import threading
import time
from typing import Any

import psycopg
from django.db.backends.postgresql import base

from tutorial import pacing

#: In seconds: how long a request waits for one statement, and how long the server is then left
#: alone, so that the requests that follow need not wait at all.
_PATIENCE, _REST = 2, 5


class _Outage:
    """While it lasts, one request in every `_REST` seconds tries the server again."""

    def __init__(self) -> None:
        self._next_try: float | None = None
        self._lock = threading.Lock()

    def suspect(self) -> None:
        """One statement may just be slow, so a new connection is tried at once."""
        self._next_try = self._next_try or time.monotonic()

    def begin(self) -> None:
        self._next_try = time.monotonic() + _REST

    def end(self) -> None:
        self._next_try = None

    def may_try(self) -> bool:
        with self._lock:
            if self._next_try is not None:
                if time.monotonic() < self._next_try:
                    return False
                self.begin()
            return True


_outage = _Outage()


class _Connection(psycopg.Connection[Any]):
    def wait(self, gen: Any, *arguments: Any, **options: Any) -> Any:
        """Every exchange with the server passes here. Commands such as `upgrade` have no limit."""
        if not pacing.is_in_a_request():
            return super().wait(gen, *arguments, **options)
        try:
            return super().wait(gen, timeout=_PATIENCE)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                _outage.suspect()
                self.close()
            raise


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not _outage.may_try():
            raise psycopg.OperationalError("the server did not answer a moment ago")
        try:
            connection = super().get_new_connection(conn_params)
        except psycopg.errors.ConnectionTimeout:
            _outage.begin()
            raise
        _outage.end()
        connection.__class__ = _Connection
        return connection
