from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog, Message
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import to_locale

from tutorial.i18n import catalogs, checks
from tutorial.i18n.entries import forms_of, marked_up
from tutorial.i18n.files import base_of, is_translated
from tutorial.progress.models import Suggestion


class Command(BaseCommand):
    help = "Put a reader's suggestion into its PO file, if it passes the checks of a translation."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("number", type=int, help="as `suggestions` lists it")
        parser.add_argument("--text", help="the whole entry, markup included, to use in its place")
        parser.add_argument(
            "--catalogs", type=Path, help="a checkout's locale/ folder, for an installed site"
        )

    def handle(self, *_: Any, number: int, text: str | None, **options: Any) -> None:
        suggestion = Suggestion.objects.filter(pk=number).first()
        if suggestion is None:
            raise CommandError(f"There is no suggestion {number}.")
        if suggestion.language == settings.LANGUAGE_CODE:
            raise CommandError(
                "English has no PO file. Change the sentence where it is written, run "
                f"`make messages`, and then `suggestions --discard {number}`."
            )
        folder = options["catalogs"] or Path(settings.LOCALE_PATHS[0])
        path = folder / to_locale(suggestion.language) / "LC_MESSAGES" / f"{suggestion.domain}.po"
        if not path.exists():
            raise CommandError(f"There is no {path}. Name a checkout's locale/ with --catalogs.")
        catalog = catalogs.read(path)
        new = _reword(_message(catalog, path, suggestion), suggestion, text)
        catalogs.write(path, catalog)
        catalogs.compile_changed(folder)
        suggestion.delete()
        self.stdout.write(f"{path} now has: {new}\nRun `make test`, and restart the site.")


def _message(catalog: Catalog, path: Path, suggestion: Suggestion) -> Message:
    """A regional catalog is given its own copy of an entry that it took from its base."""
    key = suggestion.english, suggestion.context or None
    message, base = catalog.get(*key), base_of(path)
    if base and (message is None or not is_translated(message)):
        catalog.delete(*key)
        if message := catalogs.read(base).get(*key):
            catalog[message.id] = message
    if message is None:
        raise CommandError("That entry is no longer in the catalog.")
    return message


def _reword(message: Message, suggestion: Suggestion, text: str | None) -> str:
    forms, english = list(forms_of(message.string)), forms_of(message.id)
    if text is None and forms[suggestion.form] != suggestion.current:
        raise CommandError(
            f"The entry has changed since, to: {forms[suggestion.form]}\n"
            "Give the wording with --text."
        )
    new = text or marked_up(suggestion.proposed, suggestion.current)
    is_singular = message.pluralizable and suggestion.form == 0
    source = english[0] if suggestion.form == 0 else english[-1]
    if faults := checks.faults(source, new, suggestion.language, is_singular):
        raise CommandError(
            f"Not applied, because {'; '.join(faults)}.\nEnglish:   {source}\nSuggested: {new}\n"
            "Mend it, and give it with --text."
        )
    forms[suggestion.form] = new
    message.string = tuple(forms) if message.pluralizable else new
    return new
