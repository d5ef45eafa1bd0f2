"""Stores readers' corrections, until whoever runs the site applies or discards them."""

from . import learners
from .models import Suggestion

#: With the limit on each one's size, this bounds what strangers can put in the database.
MOST_WAITING = 5000


def store(suggestion: Suggestion) -> bool:
    """False if too many are waiting. One that is there already counts as stored."""
    own = (suggestion.language, suggestion.domain, suggestion.context, suggestion.english)
    suggestion.digest = learners.hashed(repr((*own, suggestion.form, suggestion.proposed)))
    if Suggestion.objects.count() >= MOST_WAITING:
        return False
    Suggestion.objects.bulk_create([suggestion], ignore_conflicts=True)
    return True
