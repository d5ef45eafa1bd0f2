"""Places, moves and positions in the learner's language."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby

from babel import Locale
from babel.lists import format_list
from django.utils.translation import get_language, to_locale

from tutorial.engine import BAR, CHECKERS, OFF, POINTS, RESERVE, Position, Roll, Step, Variant
from tutorial.engine.points import point_name

from . import phrases, voice
from .voice import fill, gettext, ngettext, pgettext

#: The source text is British.
_WRITTEN_IN = "en_GB"
_PLAIN_NOTATION = re.compile(r"(?:[0-9 :/*()-]|\b(?:bar|off|res)\b)+")


def locale() -> str:
    """For dates, numbers and lists."""
    language = get_language() or "en"
    return _WRITTEN_IN if language == "en" else to_locale(language)


def listed(items: Iterable[object]) -> str:
    """`a, b and c`."""
    names = [str(item) for item in items]
    return format_list(names, locale=_parsed(locale())) if len(names) > 1 else "".join(names)


_parsed = cache(Locale.parse)


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def the_number(die: int) -> str:
    """`the 6`."""
    # Translators: a number on a die with its article, for the middle of a sentence. It goes
    # where a message has %(the_die)s or %(the_high)s.
    return (
        pgettext("number on a die", "the 1"),
        pgettext("number on a die", "the 2"),
        pgettext("number on a die", "the 3"),
        pgettext("number on a die", "the 4"),
        pgettext("number on a die", "the 5"),
        pgettext("number on a die", "the 6"),
    )[die - 1]


def move(origin: int, target: int) -> str:
    """`from 8 to 4`."""
    if origin in POINTS and target == BAR:
        return gettext("from %(origin)s to the bar") % {"origin": origin}
    if origin == OFF or target >= BAR:
        # No checker goes that way, but it can be typed.
        names = {"origin": point_name(origin), "target": point_name(target)}
        return gettext("from %(origin)s to %(target)s") % names
    if origin == BAR and target == OFF:
        return gettext("from the bar to the tray")
    if origin == RESERVE and target == OFF:
        return gettext("from the reserve to the tray")
    if origin == RESERVE:
        return gettext("from the reserve to %(target)s") % {"target": target}
    if origin == BAR:
        # Translators: this and the next two phrases complete sentences such as "You moved …".
        return gettext("from the bar to %(target)s") % {"target": target}
    if target == OFF:
        return gettext("from %(origin)s to the tray") % {"origin": origin}
    return gettext("from %(origin)s to %(target)s") % {"origin": origin, "target": target}


def in_own_notation(play: str) -> str:
    """`5/off` with the language's own words. Text that is not plain notation is left as it is."""
    if not _PLAIN_NOTATION.fullmatch(play):
        return play
    own = {
        # Translators: these stand in notation, as in bar/22 and 5/off, and must be typed words.
        point_name(BAR): pgettext("in notation", "bar"),
        point_name(OFF): pgettext("in notation", "off"),
        point_name(RESERVE): pgettext("in notation", "res"),
    }
    return re.sub("[a-z]+", lambda word: own[word[0]], play)


def moves(legs: Iterable[tuple[int, int]]) -> str:
    """`from 24 to 18 once and from 13 to 7 twice`, in the order given."""
    runs = [(move(*leg), len(list(run))) for leg, run in groupby(legs)]
    # Beside a move that is repeated, one with no count could seem to be repeated too.
    is_counted = any(times > 1 for _, times in runs)
    return listed(once(each) if is_counted and n == 1 else repeated(each, n) for each, n in runs)


def once(phrase: str) -> str:
    # Translators: %(move)s is a phrase such as "from 8 to 4".
    return gettext("%(move)s once") % {"move": phrase}


def repeated(phrase: str, times: int) -> str:
    if times > 4:
        return ", ".join([phrase] * times)
    # Translators: %(move)s is a phrase such as "from 8 to 4".
    twice = gettext("%(move)s twice")
    patterns = {2: twice, 3: gettext("%(move)s three times"), 4: gettext("%(move)s four times")}
    return patterns.get(times, "%(move)s") % {"move": phrase}


def marked_points(points: Sequence[int]) -> str:
    marked = ngettext("Point %(points)s is marked.", "Points %(points)s are marked.", len(points))
    return marked % {"points": listed(points)}


def tap_points(count: int) -> str:
    """The hint that names `count` points, still to be filled in."""
    return ngettext(
        "Tap point %(points)s. Then press Done.", "Tap points %(points)s. Then press Done.", count
    )


def steps_made(steps: Iterable[Step]) -> str:
    parts = []
    for step in steps:
        parts.append(fill(phrases.MOVED, move=move(step.origin, step.target)))
        if step.hit:
            parts.append(str(phrases.HIT_MADE))
    return sentences(*parts)


def pins_changed(before: Position, after: Position) -> str:
    """What the mover's steps have done to the opponent's pinned checkers."""
    pinned, freed = after.pins[1] - before.pins[1], before.pins[1] - after.pins[1]
    now_pinned = gettext("The opposing checker on point %(point)s is now pinned.")
    now_free = gettext("The opposing checker on point %(point)s is free again.")
    return sentences(
        *(now_pinned % {"point": point} for point in sorted(pinned)),
        *(now_free % {"point": point} for point in sorted(freed)),
    )


def step_undone(step: Step) -> str:
    return sentences(
        fill(gettext("You took back the move %(move)s."), move=move(step.origin, step.target)),
        gettext("The opposing checker is back on point %(point)s.") % {"point": step.target}
        if step.hit
        else "",
    )


def dice_left(dice: tuple[int, ...]) -> str:
    if not dice:
        return gettext("All your dice are played. Press Done.")
    # Whether they can be played is for the learner to find out.
    return fill(gettext("Not yet used: %(dice)s."), dice=listed(dice))


def rolled(roll: Roll, mine: bool = True) -> str:
    pattern = (
        gettext("You rolled %(high)s and %(low)s.")
        if mine
        else gettext("Your opponent rolled %(high)s and %(low)s.")
    )
    return pattern % {"high": roll.high, "low": roll.low}


def dice_on_the_board(roll: Roll, rules: Variant, mine: bool = True) -> str:
    """For a board alone, which cannot tell doubles that were rolled from those that were named."""
    if rules.has_named_doubles and roll.is_double:
        return gettext("The dice show double %(die)ss.") % {"die": roll.high}
    name = voice.names()[not mine]
    return rolled_by(name, roll) if name else rolled(roll, mine)


def rolled_by(name: str, roll: Roll) -> str:
    facts = {"name": name, "high": roll.high, "low": roll.low}
    return gettext("%(name)s rolled %(high)s and %(low)s.") % facts


def place(position: Position, where: int, trays: bool = True) -> str:
    """`Point 8: 3 of your checkers`."""
    return places(position, [where], trays)[0]


def places(position: Position, wheres: Iterable[int], trays: bool = True) -> list[str]:
    style, (my_pins, their_pins) = (get_language(), voice.names()), position.pins
    mine = [position.my_off if trays else 0, *position.mine[1:]]
    theirs = [*position.theirs[:RESERVE], 0]
    return [_place(style, p, mine[p], theirs[p], p in my_pins, p in their_pins) for p in wheres]


# Every tap names all the places again, and few of them have changed. `style` keeps the languages
# and the players' names apart.
@lru_cache(maxsize=4096)
def _place(style: object, where: int, mine: int, theirs: int, is_pinned: bool, pins: bool) -> str:
    names = {OFF: gettext("Your tray"), BAR: gettext("Bar"), RESERVE: gettext("Your reserve")}
    name = names.get(where) or gettext("Point %(point)s") % {"point": where}
    contents = [say(count) for say, count in ((_mine, mine), (opposing, theirs)) if count]
    if is_pinned:
        contents[0] = fill(gettext("1 pinned checker of yours"))
    elif pins:
        contents[1] = fill(gettext("1 pinned opposing checker"))
    # Translators: read aloud for a point, the bar or the tray, as in "Point 8: no checkers".
    empty = gettext("no checkers")
    return f"{name}: {listed(contents) or empty}"


def _mine(count: int) -> str:
    pattern = ngettext("%(count)s checker of yours", "%(count)s checkers of yours", count)
    return fill(pattern, count=count)


def opposing(count: int) -> str:
    pattern = ngettext("%(count)s opposing checker", "%(count)s opposing checkers", count)
    return fill(pattern, count=count)


def board(position: Position, trays: bool = True) -> str:
    """The whole position, for someone who cannot see it."""
    mine = _side(get_language(), position.mine, position.pins[0], trays)
    theirs = _side(get_language(), position.theirs, position.pins[1], trays)
    return sentences(
        phrases.MY_CHECKERS % {"places": mine} if mine else "",
        gettext("Opposing checkers: %(places)s.") % {"places": theirs} if theirs else "",
    ) or gettext("The board is empty.")


def board_by_name(position: Position, names: tuple[str, str]) -> str:
    sides = zip(names, (position.mine, position.theirs), position.pins, strict=True)
    return sentences(
        *(f"{name}: {_side(get_language(), counts, pins, True)}." for name, counts, pins in sides)
    )


@lru_cache(maxsize=1024)
def _side(language: str, counts: bytes, pinned: frozenset[int], trays: bool) -> str:
    parts = [gettext("%(count)s on the bar") % {"count": counts[BAR]}] if counts[BAR] else []
    if counts[RESERVE]:
        parts.append(gettext("%(count)s in reserve") % {"count": counts[RESERVE]})
    free, held = gettext("%(count)s on point %(point)s"), gettext("1 pinned on point %(point)s")
    parts += [
        (held if point in pinned else free) % {"count": counts[point], "point": point}
        for point in reversed(POINTS)
        if counts[point]
    ]
    if trays and (off := CHECKERS - sum(counts)):
        parts.append(gettext("%(count)s off the board") % {"count": off})
    return listed(parts)
