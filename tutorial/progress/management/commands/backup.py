from pathlib import Path
from typing import Any

from django.core.checks import Tags
from django.core.management.base import BaseCommand, CommandParser

from tutorial.progress.backups import back_up


class Command(BaseCommand):
    help = "Copy the database to a new file. The site may go on running."
    # Django's other checks may open the database, which has to be examined first.
    requires_system_checks = [Tags.compatibility]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *_: Any, file: Path, **options: Any) -> None:
        back_up(file)
        self.stdout.write(f"Backed up to {file}.")
