from pathlib import Path
from typing import Any

from django.core.checks import Tags
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from tutorial.progress.backups import restore


class Command(BaseCommand):
    help = "Replace all that is stored with a backup, and bring that up to date."
    # Django's other checks may open the database, which has to be examined first.
    requires_system_checks = [Tags.compatibility]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--yes", action="store_true", help="confirm that you mean it")

    def handle(self, *_: Any, file: Path, yes: bool, **options: Any) -> None:
        if not yes:
            raise CommandError("This replaces all stored progress. Add --yes to go ahead.")
        kept = restore(file)
        call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write(f"Restored from {file}.")
        if kept:
            self.stdout.write(f"The database that it replaced is kept as {kept}.")
