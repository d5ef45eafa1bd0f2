"""Random positions and rolls for property tests."""

from collections import Counter

from hypothesis import strategies as st

from tutorial.engine import BAR, POINTS, Position, Roll, Turn

rolls = st.sampled_from(Roll.all())


@st.composite
def positions(draw):
    """Uniform positions rarely bear off or meet a block, so the mover's range is drawn first."""
    farthest = draw(st.sampled_from([3, 6, 6, 8, 24, BAR]))
    mine = Counter(draw(st.lists(st.integers(1, farthest), min_size=1, max_size=15)))
    free = [point for point in (*POINTS, BAR) if point not in mine or point == BAR]
    stacks = draw(
        st.lists(st.tuples(st.sampled_from(free), st.integers(1, 2)), min_size=1, max_size=7)
    )
    theirs = Counter(point for point, count in stacks for _ in range(count))
    return Position.of(mine, theirs)


turns = st.builds(Turn, positions(), rolls)
legs = st.tuples(st.integers(0, BAR), st.integers(0, BAR))


@st.composite
def turns_with_attempts(draw):
    """A turn and typed legs that are mostly near misses: own checkers, distances from the dice."""
    turn = draw(turns)
    high, low = turn.roll.high, turn.roll.low
    distances = st.sampled_from([high, low, high + low, 3 * high, 1, 6, BAR])
    near = st.tuples(st.sampled_from(turn.start.occupied()), distances).map(
        lambda leg: (leg[0], max(leg[0] - leg[1], 0))
    )
    attempt = draw(st.lists(st.one_of(near, near, near, legs), max_size=4))
    return turn, " ".join(f"{origin}/{target}" for origin, target in attempt)
