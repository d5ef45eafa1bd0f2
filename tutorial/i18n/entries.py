"""The catalogs' entries as readers see them: which stand on a page, and how to word one anew.

It reads the compiled catalogs, since an installed site has no others.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel.messages.catalog import Message
from babel.messages.mofile import read_mo
from django.conf import settings
from django.utils.translation import to_locale

from tutorial.course.library import PHRASINGS_FILE
from tutorial.course.phrasings import load_phrasings
from tutorial.engine.caching import cached_property
from tutorial.engine.formats.vocabulary import fold

from .checks import PLACEHOLDER

#: A link, bold or italic text, or a pair of tags. The group `words` is what a reader sees of it.
_MARKED = (
    re.compile(r"\[(?P<words>[^\]]*)\]\(.*?\)"),
    re.compile(r"(\*\*?)(?P<words>\w[^*]*)\1"),
    re.compile(r"<(\w+)[^>]*>(?P<words>.*?)</\1>"),
)
_BLANK = re.compile(r"\{(\w+)\}")
#: With fewer letters of its own than this, an entry that has blanks would match almost anything.
_FEWEST_LETTERS = 6


@dataclass(frozen=True)
class Entry:
    domain: str
    context: str
    english: str
    #: Which plural form.
    form: int
    #: As the catalog holds it.
    text: str

    @cached_property
    def key(self) -> str:
        name = f"{self.domain}\n{self.context}\n{self.english}\n{self.form}"
        return hashlib.sha256(name.encode()).hexdigest()[:12]

    @cached_property
    def plain(self) -> str:
        """Without markup, and with `{name}` where the site fills something in."""
        text = self.text
        for marked in _MARKED:
            text = marked.sub(r"\g<words>", text)
        return " ".join(PLACEHOLDER.sub(r"{\1}", text).replace("%%", "%").split())

    @cached_property
    def folded(self) -> str:
        return fold(self.plain)

    @property
    def own_length(self) -> int:
        """Without what is filled in. Of several entries that fit a sentence, the longest is it."""
        return len(_BLANK.sub("", self.plain))

    @property
    def has_blanks(self) -> bool:
        return PLACEHOLDER.search(self.text) is not None

    def find_in(self, page: str) -> re.Match[str] | None:
        """Where it stands as a whole line or as whole sentences, with its blanks filled in."""
        pieces = _BLANK.split(self.plain)[::2]
        is_too_bare = len(pieces) > 1 and sum(map(str.isalpha, "".join(pieces))) < _FEWEST_LETTERS
        if is_too_bare or not all(piece in page for piece in pieces):
            return None
        filled = r"[^\n.]{1,200}?".join(map(re.escape, pieces))
        end = r"(?=\s|$)" if self.plain.endswith((".", "?", "!", ":")) else "$"
        return re.search(rf"(?:^|(?<=[.?!:] )){filled}{end}", page, re.MULTILINE)


def marked_up(proposed: str, current: str) -> str:
    """A reader's plain wording, with the markup of `current` around the words that are still there.

    Where they are not, the checks notice, and whoever applies it words the entry themselves.
    """
    is_a_format = PLACEHOLDER.search(current) or "%%" in current
    text = re.sub(r'"([^"]*)"', r"“\1”", proposed).replace("'", "’")
    text = text.replace("%", "%%") if is_a_format else text
    placeholders = {each[1]: each[0] for each in PLACEHOLDER.finditer(current)}
    text = _BLANK.sub(lambda blank: placeholders.get(blank[1], blank[0]), text)
    for found in (each for marked in _MARKED for each in marked.finditer(current)):
        bare = re.search(rf"(?<![\w\[*>:(]){re.escape(found['words'])}(?![\w\]*<])", text)
        if bare:
            text = text[: bare.start()] + found[0] + text[bare.end() :]
    return text


@cache
def entries(language: str) -> dict[str, Entry]:
    """By key. The lists that only search and the play parser read are left out."""
    folder, unseen = Path(settings.LOCALE_PATHS[0]), _phrasings()
    own = sorted(folder.glob(f"{to_locale(language)}/LC_MESSAGES/*.mo"))
    found = (
        entry
        # English has no catalog, but every catalog holds it.
        for path in own or sorted(folder.glob("*/LC_MESSAGES/*.mo"))
        for message in _messages(path)
        for entry in _forms(path.stem, message, is_english=not own)
    )
    return {
        entry.key: entry
        for entry in found
        if entry.english not in unseen and not entry.context.startswith("typed word")
    }


def _messages(path: Path) -> list[Message]:
    with path.open("rb") as file:
        return [message for message in read_mo(file) if message.id]


def _forms(domain: str, message: Message, is_english: bool) -> Iterator[Entry]:
    context = message.context.decode() if isinstance(message.context, bytes) else message.context
    english, texts = (forms_of(each) for each in (message.id, message.string))
    for form, text in enumerate(english if is_english else texts):
        yield Entry(domain, context or "", english[0], form, text)


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _phrasings() -> set[str]:
    found = set()

    def collect(message: str, note: str) -> str:
        found.add(message)
        return message

    load_phrasings(PHRASINGS_FILE, collect)
    return found
