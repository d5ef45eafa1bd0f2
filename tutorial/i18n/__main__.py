"""`python -m tutorial.i18n [LOCALE…]` updates and compiles every catalog, and starts new ones."""

import os
import sys
from pathlib import Path

import django
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tutorial.folders import LOCALE

from . import catalogs
from .extraction import DOMAINS


def update(path: Path, template: Catalog) -> Catalog:
    catalog = catalogs.read(path) if path.exists() else _new(path.parts[-3])
    catalog.update(template, update_creation_date=False)
    for message in catalog:
        if message.id and (source := template.get(message.id, message.context)):
            message.auto_comments = source.auto_comments
            message.flags = source.flags | (message.flags & {"fuzzy"})
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    return catalog


def _new(locale: str) -> Catalog:
    catalog = Catalog(
        locale,
        project="Tavola",
        version="",
        header_comment="# Tavola",
        fuzzy=False,
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
    )
    if catalog.num_plurals == 3 and "1000000" in catalog.plural_expr:
        # Babel gives Romance languages a form for millions, which would push the plural aside.
        catalog.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    return catalog


def main(new_locales: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutorial.settings")
    django.setup()
    locales = {path.parent.name for path in LOCALE.glob("*/LC_MESSAGES")} | set(new_locales)
    for domain, messages in DOMAINS.items():
        for locale in sorted(locales):
            path = LOCALE / locale / "LC_MESSAGES" / f"{domain}.po"
            entries = [message for message in update(path, messages()) if message.id]
            todo = sum(m.fuzzy or not m.string or "" in list(m.string) for m in entries)
            print(f"{path.relative_to(LOCALE)}: {len(entries)} messages, {todo} to translate")
    catalogs.compile_changed(LOCALE)


if __name__ == "__main__":
    main(sys.argv[1:])
