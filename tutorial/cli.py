"""The `tavola` command."""

import argparse
import ipaddress
import os
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress

import django
from django.core.management import call_command, execute_from_command_line
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError
from waitress.server import create_server

from tutorial.folders import StartUpError

# django-htmx ships builds that the site does not load; skipping them saves a second at start-up.
_UNUSED_STATIC = ["htmax*", "htmx-4*", "ext", "htmx-2.js"]


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutorial.settings")
    try:
        if arguments and arguments[0] == "manage":
            _manage(arguments[1:])
        else:
            options = _parser().parse_args(arguments)
            _serve(options.host, options.port)
    except StartUpError as error:
        sys.exit(f"tavola: {error}")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tavola",
        description="Serve the Tavola backgammon course.",
        epilog="`tavola manage COMMAND` runs one of Django's commands.",
    )
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (%(default)s)")
    parser.add_argument("--port", default=8000, type=int, help="0 picks a free one (%(default)s)")
    return parser


def _manage(arguments: Sequence[str]) -> None:
    if arguments and arguments[0] == "runserver":
        _migrate()
    execute_from_command_line(["tavola manage", *arguments])


def _serve(host: str, port: int) -> None:
    listener = _listen(host, port)
    address, port = listener.getsockname()[:2]
    if address not in ("127.0.0.1", "::1") or host not in (address, "localhost"):
        # On a network, visitors come by whatever name or address reaches this machine.
        os.environ.setdefault("TAVOLA_ALLOWED_HOSTS", "*")
    os.environ["TAVOLA_STATIC"] = "collected"
    _migrate()
    try:
        call_command("collectstatic", interactive=False, verbosity=0, ignore=_UNUSED_STATIC)
    except OSError as error:
        raise StartUpError(f"Cannot write to {error.filename} ({error.strerror}).") from error
    server = create_server(
        get_wsgi_application(),
        sockets=[listener],
        connection_limit=1000,
        asyncore_use_poll=True,
        max_request_body_size=1_000_000,
    )
    shown = "localhost" if ipaddress.ip_address(address).is_unspecified else host
    shown = f"[{shown}]" if ":" in shown else shown
    print(f"Tavola is running at http://{shown}:{port}/ (Ctrl+C stops it)", flush=True)
    with suppress(KeyboardInterrupt):
        server.run()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OverflowError as error:
        raise StartUpError(f"There is no port {port}. Choose one from 0 to 65535.") from error
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (while")[0]
        raise StartUpError(
            f"Cannot listen on {host}, port {port} ({reason}). Try another --port or --host."
        ) from error


def _migrate() -> None:
    django.setup()
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise StartUpError(f"Cannot prepare the database ({error}).") from error
