"""Starts Granian with its workers, and leaves the database in order when it stops."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from django.db import connections
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from tutorial import cores
from tutorial.progress.health import checkpoint

from . import worker
from .lanes import LANES

#: Each takes about 100 MB, and on SQLite they all share one writer.
_MOST_WORKERS_BY_DEFAULT = 8
#: In seconds. After a signal to stop, requests have this long to finish.
_TIME_TO_FINISH = 20
#: In milliseconds. A learner who thinks for this long still needs no new connection.
_LONGEST_IDLE = 120_000
#: Open files for each worker: what it asks for, which is macOS's most, and what it keeps from
#: visitors' connections, for the database, the helpers and static files.
_FILES_WANTED, _FILES_KEPT = 10_240, 3 * LANES + 30
#: With room for fewer connections than this, idle browsers could hold them all.
_ROOM_FOR_IDLE_CONNECTIONS = 800


def usual_workers() -> int:
    """One for each core that this process may use."""
    return min(len(cores.USABLE) or os.cpu_count() or 1, _MOST_WORKERS_BY_DEFAULT)


def prepare() -> None:
    """What can be done once for all the workers."""
    if multiprocessing.get_start_method() == "fork":
        worker.load_the_site()  # The workers then share one copy.
    connections.close_all()  # A worker must not inherit one.


def serve(address: str, port: int, workers: int, when_ready: Callable[[], None]) -> None:
    """Returns after Ctrl+C or SIGTERM, once the requests under way have been answered."""
    room = max(_raise_the_limit_on_files() - _FILES_KEPT, 8)
    server = Granian(
        f"{worker.__name__}:application",
        address,
        port,
        interface=Interfaces.ASGINL,
        workers=workers,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(
            keep_alive=room >= _ROOM_FOR_IDLE_CONNECTIONS, header_read_timeout=_LONGEST_IDLE
        ),
        websockets=False,
        backpressure=room,
        respawn_failed_workers=True,
        workers_kill_timeout=_TIME_TO_FINISH,
        log_level=LogLevels.error,
        # With no handlers of its own, it writes to the site's log.
        log_dictconfig={"handlers": {}, "loggers": {}},
    )
    if sys.platform != "win32":
        # Granian would take the closing of its terminal as a request to restart the workers.
        server.on_startup(partial(signal.signal, signal.SIGHUP, signal.getsignal(signal.SIGHUP)))
    server.on_shutdown(checkpoint)
    server.on_shutdown(connections.close_all)
    threading.Thread(target=_await, args=[address, port, when_ready], daemon=True).start()
    # With fewer workers than cores, the system does better to choose among the idle ones.
    has_own_core = workers == len(cores.USABLE)
    server.serve(target_loader=partial(worker.application, has_own_core), wrap_loader=False)


def _raise_the_limit_on_files() -> int:
    """Returns the new limit. Workers inherit it."""
    if sys.platform == "win32":
        return _FILES_WANTED
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _FILES_WANTED if hard == resource.RLIM_INFINITY else min(_FILES_WANTED, hard)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def _await(address: str, port: int, when_ready: Callable[[], None]) -> None:
    """Granian has no hook for the moment at which a worker begins to listen."""
    own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    while True:
        time.sleep(0.05)
        with suppress(OSError):
            socket.create_connection((own, port), timeout=1).close()
            return when_ready()
