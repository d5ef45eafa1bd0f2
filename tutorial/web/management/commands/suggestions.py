from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from tutorial.i18n.entries import marked_up
from tutorial.progress.models import Suggestion


class Command(BaseCommand):
    help = "List the corrections that readers have suggested, or discard some."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--language", help="only those for this language, such as pt")
        parser.add_argument("--discard", type=int, nargs="+", default=[], metavar="NUMBER")

    def handle(self, *_: Any, language: str | None, discard: list[int], **options: Any) -> None:
        if discard:
            self._discard(discard)
            return
        waiting = Suggestion.objects.order_by("pk")
        waiting = (
            waiting.filter(language=language.lower().replace("_", "-")) if language else waiting
        )
        for each in waiting:
            self.stdout.write(
                f"{each.pk}. {each.language}, {each.domain}, {each.created:%Y-%m-%d}\n"
                f"   English:   {each.english}{' (in the plural)' if each.form else ''}\n"
                f"   Now:       {each.current}\n"
                f"   Suggested: {marked_up(each.proposed, each.current)}\n\n"
            )
        self.stdout.write(f"Suggestions waiting: {len(waiting)}.")

    def _discard(self, numbers: list[int]) -> None:
        chosen = Suggestion.objects.filter(pk__in=numbers)
        if unknown := set(numbers) - set(chosen.values_list("pk", flat=True)):
            raise CommandError(f"There is no suggestion {min(unknown)}. Nothing was discarded.")
        self.stdout.write(f"Discarded: {chosen.delete()[0]}.")
