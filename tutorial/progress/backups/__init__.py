"""Copies the whole database to a file and back, with the database's own tools.

A damaged file is refused on either side, and a restore keeps the database that it replaces.
"""

from pathlib import Path
from types import ModuleType

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from . import postgres, sqlite


def back_up(path: Path) -> None:
    """A consistent copy, also while the site is running."""
    try:
        path.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise CommandError(f"Cannot make {path} ({error.strerror}).") from error
    try:
        _tools().back_up(path)
    except CommandError:
        path.unlink()
        raise


def restore(path: Path) -> Path | None:
    """Replaces all that is stored, or fails and changes nothing.

    Returns where the replaced database is kept, if there was one.
    """
    if not path.is_file():
        raise CommandError(f"There is no file {path}.")
    kept = settings.DATA_DIR / f"replaced-{timezone.now():%Y-%m-%d-%H%M%S-%f}.backup"
    try:
        _tools().restore(path, kept)
    except OSError as error:
        raise CommandError(f"Cannot write to {error.filename} ({error.strerror}).") from error
    return kept if kept.exists() else None


def _tools() -> ModuleType:
    return sqlite if connection.vendor == "sqlite" else postgres
