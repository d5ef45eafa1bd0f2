"""Reads a puzzle or a round from its address, and answers it."""

import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

from tutorial.engine import written
from tutorial.practice.addresses import from_fields
from tutorial.practice.generate.careless import survey
from tutorial.practice.rounds import Round


def query_of(address):
    return {name: values[0] for name, values in parse_qs(urlsplit(address).query).items()}


def puzzle_at(address):
    return from_fields(query_of(address))


def round_at(address):
    return Round.read(query_of(address))


def link(page, pattern):
    return unescape(re.search(rf'{pattern}[^>]*href="(.*?)"', page)[1])


def right_answer(puzzle):
    return dict.fromkeys(("play", "answer"), puzzle.exercise().solution)


def wrong_answer(puzzle):
    """One that breaks the puzzle's own rule or, if it has none, misses its goal."""
    exercise = puzzle.exercise()
    if exercise.choices:
        return {"answer": next(c.id for c in exercise.choices if c.id != exercise.solution)}
    if exercise.kind == "points":
        return {"answer": str(next(iter(exercise.mistakes)))}
    if "goal" not in puzzle.fields:
        return {"play": survey(puzzle.turn).traps[exercise.rule]}
    if exercise.rule:
        return {
            "play": written(
                puzzle.temptation.legs[:1]
                if exercise.rule == "bar-first"
                else puzzle.temptation.legs
            )
        }
    missing = next(play for play in puzzle.situation.plays if not puzzle.accepts(play.result))
    return {"play": written(missing.legs)}


def answer(client, address, answer_for=right_answer):
    """Answers the open question of a round, and returns the address that Continue leads to."""
    page = client.post(address, answer_for(round_at(address).current)).text
    onward = link(page, 'id="onward"')
    return client.get(onward).headers.get("Location", onward)


def sit(client, address, answer_for=right_answer):
    """Answers every question of a round, and returns the address of its result."""
    while round_at(address).current:
        address = answer(client, address, answer_for)
    return address
