"""The lessons, the rules and the glossary: their files, their loaders, and search."""

from .library import Course, course, glossary, page, rule_entry, rulebook
from .model import (
    Demonstration,
    Figure,
    Lesson,
    Page,
    Prose,
    RuleEntry,
    RuleSection,
    Screen,
    Standing,
    Term,
    View,
)
from .outline import FIRST_GAME, parts
from .tables import CourseFileError

__all__ = [
    "FIRST_GAME",
    "Course",
    "CourseFileError",
    "Demonstration",
    "Figure",
    "Lesson",
    "Page",
    "Prose",
    "RuleEntry",
    "RuleSection",
    "Screen",
    "Standing",
    "Term",
    "View",
    "course",
    "glossary",
    "page",
    "parts",
    "rule_entry",
    "rulebook",
]
