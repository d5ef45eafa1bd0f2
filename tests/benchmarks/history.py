"""What each page costs for a learner with 50,000 answers, beside one with 50, in one database."""

import os
import statistics
import tempfile
from datetime import timedelta
from functools import partial
from random import Random
from uuid import uuid4

import django

from tests.benchmarks.visitors import Visitor, milliseconds
from tests.servers import environment, serving

SIZES = (50, 50_000)
ROUNDS = 150
LESSON = "/pt/learn/larger-die/either-not-both/"
PUZZLE = "/pt/puzzle/?position=24+8+1:13+%7C+19:11+18:2+14:2&roll=6-4"
QUESTION = "/pt/round/?kind=test&begun=1&puzzles=4HPwATDgc_ABMA.65"
PAGES = (
    *("", "learn/", "learn/larger-die/", "learn/larger-die/either-not-both/"),
    *("complete/larger-die/", "practice/", "practice/entry/", "run/", "streak/", "daily/"),
    *("questions/", "review/", "test/", "progress/", "play/", "rules/"),
)


def learner_with(size):
    """A year of lessons and puzzles, a quarter of them wrong, with a round for every ten."""
    from django.utils import timezone

    from tutorial.course import course
    from tutorial.practice.bank import BANKED_THEMES, entries
    from tutorial.progress import answers, learners
    from tutorial.progress.models import Answer, Sitting

    random, now, (learner, token) = Random(1), timezone.now(), learners.create()
    lessons = [(key, each.exercise.rule, None) for key, each in course().screens.items()]
    puzzles = [(e.key, e.rule, e.difficulty) for theme in BANKED_THEMES for e in entries(theme)]
    history = []
    for number in range(size):
        key, rule, difficulty = random.choice(puzzles if number % 2 else lessons)
        broken = [rule] if rule and random.random() < 0.25 else []
        answer = Answer(learner=learner, attempt_id=uuid4(), exercise=key, rule=rule or "")
        answer.verdict, answer.broken = "illegal" if broken else "right", broken
        answer.difficulty, answer.created = difficulty, now - timedelta(365) * (1 - number / size)
        history.append(answer)
    Answer.objects.bulk_create(history)
    sitting = partial(Sitting, learner=learner, state={}, finished=True)
    Sitting.objects.bulk_create(
        sitting(key=str(n), kind=("run", "streak")[n % 2], score=n % 10) for n in range(size // 10)
    )
    answers.add_up_again(learner)
    return token


def cases():
    yield from ((f"/pt/{page}", lambda page=page: (f"/pt/{page}",)) for page in PAGES)
    yield "Done in a lesson", lambda: (LESSON, f"play=22/16&attempt={uuid4()}")
    yield "Done in a puzzle", lambda: (PUZZLE, f"play=24/20+8/2&attempt={uuid4()}")
    yield "Done in a test", lambda: (f"{QUESTION}&sitting={uuid4().hex[:12]}", "play=24/13")


def visit(visitor, address, body=None):
    if onward := visitor.ask(address, body):
        visitor.ask(onward)


def main():
    with tempfile.TemporaryDirectory() as folder, serving(folder) as site:
        own = environment(folder)
        os.environ.clear()
        os.environ.update(own, DJANGO_SETTINGS_MODULE="tutorial.settings")
        django.setup()
        visitors = [Visitor(site, Cookie=f"learner={learner_with(size)}") for size in SIZES]
        print(f"Median of {ROUNDS} visits, with any redirect, for {SIZES} answers stored")
        for name, request in cases():
            times = [[milliseconds(visit, v, *request()) for v in visitors] for _ in range(ROUNDS)]
            few, many = map(statistics.median, zip(*times, strict=True))
            print(f"  {name:<42} {few:6.2f} ms {many:6.2f} ms   {many / few:.2f} times")


if __name__ == "__main__":
    main()
