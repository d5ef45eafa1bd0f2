"""`python -m tutorial.i18n [CODE…]` updates and compiles every catalog, and starts new ones."""

import os
import sys
from pathlib import Path

import django
from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from django.utils.translation import to_locale

from tutorial.folders import LOCALE

from . import catalogs
from .extraction import DOMAINS
from .files import base_of, is_translated


def update(path: Path, template: Catalog) -> Catalog:
    catalog = catalogs.read(path) if path.exists() else _new(path)
    held = {(message.context, message.id) for message in catalog}
    catalog.update(template, no_fuzzy_matching=is_regional(path), update_creation_date=False)
    for message in [each for each in catalog if each.id]:
        if is_regional(path) and (message.context, message.id) not in held:
            catalog.delete(message.id, message.context)
        elif source := template.get(message.id, message.context):
            message.auto_comments = source.auto_comments
            message.flags = source.flags | (message.flags & {"fuzzy"})
    catalogs.write(path, catalog)
    return catalog


def is_regional(path: Path) -> bool:
    """Whether it holds only what differs from another catalog, or from the English."""
    return base_of(path) is not None or path.parts[-3].startswith("en_")


def _new(path: Path) -> Catalog:
    catalog = Catalog(
        path.parts[-3],
        project="Tavola",
        version="",
        header_comment="# Tavola",
        fuzzy=False,
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
    )
    if base := base_of(path):
        catalog.mime_headers = [("Plural-Forms", catalogs.read(base).plural_forms)]
    elif catalog.num_plurals == 3 and "1000000" in catalog.plural_expr:
        # Babel gives Romance languages a form for millions, which would push the plural aside.
        is_zero_singular = Locale.parse(path.parts[-3]).plural_form(0) == "one"
        rule = "n > 1" if is_zero_singular else "n != 1"
        catalog.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({rule});")]
    return catalog


def folder_name(code: str) -> str:
    """`pt-PT`, `pt_pt` and `PT-pt` all give `pt_PT`."""
    name = to_locale(code.strip().replace("_", "-"))
    try:
        Locale.parse(name)
    except (ValueError, UnknownLocaleError):
        sys.exit(f"“{code}” is not a language code. Give one such as es or pt-PT.")
    if name == "en":
        sys.exit("English is the source, and needs no catalog.")
    return name


def main(new_codes: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutorial.settings")
    django.setup()
    locales = {path.parent.name for path in LOCALE.glob("*/LC_MESSAGES")}
    locales |= set(map(folder_name, new_codes))
    for domain, messages in DOMAINS.items():
        for locale in sorted(locales):
            path = LOCALE / locale / "LC_MESSAGES" / f"{domain}.po"
            entries = [message for message in update(path, messages()) if message.id]
            todo = sum(not is_translated(message) for message in entries)
            print(f"{path.relative_to(LOCALE)}: {len(entries)} messages, {todo} to translate")
    catalogs.compile_changed(LOCALE)


if __name__ == "__main__":
    main(sys.argv[1:])
