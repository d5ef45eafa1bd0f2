"""Tags that remember what they rendered, since most of a tap's answer is the same every time."""

import re
from collections.abc import Hashable
from functools import cache, lru_cache

from django import template
from django.template.base import Parser, TextNode, Token
from django.template.loader import render_to_string
from django.templatetags.i18n import do_translate
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from tutorial import folders
from tutorial.wording import voice

register = template.Library()


class _Remembered(template.Node):
    child_nodelists = ()

    def __init__(self, node: template.Node) -> None:
        self._node = node
        self._by_language: dict[str | None, str] = {}

    def render(self, context: template.Context) -> str:
        language = get_language()
        if language not in self._by_language:
            self._by_language[language] = self._node.render(context)
        return self._by_language[language]


class _WithATwin(template.Node):
    """For a text that says "you", which two friends at one screen are told in other words."""

    child_nodelists = ()

    def __init__(self, message: str) -> None:
        self._message = message

    def render(self, context: template.Context) -> str:
        return voice.gettext(self._message)


@register.tag
def translate(parser: Parser, token: Token) -> template.Node:
    """Django's own tag. A quoted text with no filter and no option is looked up only once."""
    node, (_, text, *options) = do_translate(parser, token), token.split_contents()
    is_plain = not options and text[0] in "'\"" and not node.filter_expression.filters
    if is_plain and text[1:-1] in voice.TWINS:
        return _WithATwin(text[1:-1])
    return _Remembered(node) if is_plain else node


@register.simple_tag
def partial(name: str, **values: Hashable) -> SafeString:
    """As `include … only`, for a template that is given the same few values again and again."""
    return _rendered(name, get_language(), **values)


@lru_cache(maxsize=4096)
def _rendered(name: str, language: str, **values: Hashable) -> SafeString:
    return render_to_string(name, values)


@register.tag
def icon(parser: Parser, token: Token) -> template.Node:
    """`{% icon "name" "classes" %}`, which is plain text by the time the template is rendered."""
    quoted = token.split_contents()[1:]
    if not all(each[0] == each[-1] == '"' for each in quoted):
        raise template.TemplateSyntaxError("For a name in a variable, use `icon_named`.")
    return TextNode(icon_named(*(each[1:-1] for each in quoted)))


@register.simple_tag
@lru_cache(maxsize=128)
def icon_named(name: str, classes: str = "") -> SafeString:
    """A symbol of static/icons.svg. It is decoration, so its meaning must stand beside it."""
    # Written out, because a phone is slower to paint a verdict whose icons it has to look up.
    markup = '<svg class="{}" viewBox="0 0 24 24" aria-hidden="true">{}</svg>'
    classes += " onwards" if name in ("arrow", "back", "right") else ""
    return format_html(markup, " ".join(["icon", *classes.split()]), _icon_shapes()[name])


@cache
def _icon_shapes() -> dict[str, SafeString]:
    sheet = (folders.SITE / "static" / "icons.svg").read_text("utf-8")
    symbols = re.findall(r'<symbol id="(.+?)".*?>(.*?)</symbol>', sheet)
    return {name: SafeString(shapes) for name, shapes in symbols}
