"""Backups of SQLite: each is a database file of its own."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

#: The files in which SQLite keeps a database's latest writes.
_COMPANIONS = ("-wal", "-shm")


def back_up(path: Path) -> None:
    try:
        _copy_if_sound(_database(), path)
    except sqlite3.Error as error:
        raise CommandError(
            f"{_database()} cannot be read, or is damaged ({error}). No backup was made."
        ) from error


def restore(path: Path, kept: Path) -> None:
    with tempfile.TemporaryDirectory(dir=_database().parent) as folder:
        checked = Path(folder, "checked")
        try:
            _copy_if_sound(path, checked)
        except sqlite3.Error as error:
            raise CommandError(
                f"{path} is damaged, or is not a backup of Tavola ({error}). Nothing was changed."
            ) from error
        if not _database().exists():
            checked.replace(_database())
        elif _is_kept_whole(kept):
            _overwrite_with(checked)
        else:
            _set_aside(kept)
            checked.replace(_database())


def _is_kept_whole(kept: Path) -> bool:
    """False for a database that is damaged, which is the very case that a restore is for."""
    kept.touch(mode=0o600)
    try:
        _copy_if_sound(_database(), kept)
    except sqlite3.Error:
        return False
    return True


def _overwrite_with(source: Path) -> None:
    """Through SQLite, so that a site that is running sees the change."""
    try:
        _copy(source, _database())
    except sqlite3.Error as error:
        raise CommandError(f"Cannot write to {_database()} ({error}).") from error


def _set_aside(kept: Path) -> None:
    """Byte for byte, since something may yet be saved from it."""
    connection.close()
    for ending in ("", *_COMPANIONS):
        if (part := Path(f"{_database()}{ending}")).exists():
            shutil.move(part, f"{kept}{ending}")


def _copy_if_sound(source: Path, target: Path) -> None:
    """Raises sqlite3.Error."""
    _copy(source, target)
    with closing(sqlite3.connect(target)) as copy:
        (page_size,) = copy.execute("PRAGMA page_size").fetchone()
        # SQLite itself would fill a page that was cut short with zeros.
        if source.stat().st_size % page_size:
            raise sqlite3.DatabaseError("it has been cut short")
        (finding,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if finding != "ok":
            raise sqlite3.DatabaseError(finding.splitlines()[-1])
        copy.execute("SELECT count(*) FROM progress_learner")


def _copy(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=rw", uri=True)) as origin,
        closing(sqlite3.connect(target, timeout=60)) as copy,
    ):
        origin.backup(copy)


def _database() -> Path:
    return Path(connection.settings_dict["NAME"])
