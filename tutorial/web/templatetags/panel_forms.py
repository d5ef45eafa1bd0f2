"""The attributes of an exercise's forms: their id, and where they go with and without a script."""

from html import escape

from django import template
from django.template import Context
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def only_asks(context: Context, name: str) -> SafeString:
    """For a form that stores nothing."""
    path = escape(context["panel"].path)
    return _form(context, name, f'action="{path}" hx-get="{path}"')


@register.simple_tag(takes_context=True)
def answers(context: Context, name: str) -> SafeString:
    """For a form whose answer is stored."""
    action = escape(context["panel"].action)
    return _form(context, name, f'method="post" action="{action}" hx-post="{action}"')


@register.simple_tag(takes_context=True)
def asks_for_help(context: Context, name: str) -> SafeString:
    """A script reports the help afterwards. With none, it has to be asked for in a POST."""
    action, path = escape(context["panel"].action), escape(context["panel"].path)
    return _form(context, name, f'method="post" action="{action}" hx-get="{path}"')


def _form(context: Context, name: str, sending: str) -> SafeString:
    return SafeString(f'id="{context["panel"].prefix}{escape(name)}-form" {sending}')
