"""Reading match files: each dialect, illegal plays, damage, and any text at all."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutorial.engine import MatchRecord, NotationError, Problem, RecordError, Side
from tutorial.engine.formats.event_text import read_event, write_event

KEYS = Path(os.environ.get("TAVOLA_CONFORMANCE_DIR", "nowhere/x")).parent / "matches"
WIDTH = 34


def game(*rows, number=1, score=(0, 0), above=""):
    lines = [f" Game {number}", f" Ana : {score[0]}".ljust(WIDTH) + f"Bo : {score[1]}", above]
    lines += [f"{n:3}) {left:<{WIDTH}} {right}" for n, (left, right) in enumerate(rows, 1)]
    return "\n".join(filter(None, lines)) + "\n"


def match(*games, length=5, tags=""):
    return f"{tags}\n {length} point match\n\n" + "\n".join(games)


OPENING = ("31: 8/5 6/5", "64: 24/18 13/9")
DROPPED = game(OPENING, ("Doubles => 2", "Drops"), ("Wins 1 point", ""))
TWO_GAMES = match(DROPPED, game(("", "42: 8/4 6/4"), OPENING, number=2, score=(1, 0)))


def results(text):
    return [(each.winner, each.points, len(each.turns)) for each in MatchRecord.parse(text).games]


def rules(text):
    return [turn.verdict and turn.verdict.rule for turn in MatchRecord.parse(text).games[0].turns]


@pytest.mark.skipif(not KEYS.is_dir(), reason="there are no real files beside the answer keys")
@pytest.mark.parametrize("save", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_real_files_give_the_expected_results(save):
    keys = [json.loads(line) for line in (KEYS / "expected.jsonl").read_text().splitlines()]
    assert keys
    for key in keys:
        record = MatchRecord.parse(save((KEYS / key["file"]).read_text()))
        assert record.length == key["length"]
        for read, expected in zip(record.games, key["games"], strict=True):
            found = {
                "score": [read.start.stakes.match.score(side) for side in Side],
                "turns": len(read.turns),
                "winner": read.winner and list(Side).index(read.winner),
                "points": read.points,
            }
            assert found | {k: v for k, v in expected.items() if v is not None} == found, key
            assert all(turn.verdict.legal for turn in read.turns)


@pytest.mark.parametrize(
    "saved",
    [
        TWO_GAMES,
        "\ufeff" + TWO_GAMES.replace("\n", "\r\n"),
        TWO_GAMES.replace("\n", "\r"),
        TWO_GAMES.replace(" ", "\xa0"),
        TWO_GAMES.replace("    ", "\t"),
        "\n".join(" ".join(line.split()) for line in TWO_GAMES.splitlines()),
        "Hi, here is our match.\n" + TWO_GAMES.rstrip(),
        TWO_GAMES.replace("Ana :", "Ana,1635:").replace("31:", "13:"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved_or_pasted(saved):
    assert results(saved) == [("mine", 1, 2), (None, None, 3)]
    assert MatchRecord.parse(saved).names == ("Ana", "Bo")


def test_the_notations_of_every_program():
    text = match(
        game(
            ("64: 18/14 24/18", "65: 24/13"),
            ("44: 14/10 13/9(2) 10/6", "21: 13/10"),
            ("63: 24/18/15*", "44: bar/21 13/5 8/4"),
        )
    )
    assert [str(each.roll) for each in MatchRecord.parse(text).games[0].turns][:2] == ["6-4", "6-5"]
    assert rules(text) == [None] * 6


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ([("Losses 2 point", "Wins 2 point and the match")], ("theirs", 2, 2)),
        ([("Resigns", "")], ("theirs", 1, 2)),
        ([("21: ????", "Wins 4016 point")], ("theirs", 3, 2)),
        ([("21:", "Wins 1 points")], ("theirs", 1, 2)),
        ([("Doubles => 2", "Takes"), ("Wins 1 point", "")], ("mine", 1, 2)),
    ],
)
def test_the_ways_of_writing_a_resignation(ending, expected):
    assert results(match(game(OPENING, *ending))) == [expected]


def test_raises_are_taken_without_a_word():
    rows = OPENING, ("Doubles => 2", "Beavers => 4"), ("Beavers => 8", ""), ("21: 13/10", "")
    cube = MatchRecord.parse(match(game(*rows), length=0)).games[0].end.stakes.cube
    assert (cube.value, cube.owner) == (8, "theirs")


def test_the_crawford_game_is_found_from_the_scores():
    scores = [(3, 0), (4, 0), (4, 1)]
    record = MatchRecord.parse(match(*(game(OPENING, score=each) for each in scores)))
    assert [each.start.stakes.match.crawford for each in record.games] == [False, True, False]


def test_an_illegal_play_gets_its_verdict_and_the_game_goes_on_from_it():
    rows = ("63: 13/9 13/7", "42: 8/4 6/4"), ("21: 9/7 6/5", "65: 13/7 13/8 6/8")
    record = MatchRecord.parse(match(game(*rows))).games[0]
    assert [turn.verdict.legal for turn in record.turns] == [False, True, True, False]
    assert (record.turns[0].verdict.rule, record.end.position.mine[7]) == ("step", 2)


def test_a_play_that_leaves_no_board_ends_the_checking_but_keeps_the_result():
    text = match(game(("65: 24/19 24/18", "21: 13/10"), ("21: 13/10", "Wins 2 points")))
    turns = MatchRecord.parse(text).games[0].turns
    assert (turns[0].verdict.rule, turns[1].verdict, turns[2].verdict) == ("open-point", None, None)
    assert results(text) == [("theirs", 2, 3)]


def test_an_illegal_play_given_as_a_snowie_position():
    # Ana has moved 13/9 13/7 with 6-3. Bo sees her checkers as negative, from his own 1 point.
    points = {1: -2, 12: -3, 16: -1, 17: -3, 18: -1, 19: -5, 6: 5, 8: 3, 13: 5, 24: 2}
    board = ";".join(str(points.get(point, 0)) for point in range(1, 25))
    cell = f"63: Illegal play (5;0;0;0;1;Wins;Bo;0;0;0;1;0;0;{board};0;6;1;)"
    text = match(game((cell, "61: 24/18* 24/23"), ("21: 25/22", "")))
    assert rules(text) == ["step", None, None]


@pytest.mark.parametrize(("later", "first"), [("21: 19/16", None), ("21: 25/22", "must-play")])
def test_a_blank_is_a_forced_play_if_the_later_rolls_say_so(later, first):
    """Ana is on the bar with 6-5. The 5 is blocked, and so is the 5 after entering with the 6."""
    board = "".join({10: "b", 14: "b", 20: "b", 25: "A"}.get(place, "-") for place in range(26))
    rows, set_up = (("65:", "21: 15/12"), (later, "")), f"; Set Pos={board}/0"
    assert rules(match(game(*rows, above=set_up)))[0] == first


@pytest.mark.parametrize(
    "damage",
    [
        "31: 8/5 6/",
        "31: 8/5 66/5",
        "81: 8/5",
        "Takes",
        "\x00\x00",
        "x" * 500,
        "Wins",
        "Wins 0 point",
    ],
)
def test_damage_names_its_line_and_keeps_the_games_before_it(damage):
    text = match(DROPPED, game(OPENING, (damage, ""), number=2), DROPPED)
    with pytest.raises(RecordError, match="line 13") as raised:
        MatchRecord.parse(text)
    assert (raised.value.line, len(raised.value.record.games)) == (13, 1)
    assert damage[:20] in text.split("\n")[12]


@pytest.mark.parametrize(
    ("text", "problem", "named"),
    [
        ("(;FF[4]GM[6]CA[UTF-8]", Problem.ANOTHER_FORMAT, "SGF"),
        ("RGMH\x01\x00", Problem.ANOTHER_FORMAT, "eXtreme Gammon"),
        ("%PDF-1.7", Problem.ANOTHER_FORMAT, "PDF"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:0:0:10", Problem.ONE_POSITION, "XGID"),
        ("dear diary", Problem.NOT_A_RECORD, "dear"),
        (match(), Problem.NO_GAMES, ""),
        (match(DROPPED, tags='; [Variation "HyperGammon (3)"]'), Problem.UNKNOWN_VARIANT, "hyper"),
        (match(DROPPED) + " " * 200_000, Problem.TOO_LONG, ""),
        (match(game(*[("11:", "11:")] * 3500)), Problem.TOO_LONG, ""),
    ],
    ids=range(9),
)
def test_what_is_no_match_file_is_named(text, problem, named):
    with pytest.raises(NotationError) as raised:
        MatchRecord.parse(text)
    assert (raised.value.problem, named in raised.value.fragment) == (problem, True)


def reads_or_refuses(text):
    """Whatever is read can also be replayed, stored and written."""
    try:
        record = MatchRecord.parse(text)
    except RecordError as error:
        assert 1 <= error.line <= len(text.replace("\r", "\n").split("\n"))  # noqa: PT017
        record = error.record
    except NotationError:
        return
    for each in record.games:
        variant = each.start.position.variant
        assert (
            tuple(read_event(write_event(event), variant) for event in each.events) == each.events
        )
        assert len(each.turns) <= len(each.events)
    if record.games:
        assert record.to_mat().count("\n Game ") == len(record.games)


@given(st.text())
def test_any_text_is_read_or_refused(text):
    reads_or_refuses(text)
    reads_or_refuses(match(game()) + text)


@settings(max_examples=300)
@given(
    st.integers(0, len(TWO_GAMES)), st.integers(0, 9), st.text("0123456/:) *(\nbarofW", max_size=6)
)
def test_any_edit_of_a_file_is_read_or_refused(start, length, put):
    reads_or_refuses(TWO_GAMES[:start] + put + TWO_GAMES[start + length :])


PLACES = st.sampled_from(["24", "13", "8", "6", "5", "1", "0", "25", "bar", "off", "18", "12"])
CELLS = st.one_of(
    st.sampled_from(["", "Doubles => 2", "Takes", "Drops", "Beavers => 4", "Wins 2", "Resigns"]),
    st.builds(
        lambda roll, legs: f"{roll}: {' '.join(map('/'.join, legs))}",
        st.sampled_from(["65", "11", "52", "66"]),
        st.lists(st.tuples(PLACES, PLACES), max_size=5),
    ),
)


@settings(max_examples=300)
@given(st.lists(st.tuples(CELLS, CELLS), max_size=6), st.integers(0, 3), st.integers(0, 4))
def test_any_cells_are_read_or_refused(rows, length, score):
    reads_or_refuses(match(game(*rows, score=(score, 0)), length=length))
