"""Lists what the importable `tutorial` offers to programs and links, as plain JSON values."""

import dataclasses
import inspect
import re
from enum import Enum
from importlib import import_module
from pathlib import Path

from django.core.management import get_commands, load_command_class
from django.test import Client
from django.urls import URLResolver, get_resolver

import tutorial
from tutorial.course import course

PACKAGES = ("engine", "engine.variants", "exercises", "diagram", "course")
PAGES_WITH_ANCHORS = ("rules", "glossary", "history", "practice")


def python_names():
    """Every public name by its dotted path, with the parameters of those that are called."""
    found = {}
    for name in (*PACKAGES, "engine.errors"):
        module = import_module(f"tutorial.{name}")
        own = [key for key, value in vars(module).items() if _is_defined_in(value, module)]
        for key in getattr(module, "__all__", own):
            found |= _described(f"{module.__name__}.{key}", getattr(module, key))
    return found


def _is_defined_in(value, module):
    return getattr(value, "__module__", None) == module.__name__


def _described(path, value):
    if not inspect.isclass(value):
        return {path: _parameters(value) if inspect.isroutine(value) else None}
    if not value.__module__.startswith("tutorial."):
        return {path: None}
    is_enum = issubclass(value, Enum)
    found = {path: None if is_enum else _parameters(value)}
    ours = [each for each in value.__mro__ if each.__module__.startswith("tutorial.")]
    names = {name for each in ours for name in vars(each)}
    if dataclasses.is_dataclass(value):
        names |= {field.name for field in dataclasses.fields(value)}
    for name in (name for name in names if not name.startswith("_")):
        member = getattr(value, name, None)
        is_method = inspect.isfunction(member) or inspect.ismethod(member)
        found[f"{path}.{name}"] = _parameters(member) if is_method else None
    for member in value if is_enum else ():
        found[f"{path}.{member.name}"] = None
        if isinstance(member.value, str | int):
            found[f"{path}({member.value!r})"] = None
    return found


def _parameters(function):
    """As Python writes them: `name`, `name=` if it is optional, and `*` before the keywords."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # An exception that keeps the built-in constructor.
        return None
    written = []
    for each in parameters:
        if each.kind is each.KEYWORD_ONLY and "*" not in written:
            written.append("*")
        written.append(each.name if each.default is each.empty else f"{each.name}=")
    return " ".join(written)


def routes(patterns=None, prefix="/"):
    found = []
    for each in patterns or get_resolver().url_patterns:
        if isinstance(each, URLResolver):
            found += routes(each.url_patterns, prefix + str(each.pattern))
        else:
            found.append(f"{prefix}{each.pattern} {each.name or ''}".strip())
    return found


def anchors():
    """The ids that a link can point at, as `/en/rules/#must-play`."""
    pages = [f"/en/{page}/" for page in PAGES_WITH_ANCHORS]
    pages += [f"/en/learn/{slug}/" for slug in course().lessons]
    return [
        f"{page}#{anchor}"
        for page in pages
        for anchor in re.findall(r'<(?!nav|main|input)\w+ [^>]*?\bid="(.*?)"', _text(page))
    ]


def _text(page):
    return Client().get(page, headers={"host": "localhost"}).text


def settings():
    """The variables that are read, the flags of `tavola`, and its commands with their options."""
    folder = Path(tutorial.__file__).parent
    source = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.py"))
    read = re.findall(r'(?:_variable\("|_is_on\("|environ\.get\("TAVOLA_)([A-Z_]+)', source)
    found = [f"TAVOLA_{name}" for name in read]
    found += [f"tavola {flag}" for flag in re.findall(r'add_argument\(\s*"(--[\w-]+)"', source)]
    for name, app in get_commands().items():
        if app.startswith("tutorial."):
            usage = load_command_class(app, name).create_parser("tavola", name).format_usage()
            found += [f"tavola manage {name} {flag}" for flag in re.findall(r"--[\w-]+", usage)]
    return found


def addresses():
    """All that a link or an operator's script can name."""
    lessons = course()
    found = {
        "routes": routes(),
        "lessons": lessons.lessons,
        "exercises": lessons.screens,
        "choices": [
            f"{key}?answer={choice.id}"
            for key, screen in lessons.screens.items()
            for choice in getattr(screen.exercise, "choices", ())
        ],
        "anchors": anchors(),
        "settings": settings(),
    }
    return {kind: sorted(set(names)) for kind, names in found.items()}
