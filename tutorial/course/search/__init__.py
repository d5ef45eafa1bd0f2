"""Search: `answers` finds the rules that settle a question, and `names` finds terms and lessons."""

from .answers import Found, find_answers
from .names import Hit, find_by_name
from .words import LONGEST_QUERY, plain

__all__ = ["LONGEST_QUERY", "Found", "Hit", "find_answers", "find_by_name", "plain"]
