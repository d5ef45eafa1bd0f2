"""Two ways to score texts against a query. Both are given tokens, and know no language."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from math import log, sqrt
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)

_SATURATION, _LENGTH_EFFECT = 1.2, 0.5


class Bm25(Generic[Key]):
    """For long texts: how much of the query's rarer words each one holds."""

    def __init__(self, texts: Mapping[Key, list[str]]) -> None:
        holders = Counter(token for tokens in texts.values() for token in set(tokens))
        self.rarity = {
            token: log(1 + (len(texts) - count + 0.5) / (count + 0.5))
            for token, count in holders.items()
        }
        usual_length = sum(map(len, texts.values())) / len(texts)
        self._weights: dict[str, list[tuple[Key, float]]] = defaultdict(list)
        for key, tokens in texts.items():
            damping = _SATURATION * (1 + _LENGTH_EFFECT * (len(tokens) / usual_length - 1))
            for token, count in Counter(tokens).items():
                self._weights[token].append((key, self.rarity[token] * count / (count + damping)))

    def scores(self, query: Mapping[str, float]) -> dict[Key, float]:
        """From 0 to 1, as a share of what the query's known tokens could score."""
        most = sum(self.rarity.get(token, 0) * weight for token, weight in query.items())
        return _summed(self._weights, query, most)


class Likeness(Generic[Key]):
    """For short texts: how like the query each one is as a whole (their cosine)."""

    def __init__(self, texts: Iterable[tuple[Key, Mapping[str, float]]]) -> None:
        self._weights: dict[str, list[tuple[Key, float]]] = defaultdict(list)
        for key, vector in texts:
            length = _length(vector)
            for token, weight in vector.items():
                self._weights[token].append((key, weight / length))

    def scores(self, vector: Mapping[str, float]) -> dict[Key, float]:
        return _summed(self._weights, vector, _length(vector))


def _length(vector: Mapping[str, float]) -> float:
    return sqrt(sum(weight**2 for weight in vector.values()))


def _summed(
    weights: Mapping[str, list[tuple[Key, float]]], query: Mapping[str, float], whole: float
) -> dict[Key, float]:
    scores: dict[Key, float] = defaultdict(float)
    for token, share in query.items():
        for key, weight in weights.get(token, ()):
            scores[key] += share * weight / whole
    return scores
