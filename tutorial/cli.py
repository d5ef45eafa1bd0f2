"""The `tavola` command."""

import argparse
import ipaddress
import os
import socket
import sys
from collections.abc import Sequence
from functools import partial

import django
import segno
from django.conf import settings
from django.core.management import CommandError, call_command, execute_from_command_line

from tutorial import helpers, network
from tutorial.folders import StartUpError


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutorial.settings")
    try:
        if arguments and arguments[0] == "manage":
            _manage(arguments[1:])
        else:
            options = _parser().parse_args(arguments)
            _serve(options.host, options.port, options.workers)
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
    parser.add_argument(
        "--workers",
        type=_at_least_one,
        help="processes that serve (one a core, up to 8)",
    )
    return parser


def _at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _manage(arguments: Sequence[str]) -> None:
    if arguments and arguments[0] == "runserver":
        _upgrade()
    execute_from_command_line(["tavola manage", *arguments])


def _serve(host: str, port: int, workers: int | None) -> None:
    # Granian would silently share a busy port, so it is claimed here first, until all is ready.
    with _listen(host, port) as claim:
        address, port = claim.getsockname()[:2]
        _set_up_for(host, address)
        from tutorial.server import running  # It needs Django to have been set up.

        running.prepare()
    announce = partial(_announce, host, address, port)
    running.serve(address, port, workers or running.usual_workers(), announce)


def _set_up_for(host: str, address: str) -> None:
    if address not in ("127.0.0.1", "::1") or host not in (address, "localhost"):
        # On a network, visitors come by whatever name or address reaches this machine.
        os.environ.setdefault("TAVOLA_ALLOWED_HOSTS", "*")
    if address == "0.0.0.0" and (own := network.own_addresses()):
        os.environ.setdefault("TAVOLA_NETWORK_ADDRESS", own[0])
    os.environ["TAVOLA_STATIC"] = "collected"
    _upgrade()
    helpers.give_each_another_chance()


def _announce(host: str, address: str, port: int) -> None:
    is_on_every_network = ipaddress.ip_address(address).is_unspecified
    shown = "localhost" if is_on_every_network else host
    shown = f"[{shown}]" if ":" in shown else shown
    print(f"Tavola is running at http://{shown}:{port}/ (Ctrl+C stops it)")
    if is_on_every_network:
        _show_the_way_for_phones(port)
    sys.stdout.flush()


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
