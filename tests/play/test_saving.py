import json
from random import Random

import pytest

from tutorial.engine import Phase
from tutorial.play import saving

#: As the first release with games stored it. Never edit this: add a case for a new format.
FORMAT_1 = """{
  "format": 1, "opponent": "computer", "rotation": ["standard"],
  "position": "bar 13:6 8:3 6:5 | 24:2 19:3 17:3 12:5 1:2",
  "roll": null, "bonus": null, "outcome": null,
  "stakes": {
    "cube": {"value": 2, "owner": "theirs"},
    "match": {"length": 7, "mine": 1, "theirs": 2, "crawford": false, "holland": false},
    "options": [], "on_turn": "theirs", "rolled": false, "turns_played": 4,
    "offer": ["theirs", "double"], "result": null, "has_cube": true
  },
  "recent": [
    {"mine": 2, "theirs": 5},
    {"side": "theirs", "start": "6:5 | 1", "roll": "5-5", "steps": [[6, 1, 5, true]],
     "was_named": false},
    {"side": "theirs", "action": "double"}
  ],
  "met": ["doubles", "hit"], "fresh": ["hit"], "tripped": ["must-play"]
}"""


#: Never edit this either.
FORMAT_2 = """{
  "format": 2, "opponent": "friend", "rotation": ["standard"],
  "position": "24:2 13:5 8:2 6:4 5:2 | 19:5 17:3 12:5 1:2",
  "roll": "6-6", "bonus": null, "outcome": null, "resignation": ["theirs", 2],
  "stakes": {
    "cube": {"value": 2, "owner": "mine"}, "match": null, "options": [], "on_turn": "theirs",
    "rolled": true, "turns_played": 1, "offer": null, "result": null, "has_cube": true
  },
  "recent": [{"side": "mine", "accepts": false}, {"side": "theirs", "points": 2}],
  "records": [{
    "start": {
      "rotation": ["standard"], "position": "24:2 13:5 8:3 6:5 | 19:5 17:3 12:5 1:2",
      "roll": null, "bonus": null, "outcome": null, "resignation": null,
      "stakes": {
        "cube": {"value": 1, "owner": null}, "match": null, "options": [], "on_turn": null,
        "rolled": false, "turns_played": 0, "offer": null, "result": null, "has_cube": true
      }
    },
    "events": ["throw 2 2", "throw 3 1", "move 8:3 6:1", "cube theirs double", "cube mine take",
               "roll 6-6", "resign theirs 1", "refuse mine", "resign theirs 2"]
  }],
  "names": ["Ana", ""], "damaged_line": null,
  "met": ["doubles"], "tripped": ["open-point"], "tripped_in": 0,
  "refusals": [[0, 2, "13/12", null]]
}"""


def through_json(table):
    return json.loads(json.dumps(saving.dump(table)))


def test_a_game_of_format_1_opens_whole_with_a_record_from_that_point():
    old = json.loads(FORMAT_1)
    table = saving.load(old)
    assert (table.game.phase, table.game.stakes.match.theirs) == (Phase.ANSWER, 2)
    assert (table.records[0].start, table.records[0].events) == (table.game, ())
    assert table.fresh[0] == "hit"
    kept = through_json(table)
    assert [name for name in old if kept.get(name) != old[name]] == ["format", "met", "fresh"]
    later = saving.load(through_json(table.acted("take", Random(1))))
    assert later.records[0].end == later.game != table.game


def test_a_game_of_format_2_opens_whole_and_its_record_leads_up_to_it():
    state = json.loads(FORMAT_2)
    table = saving.load(state)
    assert (table.game.phase, table.records[0].end) == (Phase.RESIGNATION, table.game)
    assert through_json(table) == state


def test_a_later_format_is_refused_rather_than_misread():
    with pytest.raises(ValueError, match="later version"):
        saving.load(json.loads(FORMAT_2) | {"format": 3})
