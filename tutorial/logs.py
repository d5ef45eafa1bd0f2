"""Keeps private links out of the log. A game's address is one: it is also the invitation."""

import logging
import re

_PRIVATE_LINK = re.compile(r"((?:join|play)(?:/|%2F|%252F))[\w-]+", re.IGNORECASE)


class Redacting(logging.Formatter):
    """Works on the finished text, so that tracebacks are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        return _PRIVATE_LINK.sub(r"\1…", super().format(record))
