"""Puts a file of questions to search, each with the rules that would settle it."""

import json
from pathlib import Path
from typing import NamedTuple

from django.utils import translation

from tutorial.course.search import find_answers

#: Model-written and model-labelled. They are for measuring: never index them or tune on them.
FRESH = Path(__file__).parent / "fresh_questions.jsonl"
LANGUAGES = ("en", "pt", "it")


class Results(NamedTuple):
    asked: int
    first: float
    in_three: float
    unanswered: int
    off_topic: int
    refused: int
    misses: list


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def results(cases, language):
    with translation.override(language):
        tried = [
            (
                case["question"],
                case["rules"],
                [each.rule for each in find_answers(case["question"])],
            )
            for case in cases
            if case["lang"] == language
        ]
    real = [(set(right), found) for _, right, found in tried if right]
    off_topic = [found for _, right, found in tried if not right]
    return Results(
        len(real),
        sum(bool(right.intersection(found[:1])) for right, found in real) / len(real),
        sum(bool(right.intersection(found)) for right, found in real) / len(real),
        sum(not found for _, found in real),
        len(off_topic),
        off_topic.count([]),
        [each for each in tried if (each[1] or each[2]) and not {*each[1]} & {*each[2][:1]}],
    )
