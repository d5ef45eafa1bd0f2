"""The words that a learner may type in an answer: those of every language, on every page."""

import re
from functools import cache

from django.conf import settings
from django.utils import translation
from django.utils.translation import pgettext

from tutorial.engine import VOCABULARY, Vocabulary

from . import phrases, voice, words


def vocabulary() -> Vocabulary:
    return _vocabulary(tuple(code for code, _ in settings.LANGUAGES))


@cache
def _vocabulary(languages: tuple[str, ...]) -> Vocabulary:
    known = VOCABULARY
    for language in languages:
        with translation.override(language), voice.naming(voice.NO_NAMES):
            known = _with_the_active_language(known)
    return known


def _with_the_active_language(known: Vocabulary) -> Vocabulary:
    # Translators: the "typed word" messages are comma-separated lists of what a learner
    # may type in a play. Give as many or as few words as your language needs.
    bar = pgettext("typed word for the bar", "bar")
    off = pgettext("typed word for bearing off", "off")
    no_move = pgettext("typed word for having no move", "pass, cannot move")
    links = pgettext("typed word between two points, as in: 8 to 4", "to")
    fillers = pgettext("typed word to ignore, as in: from point 8", "from, point, and")
    reserve = pgettext("typed word for the reserve in acey-deucey", "reserve")
    twice, three_times, four_times = (words.repeated("", times) for times in (2, 3, 4))
    known = known.extended(bar, off, no_move, links, fillers, reserve)
    return known.extended(
        fillers=_own_words(), twice=twice, three_times=three_times, four_times=four_times
    )


def _own_words() -> str:
    """All that the site writes around an answer, phrase by phrase."""
    text = ",".join([*map(str, phrases.ALL), words.tap_points(1), words.tap_points(2)])
    text += f",{words.once('')}"
    return re.sub(r"%\(\w+\)s|[.:;]", ",", text.replace("%(point)s", "#"))
