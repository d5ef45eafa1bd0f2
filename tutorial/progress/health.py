"""Whether the database can take an answer, and that its file holds all that it has taken."""

from django.db import Error as DatabaseFault
from django.db import connection, transaction

from .models import Learner


def can_save() -> bool:
    """Only a real write shows a full disk or a read-only database. This one leaves no row."""
    try:
        with transaction.atomic():
            Learner.objects.create().delete()
    except DatabaseFault:
        return False
    return True


def checkpoint() -> None:
    """Moves what is in SQLite's write-ahead log into the database file, and empties the log."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
