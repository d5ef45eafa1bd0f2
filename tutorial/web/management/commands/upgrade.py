import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.checks import Tags
from django.core.files import locks
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connection

# django-htmx ships builds that the site does not load; skipping them saves a second at start-up.
_UNUSED_STATIC = ["htmax*", "htmx-4*", "ext", "htmx-2.js"]


class Command(BaseCommand):
    help = "Bring the database and the collected static files up to this version."
    # Django's other checks may open the database, which has to be examined first.
    requires_system_checks = [Tags.compatibility]

    def handle(self, *_: Any, verbosity: int, **options: Any) -> None:
        try:
            # Another start may be doing the same just now. The lock goes when its file is closed.
            with (settings.DATA_DIR / "upgrade.lock").open("w") as lock:
                locks.lock(lock, locks.LOCK_EX)
                _refuse_another_program_s_file()
                call_command("migrate", interactive=False, verbosity=0)
                if settings.STATIC_ROOT:
                    _collect_static_files()
        except (DatabaseError, sqlite3.Error) as error:
            reason = str(error).partition("\n")[0]
            raise CommandError(f"Cannot prepare the database ({reason}).") from error
        except OSError as error:
            raise CommandError(f"Cannot write to {error.filename} ({error.strerror}).") from error
        if verbosity:
            self.stdout.write("Up to date.")


def _refuse_another_program_s_file() -> None:
    """It is looked at without Django, whose first connection would already change it."""
    path = Path(connection.settings_dict["NAME"])
    if connection.vendor != "sqlite" or not path.is_file():
        return
    with closing(sqlite3.connect(path)) as database:
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    # A first start that was cut short leaves only Django's own table.
    if "progress_learner" not in tables and tables - {"django_migrations", "sqlite_sequence"}:
        raise CommandError(f"{path} is another program's database. Name a file of Tavola's own.")


def _collect_static_files() -> None:
    manifest = Path(settings.STATIC_ROOT or "", "staticfiles.json")
    try:
        json.loads(manifest.read_bytes())["paths"]
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        manifest.unlink(missing_ok=True)  # It is made again from the files themselves.
    call_command("collectstatic", interactive=False, verbosity=0, ignore=_UNUSED_STATIC)
