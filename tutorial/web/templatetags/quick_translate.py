"""Django's `translate` tag, remembering its answers. A tap's page has some twenty of them."""

from django import template
from django.template.base import Parser, Token
from django.templatetags.i18n import do_translate
from django.utils.translation import get_language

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
    """Only a quoted text with no filter and no option depends on nothing but the language."""
    node, (_, text, *options) = do_translate(parser, token), token.split_contents()
    is_plain = not options and text[0] in "'\"" and not node.filter_expression.filters
    if is_plain and text[1:-1] in voice.TWINS:
        return _WithATwin(text[1:-1])
    return _Remembered(node) if is_plain else node
