"""Finds the rules that settle a question, however it is put. docs/search.md explains how."""

from collections import Counter, defaultdict
from itertools import chain
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import get_language
from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..library import common_questions, glossary, phrasings, rulebook
from ..model import RuleEntry, Standing
from .once import once_for_each_language
from .ranking import Bm25, Likeness
from .words import LONGEST_QUERY, Reader, plain, prose_of

MOST_ANSWERS = 3
#: What the best single phrasing adds to a rule's score, beside all of its text.
_LIKENESS = 0.7
_PAIR_WEIGHT = 0.5
#: For another game's rule or an option's, as the query does or does not name that.
_NAMED, _UNNAMED = 1.3, 0.5
#: A mistake's entry only repeats a rule, which should come before it.
_REPEAT = 0.85
#: Below this, once unknown words have been counted against it, no rule is a close match.
_CLOSE = 0.27
#: A further answer must score this share of the best one.
_WORTH_SHOWING = 0.4
#: A common question stands for its rule if it is this like the query, and more so than the others.
_ASKS_THE_SAME, _CLEARLY_BETTER = 0.3, 1.15
#: A query is read in another language only if it fits that clearly better.
_FOREIGN = 0.8
#: A shorter word is never taken for a typo. One this long may hold two.
_SHORTEST_MENDED, _LONG_WORD = 4, 7
#: A word that had to be mended counts as this much known.
_MENDED = 0.7


class Found(NamedTuple):
    rule: str
    #: The id of the common question to show. With none, the rule's own entry answers best.
    question: str | None


class _Reading(NamedTuple):
    """A query, taken to be in one language."""

    #: How well the best rule fits, less the share of the query that nothing is known of.
    fit: float
    answers: list[Found]


def find_answers(query: str) -> list[Found]:
    """The best first, and none if nothing is close."""
    words = plain(query[:LONGEST_QUERY]).split()
    readings = {code: _index(code).read(words) for code, _ in settings.LANGUAGES}
    own = get_language()
    best = max(readings, key=lambda code: readings[code].fit * (1 if code == own else _FOREIGN))
    return readings[best].answers if readings[best].fit >= _CLOSE else []


class _Index:
    def __init__(self, language: str) -> None:
        self._reader = Reader(language, phrasings(language))
        self._vocabulary: set[str] = set()
        entries = [entry for section in rulebook(language) for entry in section.entries]
        questions = common_questions(language).values()
        ways = {e.id: [e.title, *phrasings(language).by_rule[e.id]] for e in entries}
        bodies = {entry.id: [prose_of(entry.blocks)] for entry in entries}
        for question in questions:
            ways[question.rule].append(question.text)
            bodies[question.rule].append(question.answer)
        asked = {rule: [self._learn(each) for each in texts] for rule, texts in ways.items()}
        texts = {
            rule: [*chain(*2 * asked[rule]), *self._learn(" ".join(bodies[rule]))] for rule in ways
        }
        self._texts = Bm25(texts)
        self._ways = Likeness(
            ((rule, number), self._vector(tokens))
            for rule, each in asked.items()
            for number, tokens in enumerate(each)
        )
        self._questions = Likeness(
            ((Found(each.rule, each.id), way), self._vector(self._learn(way)))
            for each in questions
            for way in (each.text, *phrasings(language).by_question.get(each.id, ()))
        )
        self._names = self._names_of_special_rules(language, entries, texts)
        for names in phrasings(language).folk_words:
            self._learn(" ".join(names))
        self._spellings = sorted(self._vocabulary | self._reader.little_words)

    def _learn(self, text: str) -> list[str]:
        words = plain(text).split()
        self._vocabulary.update(words)
        return self._reader.tokens(words)

    def _vector(self, tokens: list[str]) -> dict[str, float]:
        vector: dict[str, float] = defaultdict(float)
        for token in tokens:
            vector[token] += self._texts.rarity.get(token, 0) * _weight(token)
        return vector

    def _names_of_special_rules(
        self, language: str, entries: list[RuleEntry], texts: dict[str, list[str]]
    ) -> dict[str, set[str]]:
        """For each rule of another game or an option: its words that name such things."""
        special = [entry.id for entry in entries if _is_special(entry)]
        # A rule of backgammon may mention another game, and the table of games names them all.
        ordinary = Counter(t for rule in texts if rule not in special for t in set(texts[rule]))
        lessons = {entry.lesson for entry in entries if entry.id in special}
        terms = (term for term in glossary(language).values() if term.lesson in lessons)
        tokens = (token for term in terms for name in term.names for token in self._learn(name))
        titles = self._learn(" ".join(each.title for each in entries if each.id not in special))
        names = {token for token in tokens if ordinary[token] <= 2}.difference(titles)
        return {rule: names.intersection(texts[rule]) for rule in special}

    def read(self, typed: list[str]) -> _Reading:
        words = [self._mended(word, is_last=n == len(typed)) for n, word in enumerate(typed, 1)]
        tokens = self._reader.tokens(words)
        vector = self._vector(list(dict.fromkeys(tokens)))
        content = [
            (a, b) for a, b in zip(typed, words, strict=True) if b not in self._reader.little_words
        ]
        if not content or not any(vector.values()):
            return _Reading(0, [])
        scores = self._scores(tokens, vector)
        ranked = sorted(scores, key=lambda rule: -scores[rule])[:MOST_ANSWERS]
        best = scores[ranked[0]]
        known = sum(
            self._is_known(word) * (1 if word == given else _MENDED) for given, word in content
        )
        likeness = self._questions.scores(vector)
        shown = [rule for rule in ranked if scores[rule] >= _WORTH_SHOWING * best]
        return _Reading(best * (known / len(content)) ** 2, [_best_for(r, likeness) for r in shown])

    def _scores(self, tokens: list[str], vector: dict[str, float]) -> dict[str, float]:
        scores = self._texts.scores({token: _weight(token) for token in tokens})
        likest: dict[str, float] = defaultdict(float)
        for (rule, _), likeness in self._ways.scores(vector).items():
            likest[rule] = max(likest[rule], likeness)
        for rule in scores:
            scores[rule] += _LIKENESS * likest[rule]
            if rule in self._names:
                scores[rule] *= _UNNAMED if self._names[rule].isdisjoint(tokens) else _NAMED
            elif rule.startswith("mistake-"):
                scores[rule] *= _REPEAT
        return scores

    def _is_known(self, word: str) -> bool:
        return word in self._vocabulary or self._reader.stems([word])[0] in self._texts.rarity

    def _mended(self, word: str, is_last: bool) -> str:
        """The known word that a typo stands for. The last word may also be half typed."""
        if (
            len(word) < _SHORTEST_MENDED
            or self._is_known(word)
            or word in self._reader.little_words
        ):
            return word
        begun = [each for each in self._spellings if each.startswith(word)] if is_last else []
        slips = 1 if len(word) < _LONG_WORD else 2
        near = process.extractOne(word, self._spellings, scorer=OSA.distance, score_cutoff=slips)
        return min(begun, key=len, default=near[0] if near else word)


def _is_special(entry: RuleEntry) -> bool:
    """The entry that compares the games is the answer to a question that names none."""
    return entry.standing in (Standing.VARIANT, Standing.OPTIONAL) and entry.id != "variants"


def _weight(token: str) -> float:
    return _PAIR_WEIGHT if " " in token else 1


def _best_for(rule: str, likeness: dict[tuple[Found, str], float]) -> Found:
    """The yes or no of a question that was not asked would mislead. The rule's entry never does."""
    asked: dict[Found, float] = defaultdict(float)
    for (found, _), score in likeness.items():
        if found.rule == rule:
            asked[found] = max(asked[found], score)
    best, second, *_ = [*sorted(asked.values(), reverse=True), 0, 0]
    if best < _ASKS_THE_SAME or best < _CLEARLY_BETTER * second:
        return Found(rule, None)
    return max(asked, key=lambda found: asked[found])


@once_for_each_language
def _index(language: str) -> _Index:
    return _Index(language)
