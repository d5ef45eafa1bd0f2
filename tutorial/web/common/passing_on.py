"""Addresses in the forms in which people pass them on."""

from django.utils.html import format_html
from django.utils.translation import gettext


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
