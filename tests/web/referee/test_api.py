import json
import re
import shlex
import subprocess

import pytest
from django.utils.translation import gettext

from tutorial.folders import SITE

START = {"position": "4HPwATDgc/ABMA", "roll": "6-5"}


def judge(client, **fields):
    return client.get("/api/v1/judge", fields)


def test_the_documented_examples_give_what_the_docs_show(site):
    page = (SITE / "docs" / "http.md").read_text().replace("http://127.0.0.1:8000", site)
    examples = re.findall(r"```console\n\$ (curl .*?)\n(.*?)```", page, re.S)
    assert len(examples) == 2
    for command, shown in examples:
        arguments = [*shlex.split(command), "--noproxy", "*"]
        output = subprocess.run(arguments, capture_output=True, check=True).stdout
        assert json.loads(output) == json.loads(shown)


def test_the_sentence_is_in_the_language_asked_for(client, language):
    expected = gettext("You have no checker on point %(origin)s to move.") % {"origin": 9}
    response = judge(client, **START, play="9/3", lang=language)
    assert (response.json()["sentence"], response["Content-Language"]) == (expected, language)


def test_a_legal_play_has_its_result(client):
    ruling = judge(client, **START, play="24/13").json()
    assert (ruling["legal"], ruling["rule"]) == (True, None)
    assert {"play": "24/13", "result": ruling["result"]} in ruling["legal_plays"]


def test_no_play_is_no_verdict_but_an_empty_one_is_a_pass(client):
    assert judge(client, **START).json()["legal"] is None
    assert judge(client, **START, play="").json()["rule"] == "must-play"


@pytest.mark.parametrize(
    ("fields", "parameter", "cause"),
    [
        ({"position": ""}, "position", "missing"),
        ({"roll": ""}, "roll", "missing"),
        ({"position": "6:16 | 19"}, "position", "too-many-checkers"),
        ({"position": " | 19", "play": ""}, "position", "game-over"),
        ({"play": "24/99"}, "play", "no-such-point"),
        ({"steps": "24/99", "play": ""}, "steps", "no-such-point"),
        ({"position": "13 | 8 7", "play": "13/2"}, "play", "ambiguous"),
        ({"variant": "chess"}, "variant", "unknown-variant"),
        ({"lang": "tlh"}, "lang", "unknown-text"),
    ],
)
def test_an_error_is_a_400_with_its_cause(client, fields, parameter, cause):
    response = judge(client, **START | fields)
    error = response.json()["error"]
    assert (response.status_code, error["parameter"], error["cause"]) == (400, parameter, cause)
