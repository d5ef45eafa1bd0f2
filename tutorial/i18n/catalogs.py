"""Finds and compiles the catalogs. Settings import this, so it must not need Django."""

import locale
from collections.abc import Iterable
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tutorial.folders import write_atomically

from .files import base_of, compiled, read_catalog


def languages(folder: Path) -> list[tuple[str, str]]:
    """Each language's code and its own name for itself: English, and all that have a catalog."""
    written_in = {"en": "en"}
    for path in folder.glob("*/LC_MESSAGES/django.mo"):
        # The header may be more exact than the folder: `pt` is written in `pt_BR`.
        with path.open("rb") as file:
            header = GNUTranslations(file).info()
        written_in[path.parts[-3]] = header.get("language") or path.parts[-3]
    return [
        (name.lower().replace("_", "-"), _capitalised(Locale.parse(exact).display_name or name))
        for name, exact in sorted(written_in.items())
    ]


def keep_regions_apart(codes: Iterable[str]) -> None:
    """Python's gettext takes `pt` to mean `pt_PT` wherever that folder exists. This stops it."""
    for code in codes:
        if "-" in code:
            locale.locale_alias.pop(code.partition("-")[0], None)


def right_to_left(codes: Iterable[str]) -> list[str]:
    """As Django's `LANGUAGES_BIDI` wants them: without a region."""
    bases = {code.partition("-")[0] for code in codes}
    return sorted(base for base in bases if Locale.parse(base).text_direction == "rtl")


def read(path: Path) -> Catalog:
    return read_catalog(path)


def write(path: Path, catalog: Catalog) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)


def compile_changed(folder: Path) -> None:
    for source in folder.glob("*/LC_MESSAGES/*.po"):
        target = source.with_suffix(".mo")
        changed = max(each.stat().st_mtime for each in (source, base_of(source)) if each)
        if not target.exists() or target.stat().st_mtime < changed:
            write_atomically(target, compiled(source), mode=0o644)


def _capitalised(name: str) -> str:
    return name[0].upper() + name[1:]
