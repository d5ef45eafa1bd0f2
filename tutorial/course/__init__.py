"""The lessons and the rules page: their files, and the loader that reads them."""

from .library import Course, course, rule_entry, rulebook
from .model import Figure, Lesson, Prose, RuleEntry, RuleSection, Screen, View
from .tables import CourseFileError

__all__ = [
    "Course",
    "CourseFileError",
    "Figure",
    "Lesson",
    "Prose",
    "RuleEntry",
    "RuleSection",
    "Screen",
    "View",
    "course",
    "rule_entry",
    "rulebook",
]
