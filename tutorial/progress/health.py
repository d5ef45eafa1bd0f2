"""Whether the database can take an answer."""

from django.db import Error as DatabaseFault
from django.db import transaction

from .models import Learner


def can_save() -> bool:
    """Only a real write shows a full disk or a read-only database. This one leaves no row."""
    try:
        with transaction.atomic():
            Learner.objects.create().delete()
    except DatabaseFault:
        return False
    return True
