"""Tags that every template can use."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import lru_cache
from html import escape
from typing import NamedTuple
from urllib.parse import urlencode

import segno
from babel.dates import format_date, format_skeleton
from babel.numbers import format_decimal, format_percent
from django import template
from django.conf import settings
from django.http import HttpRequest
from django.template import Context
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from tutorial.course import Figure
from tutorial.diagram import shared_definitions
from tutorial.engine import Play, Position, Roll, effort, ways
from tutorial.engine.dice import FACES
from tutorial.web.common import boards, visitor
from tutorial.web.common.board_links import BoardLink
from tutorial.wording import words

#: In the engine's steps.
_EFFORT_OF_NOTATION = 5

register = template.Library()
register.filter("picture", boards.picture)
register.filter("in_words", boards.describe)


@register.filter
def notation(play: Play) -> str:
    effort.spend(_EFFORT_OF_NOTATION)  # A list of legal plays can hold thousands.
    return words.in_own_notation(str(play))


class Language(NamedTuple):
    code: str
    name: str
    is_current: bool
    #: Remembers the choice, then goes on to this page in that language.
    switch: str
    #: This page's lasting address in that language.
    canonical: str

    @property
    def without_region(self) -> str:
        return self.name.partition(" (")[0]


@register.simple_tag
def language_attributes(code: str) -> SafeString:
    """For text in another language than the page's."""
    is_backwards = code.partition("-")[0] in settings.LANGUAGES_BIDI
    return format_html('lang="{}" dir="{}"', code, "rtl" if is_backwards else "ltr")


@register.simple_tag(takes_context=True)
def suggestion_address(context: Context, page: str = "") -> str:
    """For a correction to `page`, or else to this page. A private link's token is left out."""
    request = context.get("request")
    if request and not _is_a_private_link(request):
        page = page or context.get("address") or request.get_full_path()
    address = _reversed(get_language(), "suggest")
    return f"{address}?{urlencode({'next': page})}" if page else address


def _is_a_private_link(request: HttpRequest) -> bool:
    return request.resolver_match is not None and request.resolver_match.url_name == "join"


@register.simple_tag(takes_context=True)
def site_languages(context: Context) -> list[Language]:
    request = context.get("request")
    address = context.get("address") or (request.get_full_path() if request else "/")
    prefix = f"/{get_language()}/"
    rest = address.removeprefix(prefix) if address.startswith(prefix) else ""
    origin = f"{request.scheme}://{request.get_host()}" if request else ""
    return [
        Language(
            code,
            name,
            is_current=code == get_language(),
            switch=reverse("set-language", args=[code], query={"next": f"/{code}/{rest}"}),
            canonical=f"{origin}/{code}/{rest.partition('?')[0]}",
        )
        for code, name in settings.LANGUAGES
    ]


#: The tab that each page lies under, where that is not More.
_TABS = {
    "learn": ("home", "course", "lesson", "play-tonight", "placement"),
    "practise": ("practice", "round", "review", "daily"),
    "play": ("play", "game", "resign", "remove-game", "import"),
    "rules": ("rules", "summary", "questions", "glossary", "search"),
}


@register.simple_tag(takes_context=True)
def current_tab(context: Context) -> str:
    request = context.get("request")
    if request is None or request.resolver_match is None:
        return ""
    page = request.resolver_match.url_name
    return next((tab for tab, pages in _TABS.items() if page in pages), "more")


@register.simple_tag(takes_context=True)
def figure_board(context: Context, figure: Figure) -> SafeString:
    home_left = visitor.home_left(context["request"])
    return boards.picture(figure.view.scene(figure.position, figure.roll, home_left))


@register.simple_tag
def board_parts() -> SafeString:
    return mark_safe(shared_definitions())  # It holds no words.


@register.simple_tag
@lru_cache(maxsize=128)
def emblem(name: str) -> SafeString:
    """A picture of static/pictures/."""
    markup = '<img class="emblem" src="{}" alt="" width="64" height="64" loading="lazy">'
    return format_html(markup, static(f"pictures/{name}.svg"))


@register.simple_tag
def hidden_inputs(fields: Mapping[str, str], **more: str) -> SafeString:
    pairs = {**fields, **more}.items()
    inputs = [f'<input type="hidden" name="{name}" value="{escape(text)}">' for name, text in pairs]
    return mark_safe("".join(inputs))  # The names are our own.


# Every tap would otherwise reverse these again.
_reversed = lru_cache(maxsize=512)(lambda language, name, *args: reverse(name, args=args))


@register.simple_tag
def rule_address(rule: str) -> str:
    return f"{_reversed(get_language(), 'rules')}#{rule}"


@register.simple_tag
def article_address(lesson: str) -> str:
    return _reversed(get_language(), "lesson", lesson)


@register.simple_tag
def home_side_address(is_left: bool) -> str:
    """The address that moves the home board to the other side."""
    return _reversed("", "set-home-side", "right" if is_left else "left")


@register.simple_tag
def link_address(link: BoardLink, name: str, **more: str) -> str:
    return link.address(name, **more)


@register.simple_tag(takes_context=True)
def card_address(context: Context) -> str:
    """The picture in a preview of this page: its own position, or else the set-up."""
    link = context.get("card") or BoardLink.of(Position.start(), None)
    panel = context.get("panel")
    trays = {"trays": "0"} if panel and not panel.view.trays else {}
    address: str = context["request"].build_absolute_uri(
        link.address("diagram-png", card="1", **trays)
    )
    return address


@register.simple_tag(takes_context=True)
def lasting_address(context: Context) -> str:
    """What a preview of this page leads to. A private link's token is kept out of the markup."""
    request = context["request"]
    here = context.get("address") or request.get_full_path()
    path = reverse("home") if _is_a_private_link(request) else here
    return f"{request.scheme}://{request.get_host()}{path}"


@register.inclusion_tag("common/_rolls.html")
def rolls_table(lit: frozenset[Roll]) -> dict[str, object]:
    rows = [(first, [Roll(first, second) in lit for second in FACES]) for first in FACES]
    return {"faces": FACES, "rows": rows, "count": ways(lit)}


@register.simple_tag
def qr_code(address: str, label: str) -> SafeString:
    return format_html(
        '<span class="qr" role="img" aria-label="{}">{}</span>', label, _qr_svg(address)
    )


# Choosing a code's mask is slow, and a question and its answer show the same code.
@lru_cache(maxsize=32)
def _qr_svg(address: str) -> SafeString:
    return mark_safe(segno.make(address, error="l").svg_inline(omitsize=True, light="#fff"))


# The progress page has a few of these in each row, and most are the same.
@lru_cache(maxsize=1024)
def _formatted(formatter: Callable[..., str], *values: object, locale: str) -> str:
    return formatter(*values, locale=locale)


@register.filter
def day(moment: date) -> str:
    return _formatted(format_date, moment, "long", locale=words.locale())


@register.filter
def short_day(moment: date) -> str:
    """`29 Dec`."""
    return format_skeleton("MMMd", moment, locale=words.locale())


@register.filter
def weekday(moment: date) -> str:
    """`Tue`."""
    return format_date(moment, "ccc", locale=words.locale()).rstrip(".")


@register.filter
def percent(share: float) -> str:
    return _formatted(format_percent, share, locale=words.locale())


@register.filter
def number(value: float) -> str:
    return _formatted(format_decimal, value, locale=words.locale())
