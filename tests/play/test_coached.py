"""The quick path's game, along every line that a learner can choose."""

from tutorial.engine import BAR, OFF, written
from tutorial.play.coached import CoachedGame


def lines(game=None, replies=()):
    """Each finished game, with the opponent's turns in it."""
    game = game or CoachedGame()
    if game.is_won:
        yield game, replies
        return
    for play in game.turn.legal_plays():
        after = game.after(play)
        yield from lines(after, (*replies, after.reply) if after.reply else replies)


def test_whatever_the_learner_plays_they_are_hit_and_enter_and_bear_off_and_win():
    found = list(lines())
    assert len(found) > 1
    for game, replies in found:
        steps = [step for play in game.plays for step in play.steps]
        assert (len(game.plays), len(replies), game.position.my_off) == (5, 4, 15)
        assert any(step.hit for reply in replies for step in reply.steps)
        assert any(step.origin == BAR for step in steps)
        assert steps[-1].target == OFF


def test_written_plays_give_the_game_back_as_far_as_they_are_legal():
    game, _ = next(lines())
    texts = [written(play.legs) for play in game.plays]
    assert CoachedGame.after_all([*texts, "6/5"]).position == game.position
    for broken in ("24/23", "nonsense"):
        assert CoachedGame.after_all([texts[0], broken, texts[1]]).plays == game.plays[:1]
