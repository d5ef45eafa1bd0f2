"""Reads and compiles catalogs. The build hook runs this file, so it needs only Babel."""

import unicodedata
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def read_text(path: Path) -> str:
    """Without a byte-order mark, with plain line ends, and with accents joined to their letters."""
    return unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))


def read_catalog(path: Path) -> Catalog:
    return read_po(BytesIO(read_text(path).encode()), abort_invalid=True)


def base_of(path: Path) -> Path | None:
    """The catalog that a regional one, such as `pt_PT`, falls back to."""
    folder, locale = path.parents[2], path.parts[-3]
    base = folder / locale.partition("_")[0] / "LC_MESSAGES" / path.name
    return base if base != path and base.exists() else None


def compiled(path: Path) -> bytes:
    """A regional catalog is filled up from its base, or Django's own words would come first."""
    catalog = read_catalog(path)
    for message in read_catalog(base) if (base := base_of(path)) else ():
        own = catalog.get(message.id, message.context)
        if message.id and (own is None or not is_translated(own)):
            catalog.delete(message.id, message.context)
            catalog[message.id] = message
    output = BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


def is_translated(message: Message) -> bool:
    forms = [message.string] if isinstance(message.string, str) else message.string
    return bool(forms) and all(forms or ()) and not message.fuzzy
