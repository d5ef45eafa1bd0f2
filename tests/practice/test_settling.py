import pytest

from tests.practice.simulation import careers, share_in_order, share_right


@pytest.mark.slow
def test_weak_middling_and_strong_learners_settle_and_their_ratings_order_them():
    found = careers(learners=15)
    for some in found.values():
        assert 0.70 <= share_right(some, 31, 60) <= 0.85
    assert share_in_order(found["weak"], found["middling"]) > 0.95
    assert share_in_order(found["middling"], found["strong"]) > 0.95
