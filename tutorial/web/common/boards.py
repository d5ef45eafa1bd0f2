"""Turns a scene into a board on a page, with its words and its buttons."""

from functools import cache

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, pgettext

from tutorial.course import View
from tutorial.diagram import Controls, Labels, Mark, Numbers, Scene, Target, to_svg
from tutorial.engine import BAR, OFF, POINTS, RESERVE, Position, Side, Turn, Variant, effort
from tutorial.exercises import Task
from tutorial.wording import evidence_words, variant_words, voice, words
from tutorial.wording.cube_words import situation, situation_by_name

#: In the engine's steps: drawing and describing a board takes about as long as this many.
_EFFORT_OF_A_BOARD = 80


def picture(scene: Scene) -> SafeString:
    return _svg(scene, describe(scene))


def task_board(task: Task, view: View, turn: Turn | None, scene: Scene) -> SafeString:
    if not task.is_tapped:
        return picture(scene)
    return tappable(scene, _controls(scene, turn, view.guided))


def tappable(scene: Scene, controls: Controls) -> SafeString:
    name = words.sentences(
        gettext("Board. Use the arrow keys to move and Enter to choose."),
        variant_words.notice(scene.position.rules),
    )
    return _svg(scene, name, controls)


def describe(scene: Scene) -> str:
    """All that a scene shows, in words."""
    if all(scene.names):
        with voice.naming(scene.names):
            return _describe_by_name(scene)
    parts = [variant_words.notice(scene.position.rules), words.board(scene.position, scene.trays)]
    if scene.opening:
        parts.append(
            gettext("You threw %(mine)s and your opponent threw %(theirs)s.")
            % {"mine": scene.opening[0], "theirs": scene.opening[1]}
        )
    elif scene.roll:
        is_mine = scene.on_roll is Side.MINE
        parts.append(words.dice_on_the_board(scene.roll, scene.position.rules, is_mine))
    if scene.roll and scene.dice_left not in (None, (), scene.roll.dice):
        parts.append(words.dice_left(scene.dice_left or ()))
    if scene.stakes:
        parts.append(situation(scene.stakes, scene.cube))
    for arrow in scene.arrows:
        pattern = (
            gettext("A red arrow shows an illegal move %(move)s.")
            if arrow.refused
            else gettext("An arrow shows a move %(move)s.")
            if arrow.mine
            else gettext("An arrow shows your opponent’s move %(move)s.")
        )
        parts.append(pattern % {"move": words.move(arrow.origin, arrow.target)})
    if scene.evidence:
        parts.append(evidence_words.in_words(scene.evidence, scene.position))
    elif points := [place for place in scene.marks if OFF < place < BAR]:
        parts.append(words.marked_points(points))
    if scene.entry_faces:
        parts.append(gettext("A 1 enters on point 24, a 2 on 23, and so on to a 6 on 19."))
    if scene.home_left:
        parts.append(gettext("Your home board is on the left."))
    if scene.numbers is Numbers.THEIRS:
        parts.append(gettext("The edges show your opponent’s numbers."))
    return words.sentences(*parts)


def _describe_by_name(scene: Scene) -> str:
    """For a board that two people look at, neither of whom is "you"."""
    position, is_mine = scene.position, scene.on_roll is not Side.THEIRS
    arrow = gettext("An arrow shows a move %(move)s.")
    return words.sentences(
        variant_words.notice(position.rules),
        words.board_by_name(position, scene.names),
        words.dice_on_the_board(scene.roll, position.rules, is_mine) if scene.roll else "",
        situation_by_name(scene.stakes, scene.names) if scene.stakes else "",
        *(arrow % {"move": words.move(each.origin, each.target)} for each in scene.arrows),
        evidence_words.in_words(scene.evidence, position) if scene.evidence else "",
    )


def _svg(scene: Scene, description: str, controls: Controls | None = None) -> SafeString:
    effort.spend(_EFFORT_OF_A_BOARD)
    labels = _labels(get_language(), scene.position.rules)._replace(description=description)
    labels = labels._replace(way="") if all(scene.names) else labels
    return mark_safe(to_svg(scene, labels, controls, stands_alone=False))  # It escapes all words.


@cache
def _labels(language: str, rules: Variant) -> Labels:
    return Labels(
        "",
        you=pgettext("label on the board", "You"),
        opponent=pgettext("label on the board", "Opponent"),
        off=pgettext("label of the tray for checkers borne off", "Tray"),
        crawford=pgettext("label on the board, in the Crawford game", "Crawford"),
        reserve=pgettext("label on the board, in acey-deucey", "Reserve"),
        game=variant_words.label(rules),
        way=pgettext("label on the board, in the arrow that shows the direction", "your way"),
    )


def places_of(position: Position) -> list[int]:
    """Everywhere that the mover's checkers can be in this game."""
    rules = position.rules
    waiting = {BAR: rules.has_bar, RESERVE: rules.has_reserve}
    return [*(place for place in waiting if waiting[place]), *reversed(POINTS), OFF]


def _controls(scene: Scene, turn: Turn | None, guided: bool) -> Controls:
    position = scene.position
    places = places_of(position) if turn else list(reversed(POINTS))
    if turn and not scene.rails:
        places.remove(OFF)
    controls = {}
    for place, label in zip(places, words.places(position, places, scene.trays), strict=True):
        if place in scene.marks:
            label = f"{label} ({_mark_in_words(scene.marks[place])})"
        if turn and position.mine[place]:
            lit = turn.numbers_to_destinations(place) if guided else {}
            reach = frozenset(turn.reach(place))
            controls[place] = Target(label, True, reach, frozenset(lit), tuple(lit.items()))
        else:
            controls[place] = Target(label)
    return controls


def _mark_in_words(mark: Mark) -> str:
    return {
        Mark.PICKED: pgettext("state of a point", "chosen"),
        Mark.BLAME: pgettext("state of a point", "marked in red"),
    }.get(mark, pgettext("state of a point", "marked"))
