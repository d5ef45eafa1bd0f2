"""The `tavola` command."""

import argparse
import ipaddress
import os
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress

import django
import segno
from django.conf import settings
from django.core.management import CommandError, call_command, execute_from_command_line
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from tutorial import network
from tutorial.folders import StartUpError


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutorial.settings")
    try:
        if arguments and arguments[0] == "manage":
            _manage(arguments[1:])
        else:
            options = _parser().parse_args(arguments)
            _serve(options.host, options.port)
    except (StartUpError, CommandError) as error:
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
        _upgrade()
    execute_from_command_line(["tavola manage", *arguments])


def _serve(host: str, port: int) -> None:
    listener = _listen(host, port)
    address, port = listener.getsockname()[:2]
    if address not in ("127.0.0.1", "::1") or host not in (address, "localhost"):
        # On a network, visitors come by whatever name or address reaches this machine.
        os.environ.setdefault("TAVOLA_ALLOWED_HOSTS", "*")
    if address == "0.0.0.0" and (own := network.own_addresses()):
        os.environ.setdefault("TAVOLA_NETWORK_ADDRESS", own[0])
    os.environ["TAVOLA_STATIC"] = "collected"
    _upgrade()
    server = create_server(
        get_wsgi_application(),
        sockets=[listener],
        connection_limit=1000,
        asyncore_use_poll=True,
        # Room for a photograph sent by mistake, so that the site can refuse it in their language.
        max_request_body_size=10_000_000,
        # Django decides whether to believe them, as it does under any other server.
        clear_untrusted_proxy_headers=not settings.BEHIND_HTTPS_PROXY,
    )
    is_on_every_network = ipaddress.ip_address(address).is_unspecified
    shown = "localhost" if is_on_every_network else host
    shown = f"[{shown}]" if ":" in shown else shown
    print(f"Tavola is running at http://{shown}:{port}/ (Ctrl+C stops it)")
    if is_on_every_network:
        _show_the_way_for_phones(port)
    sys.stdout.flush()
    with suppress(KeyboardInterrupt):
        server.run()


def _show_the_way_for_phones(port: int) -> None:
    if not settings.NETWORK_ADDRESS:
        print("On a phone, put this machine's network address in place of localhost.")
        return
    address = f"http://{settings.NETWORK_ADDRESS}:{port}/"
    print(f"On a phone on the same network, open {address}")
    if sys.stdout.isatty():
        segno.make(address, error="l", micro=False).terminal(compact=True)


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


def _upgrade() -> None:
    django.setup()
    call_command("upgrade", verbosity=0)
