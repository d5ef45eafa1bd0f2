"""Backups of PostgreSQL: `pg_dump` archives of Tavola's own tables, and of no others."""

import os
import re
import subprocess
import tempfile
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

_OURS = ("progress_", "django_migrations")
#: An entry of an archive's table of contents: its number, its kind and name, and what it needs.
_ENTRY = re.compile(r"^(\d+); \d+ \d+ (.*)(?:\n;\s+depends on:(.*))?", re.MULTILINE)
#: Another Django site may share the table of migrations. Its rows must stay as they are now.
_KEEP_OTHERS = """
    CREATE TABLE IF NOT EXISTS django_migrations (app text, name text, applied timestamptz);
    CREATE TEMPORARY TABLE others AS
        SELECT app, name, applied FROM django_migrations WHERE app <> 'progress';
"""
_PUT_OTHERS_BACK = """
    RESET search_path;
    DELETE FROM django_migrations WHERE app <> 'progress';
    INSERT INTO django_migrations (app, name, applied) SELECT * FROM pg_temp.others;
"""


def back_up(path: Path) -> None:
    tables = (f"--table={name}*" for name in _OURS)
    _run("pg_dump", "--format=custom", *tables, "--file", path.absolute())
    _script(path)


def restore(path: Path, kept: Path) -> None:
    script = _script(path)
    # An older backup cannot drop the tables that came after it, so all are dropped first.
    tables = [name for name in connection.introspection.table_names() if name.startswith(_OURS)]
    if "progress_learner" in tables:
        kept.touch(mode=0o600)
        try:
            back_up(kept)
        except CommandError as error:
            kept.unlink()
            raise CommandError(
                f"The present database could not be kept, so nothing was changed. {error}\n"
                "If it is damaged, restore into a new database."
            ) from error
    names = map(connection.ops.quote_name, {*tables, "django_migrations"})
    drop = "".join(f"DROP TABLE {name} CASCADE;\n" for name in names)
    whole = (_KEEP_OTHERS + drop).encode() + script + _PUT_OTHERS_BACK.encode()
    _run(
        "psql", "--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1", "-f-", script=whole
    )


def _script(path: Path) -> bytes:
    """The SQL that makes our tables again. Reading it all shows whether the archive is whole."""
    try:
        contents = _run("pg_restore", "--list", "--verbose", path.absolute()).decode()
        if "progress_learner" not in contents:
            raise CommandError("It does not hold Tavola's tables.")
        with tempfile.TemporaryDirectory() as folder:
            chosen = Path(folder, "chosen")
            chosen.write_text("".join(f"{number};\n" for number in _our_entries(contents)))
            plainly = ("--no-owner", "--no-privileges", "--file=-")
            script = _run("pg_restore", *plainly, "--use-list", chosen, path.absolute())
    except CommandError as error:
        raise CommandError(f"Cannot read {path} as a backup. {error}") from error
    return _without_unknown_settings(script)


def _our_entries(contents: str) -> list[str]:
    """A backup from an older version holds every table of the database."""
    entries = _ENTRY.findall(contents)
    named = {
        n for n, words, _ in entries if any(each.startswith(_OURS) for each in words.split()[:-1])
    }
    return [
        number
        for number, words, needs in entries
        if number in named or (words.startswith("INDEX") and named.intersection(needs.split()))
    ]


def _without_unknown_settings(script: bytes) -> bytes:
    """A client that is newer than the server begins with settings that the server does not have."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT lower(name) FROM pg_settings")
        known = {name.encode() for (name,) in cursor.fetchall()}
    head, first_table, rest = script.partition(b"\nCREATE ")
    head = re.sub(rb"(?m)^SET (\w+) = .*;$", lambda line: line[0] * (line[1] in known), head)
    return head + first_table + rest


def _run(*command: str | Path, script: bytes = b"") -> bytes:
    """The password goes in the environment, where other users of the machine cannot see it."""
    database = connection.settings_dict
    given = {
        "PGDATABASE": database["NAME"],
        **{f"PG{name}": database[name] for name in ("HOST", "PORT", "USER", "PASSWORD")},
        **{f"PG{name.upper()}": value for name, value in database["OPTIONS"].items()},
    }
    environment = os.environ | {name: str(value) for name, value in given.items() if value}
    try:
        return subprocess.run(
            command, input=script, env=environment, capture_output=True, check=True
        ).stdout
    except FileNotFoundError as error:
        raise CommandError(f"This needs PostgreSQL's {command[0]} on PATH.") from error
    except subprocess.CalledProcessError as error:
        raise CommandError(error.stderr.decode(errors="replace").strip()) from error
