from datetime import timedelta, timezone

from tests.progress.simulation import START, mean_meetings
from tutorial.progress.memory import REVIEWED_RULES, ROUND_SIZE, review_round
from tutorial.progress.models import Answer
from tutorial.progress.tally import Tally, added_up


def answer(exercise, verdict="right", broken=(), rule="must-play", created=START, **fields):
    return Answer(
        exercise=exercise,
        verdict=verdict,
        rule=rule,
        broken=list(broken),
        created=created,
        **fields,
    )


def miss(exercise, **fields):
    return answer(exercise, "illegal", ["must-play"], **fields)


def tally(*answers):
    return added_up(answers)[0]


def memory(*answers):
    return tally(*answers).memories["must-play"]


def test_a_mistake_counts_against_its_own_rule_once_an_exercise():
    memories = tally(
        answer("a", "illegal", ["open-point"]),
        answer("a", "illegal", ["open-point", "must-play"]),
        answer("a", "right", ["open-point", "must-play"]),
        answer("a"),
        answer("b", "illegal", ["open-point"]),
    ).memories
    assert (memories["open-point"].recent, memories["must-play"].recent) == ([False] * 2, [False])


def test_solving_the_same_exercise_again_earns_nothing_and_help_afterwards_costs_nothing():
    assert memory(answer("a"), answer("a"), answer("a", helped=True)).recent == [True]


def test_answers_copied_from_help_are_no_mastery():
    copied = memory(*(answer(str(n), helped=True) for n in range(5)))
    assert (copied.mastery, copied.is_due(START)) == (0, True)


def test_a_missed_rule_is_due_until_it_is_passed_twice_in_a_row():
    history = [miss("a"), miss("b"), answer("c"), miss("d"), answer("e"), answer("f")]
    due = [memory(*history[:count]).is_due(START) for count in range(1, 7)]
    assert due == [True, True, True, True, True, False]


def test_a_rule_is_due_for_the_whole_of_its_day_by_the_learner_s_clock():
    known = memory(answer("a"))
    for hours in (-11, 0, 13):
        due = known.card.due.astimezone(timezone(timedelta(hours=hours)))
        dawn = due.replace(hour=0, minute=0)
        assert known.due_on(dawn) == due.date()
        assert known.is_due(dawn)
        assert not known.is_due(dawn - timedelta(minutes=1))


def test_mastery_comes_from_recent_answers():
    failures = [miss(str(n)) for n in range(20)]
    assert memory(*failures).mastery == 0
    assert memory(*failures, answer("a"), answer("b")).mastery == 0.4


def test_a_round_is_short_and_starts_with_the_shakiest_rule():
    known = [answer(rule, rule=rule) for rule in REVIEWED_RULES]
    memories = tally(*known, answer("x", "illegal", ["enter"])).memories.values()
    assert review_round(memories, START) == ["enter"] * 2
    later = review_round(memories, START + timedelta(days=30))
    assert (len(later), later[0]) == (ROUND_SIZE, "enter")


def test_who_keeps_failing_a_rule_meets_it_often_and_who_has_it_rarely():
    struggling, secure = mean_meetings(0.7, learners=5), mean_meetings(0, learners=5)
    assert secure <= 4
    assert struggling >= 10 * secure


def test_only_the_first_try_at_a_banked_puzzle_is_rated_and_a_slip_is_no_try():
    even = {"difficulty": 1000}
    assert tally(answer("a", **even), answer("a", **even)).trail == [1000, 1125]
    assert tally(answer("a", "illegal", **even), answer("a", **even)).trail == [1000, 1125]
    assert tally(answer("a", "legal", **even), answer("a", **even)).trail == [1000, 875]
    assert tally(answer("a", "helped", helped=True, **even), answer("a", **even)).trail[1:] == [875]
    assert tally(answer("a")).trail == []


def test_the_gain_of_a_week_leaves_out_what_came_before():
    first = answer("a", difficulty=1000)
    later = answer("b", difficulty=1125, created=START + timedelta(days=5))
    gains = [tally(first, later).gain_in_a_week(START + timedelta(days)) for days in (6, 7, 12)]
    assert gains == [232, 107, 0]


def test_a_day_is_practised_by_the_learner_s_clock():
    evening = tally(answer("a"))
    in_india = START.astimezone(timezone(timedelta(hours=5, minutes=30)))
    in_auckland = START.astimezone(timezone(timedelta(hours=13)))
    assert [day.day for day in evening.days_practised(in_india)] == [1]
    assert [day.day for day in evening.days_practised(in_auckland)] == [2]


def test_a_tally_does_not_grow_with_the_years_and_is_stored_whole():
    daily = (answer(str(n), difficulty=900, created=START + timedelta(n)) for n in range(400))
    long = tally(*daily)
    assert (len(long.trail), len(long.closings), len(long.active)) == (41, 8, 8)
    assert Tally.from_json(long.to_json()) == long
