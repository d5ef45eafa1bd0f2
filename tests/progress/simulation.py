"""A simulated learner who comes back every day for one round of review."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

from tutorial.progress.memory import REVIEWED_RULES, review_round
from tutorial.progress.models import Answer, Encounter
from tutorial.progress.tally import Tally

START = datetime(2030, 1, 1, 18, tzinfo=UTC)
DAYS = 60
USUAL_FAILURE = 0.05


def meetings(failure_rates, seed):
    """How often review serves each rule, after the learner has met each once in a lesson."""
    random, tally, served = Random(seed), Tally(), Counter()

    def answer(rule, moment):
        failed = random.random() < failure_rates.get(rule, USUAL_FAILURE)
        verdict, broken = ("illegal", [rule]) if failed else ("right", [])
        tally.add(Answer(verdict=verdict, rule=rule, broken=broken, created=moment), Encounter())

    for rule in REVIEWED_RULES:
        answer(rule, START)
    for day in range(1, DAYS + 1):
        now = START + timedelta(days=day)
        for rule in review_round(tally.memories.values(), now):
            served[rule] += 1
            answer(rule, now)
    return served


def mean_meetings(failure_rate, rule="larger-die", learners=10):
    return sum(meetings({rule: failure_rate}, seed)[rule] for seed in range(learners)) / learners
