"""Addresses in the forms in which people pass them on."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import validate_host
from django.utils.html import format_html
from django.utils.translation import gettext

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def opens_only_here(address: str) -> bool:
    return urlsplit(address).hostname in _THIS_MACHINE


def for_other_devices(request: HttpRequest, path: str) -> str:
    """A whole address. A teacher may be reading at `localhost`, which no phone can open."""
    address, host = request.build_absolute_uri(path), settings.NETWORK_ADDRESS
    if not (host and opens_only_here(address) and validate_host(host, settings.ALLOWED_HOSTS)):
        return address
    parts = urlsplit(address)
    return parts._replace(netloc=f"{host}:{parts.port}" if parts.port else host).geturl()


def in_any_language(address: str) -> str:
    """Without its prefix, an address opens in the language of whoever follows it."""
    return "/" + address.split("/", 2)[2]


def frame_around(address: str) -> str:
    """The markup that puts an embed on someone's own site."""
    return format_html(
        '<iframe src="{}" title="{}" width="360" height="560" loading="lazy"></iframe>',
        address,
        gettext("Backgammon puzzle"),
    )
