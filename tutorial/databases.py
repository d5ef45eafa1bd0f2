"""Django's settings for the database that the operator has named."""

from pathlib import Path
from typing import Any

import dj_database_url

from tutorial.folders import StartUpError

#: Writers queue for the lock at once, instead of failing with "database is locked". What is erased
#: is overwritten, not merely marked as free.
_SQLITE = {
    "transaction_mode": "IMMEDIATE",
    "timeout": 5,
    "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=NORMAL;PRAGMA secure_delete=ON",
}
#: A learner waits for this before getting a verdict without the database.
_POSTGRES = {"connect_timeout": 2}


def database(url: str, default_file: Path) -> dict[str, Any]:
    default: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": default_file}
    found = _parsed(url) if url else default
    is_sqlite = str(found["ENGINE"]).endswith("sqlite3")
    if is_sqlite and found["NAME"] == ":memory:":
        raise StartUpError(
            "TAVOLA_DATABASE_URL names no SQLite file, so nothing would be kept. Write "
            "sqlite:///tavola.db with three slashes, or four before a full path."
        )
    if found["ENGINE"] == "django.db.backends.postgresql":
        found["ENGINE"] = "tutorial.progress.postgres"
    options = _SQLITE if is_sqlite else _POSTGRES | found.get("OPTIONS", {})
    return found | {"OPTIONS": options, "CONN_MAX_AGE": None}


def _parsed(url: str) -> dict[str, Any]:
    """The message never quotes the address, which may hold a password."""
    advice = "In a password, write # as %23, / as %2F and ? as %3F."
    if "#" in url:
        raise StartUpError(f"TAVOLA_DATABASE_URL holds a #. {advice}")
    try:
        return dict(dj_database_url.parse(url, conn_health_checks=True))
    except ValueError:
        raise StartUpError(
            f"TAVOLA_DATABASE_URL is not the address of a database. {advice}"
        ) from None
