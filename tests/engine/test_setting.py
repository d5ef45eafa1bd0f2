"""What people paste."""

from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import positions, rolls
from tutorial.engine import Cube, Match, NotationError, Position, Problem, Roll, Setting, Side

BOARD = "-b----E-C---eE---c-e----B-"
XGID = f"{BOARD}:1:-1:1:52:2:4:0:7:10"
SETTING = Setting(Position.start(), Roll(5, 2), Cube(2, Side.THEIRS), Match(7, 2, 4))
POSITION_ID, MATCH_ID = "4HPwATDgc/ABMA", "QYnqAEAAEAAE"
PICTURE = """
 +13-14-15-16-17-18------19-20-21-22-23-24-+
 | X           O    |   | O              X |
 X to play 52

    1. 4-ply       24/22 13/8                   eq:+0.0012
"""


@pytest.mark.parametrize(
    "text",
    [
        XGID,
        f"XGID={XGID}",
        f"\ufeff  xgid = {XGID} \r\n",
        f"XGID={XGID[:20]}\n{XGID[20:]}",
        f"XGID={XGID}\r\n\r\nX:Player 1   O:Player 2{PICTURE}",
        pytest.param(XGID + PICTURE * 200, id="a long analysis"),
        f"What about this? XGID={XGID}.",
        f"{POSITION_ID}:{MATCH_ID}",
        f" {POSITION_ID} : {MATCH_ID}\n",
        f"{POSITION_ID}\n{MATCH_ID}",
        f"GNUBGID={POSITION_ID}:{MATCH_ID}",
        f"Position ID: {POSITION_ID}\r\nMatch ID: {MATCH_ID}",
        f"Position ID: {POSITION_ID} Match ID: {MATCH_ID}",
        f" GNU Backgammon  Position ID: {POSITION_ID}\n{' ' * 17}Match ID   : {MATCH_ID}{PICTURE}",
        f"ID posizione: {POSITION_ID}\nID partita: {MATCH_ID}",
        f"ID partita: {MATCH_ID}\nID posizione: {POSITION_ID}",
        f"{MATCH_ID}:{POSITION_ID}",
        f"Congratulating myself on “{POSITION_ID}” ({MATCH_ID}), unnecessarily!",
        f'"{POSITION_ID}:{MATCH_ID}".',
        f"`XGID={XGID}`: what now?",
        f"see XGID={BOARD}:1:-1:1\n:52:2:4:0:7:10 please",
        f"\u2066{POSITION_ID[:5]}\u00ad{POSITION_ID[5:]}:{MATCH_ID}\u2069",
        f"https://example.org/position/{POSITION_ID}/{MATCH_ID}/view",
        f"https://example.org/?m={MATCH_ID}&amp;p={quote(POSITION_ID, safe='')}",
        f"https://example.org/go?to={quote(quote(f'/board?id=XGID={XGID}', safe=''))}&n=1",
    ],
)
def test_dice_cube_and_score_come_along(text):
    assert Setting.parse(text) == SETTING


@pytest.mark.parametrize(
    "text",
    [
        POSITION_ID,
        f"is {POSITION_ID} right?",
        f"{POSITION_ID}: help",
        "“24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2”.",
        f"Position ID: {POSITION_ID}{PICTURE}",
        f"{BOARD}:0:0:1",
        "\n24:2 13:5 8:3 6:5\n|\n19:5 17:3 12:5 1:2\n",
    ],
)
def test_checkers_alone(text):
    assert Setting.parse(text) == Setting(Position.start())


def test_the_top_player_on_roll_sees_the_board_from_their_side():
    setting = Setting.parse("XGID=aA-----------------------B:1:1:-1:31:0:3:0:5:10")
    assert str(setting.position) == "bar | bar:2 24"
    assert (setting.cube.owner, setting.match.mine, setting.top_on_roll) == (Side.THEIRS, 3, True)
    assert setting.flipped().xgid == "XGID=aA-----------------------B:1:1:1:31:0:3:0:5:10"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f"XGID={XGID[1:]}", Problem.NOT_AN_XGID),
        (f"XGID={BOARD}", Problem.NOT_AN_XGID),
        (f"{BOARD.replace('--', '—')}:0:0:1", Problem.NOT_AN_XGID),
        (f"{BOARD}:0:0:1:52:x", Problem.NOT_AN_XGID),
        (f"{BOARD}:0:0:1:72:0:0:0:0:10", Problem.NOT_A_ROLL),
        (f"{BOARD}:0:0:1:52:9:0:0:7:10", Problem.NOT_A_SCORE),
        (f"{BOARD}:1:1:1:52:6:0:1:7:10", Problem.NOT_A_CUBE),
        (f"{BOARD}:99:1:1:52:0:0:0:0:10", Problem.NOT_A_CUBE),
        (f"{BOARD.replace('C', 'D')}:0:0:1", Problem.TOO_MANY_CHECKERS),
        (f"{POSITION_ID}:{MATCH_ID[:-2]}", Problem.NOT_A_MATCH_ID),
        (f"{POSITION_ID}:////////////", Problem.NOT_A_MATCH_ID),
        (f"Match ID: {MATCH_ID[:-2]}, Position ID: {POSITION_ID}", Problem.NOT_A_MATCH_ID),
        (f"try {POSITION_ID} with {MATCH_ID[1:]} please", Problem.NOT_A_MATCH_ID),
        ("11jjjjjhhhccccc:ooddddd88866666:N0N:52:W:IW:0:0:7:0", Problem.AN_OGID),
        ("board:You:them:3:0:0:0:-2:0:0:0:0:5:0:3:0:0:0:-5:5:0:0:0:-3", Problem.A_FIBS_BOARD),
        (" 5 point match\n\n Game 1\n A : 0   B : 0\n  1) 31: 8/5 6/5", Problem.A_MATCH_RECORD),
        (MATCH_ID, Problem.MATCH_ID_ALONE),
        (POSITION_ID[:-1], Problem.NOT_A_POSITION_ID),
        ("hello", Problem.NOT_A_POSITION),
        pytest.param("x" * 10_001, Problem.TOO_LONG, id="too long"),
    ],
)
def test_anything_else_names_its_cause(text, problem):
    with pytest.raises(NotationError) as caught:
        Setting.parse(text)
    assert caught.value.problem is problem


def test_the_plus_of_an_id_may_have_become_a_space_in_an_address():
    assert Position.parse("4HPwATDgc ABMA") == Position.parse("4HPwATDgc+ABMA")


@pytest.mark.parametrize(
    "fields",
    ["0:0:1:D:0:0:0:0:10", "1:-1:-1:D:2:1:0:7:3", "0:0:1:B:0:0:2:0:6", "1:1:1:R:4:0:3:0:0"],
)
def test_an_xgid_is_copied_back_with_its_offer_and_its_cube_limit(fields):
    setting = Setting.parse(f"XGID={BOARD}:{fields}")
    assert (setting.xgid, setting.unkept) == (f"XGID={BOARD}:{fields}", set())


def test_a_double_on_offer_is_read_and_written_as_gnu_backgammon_does():
    # GNU Backgammon 1.07 gave this id after 3-1 and the top player's double.
    setting = Setting.parse("sGfwATDgc/ABMA:MBkAAAAAAAAA")
    assert (setting.stakes.offer, setting.top_on_roll) == (("mine", "double"), True)
    assert setting.gnubg_id == "sGfwATDgc/ABMA:MBkAAAAAAAAA"
    assert setting.xgid.endswith(":0:0:-1:D:0:0:1:0:10")


@pytest.mark.parametrize(
    ("text", "unkept"),
    [
        (f"{BOARD}:1:-1:1:D:0:0:0:0:10", "offer"),
        (f"{BOARD}:0:1:1:52:0:0:0:0:10", "cube-owner"),
        (f"{BOARD}:0:0:1:52:0:0:0:0:99", "cube-limit"),
        (f"{BOARD}:0:0:1:52:2:2:1:7:10", "crawford"),
        (f"{BOARD}:0:0:1:52:2:4", "score"),
        (f"{POSITION_ID}:cCkAAAAAAAAA", "resignation"),
        (f"{POSITION_ID}:cAoAAAAAAAAA", "game-over"),
    ],
)
def test_what_cannot_be_kept_of_an_id_is_named(text, unkept):
    assert Setting.parse(text).unkept == {unkept}


@given(positions(), st.none() | rolls, st.sampled_from([None, *Side]), st.booleans())
def test_both_ids_read_back(position, roll, owner, top_on_roll):
    cube = Cube(4 if owner else 1, owner)
    setting = Setting(position, roll, cube, Match(9, 1, 5), top_on_roll=top_on_roll)
    assert Setting.parse(setting.xgid) == Setting.parse(setting.gnubg_id) == setting
    assert setting.flipped().flipped() == setting


PIECES = ["XGID=", BOARD, POSITION_ID, MATCH_ID, "Match ID", "ID", ":", ":-1", ":1", "\n", "|", "²"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES) | st.text("0129ADa-+/ ", max_size=3) | st.text()))
def test_any_text_gives_a_setting_with_ids_or_the_parser_s_own_error(pieces):
    try:
        setting = Setting.parse("".join(pieces))
    except NotationError as error:
        assert len(error.fragment) <= 60  # noqa: PT017
    else:
        assert Setting.parse(setting.xgid) == setting
