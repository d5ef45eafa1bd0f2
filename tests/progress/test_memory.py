from datetime import timedelta

from tests.progress.simulation import START, mean_meetings
from tutorial.progress.memory import REVIEWED_RULES, ROUND_SIZE, remember, review_round
from tutorial.progress.models import Answer


def answer(exercise, verdict="right", broken=(), rule="must-play", **fields):
    return Answer(
        exercise=exercise, verdict=verdict, rule=rule, broken=list(broken), created=START, **fields
    )


def test_a_mistake_counts_against_its_own_rule_once_an_exercise():
    memories = remember(
        [
            answer("a", "illegal", ["open-point"]),
            answer("a", "illegal", ["open-point", "must-play"]),
            answer("a", "right", ["open-point", "must-play"]),
            answer("a"),
            answer("b", "illegal", ["open-point"]),
        ]
    )
    assert (memories["open-point"].recent, memories["must-play"].recent) == ([False] * 2, [False])


def test_solving_the_same_exercise_again_earns_nothing():
    assert remember([answer("a")] * 3)["must-play"].recent == [True]


def test_a_broken_rule_is_due_at_once_and_a_helped_one_sooner_than_a_known_one():
    failed, helped, known = (
        remember([each])["must-play"]
        for each in (answer("a", "illegal", ["must-play"]), answer("a", helped=True), answer("a"))
    )
    assert failed.is_due(START)
    assert failed.due <= helped.due < known.due
    assert not known.is_due(START + timedelta(hours=12))


def test_mastery_comes_from_recent_answers():
    failures = [answer(str(n), "illegal", ["must-play"]) for n in range(20)]
    assert remember(failures)["must-play"].mastery == 0
    assert remember([*failures, answer("a"), answer("b")])["must-play"].mastery == 0.4


def test_a_round_is_short_and_starts_with_the_shakiest_rule():
    known = [answer(rule, rule=rule) for rule in REVIEWED_RULES]
    memories = remember([*known, answer("x", "illegal", ["enter"])])
    assert [memory.rule for memory in review_round(memories, START)] == ["enter"] * 2
    later = review_round(memories, START + timedelta(days=30))
    assert (len(later), later[0].rule) == (ROUND_SIZE, "enter")


def test_who_keeps_failing_a_rule_meets_it_often_and_who_has_it_rarely():
    struggling, secure = mean_meetings(0.7, learners=5), mean_meetings(0, learners=5)
    assert secure <= 4
    assert struggling >= 10 * secure
