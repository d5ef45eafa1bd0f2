"""The legal plays of a turn, each as a picture and in words; or the expert's best few."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from babel.numbers import format_percent
from django.core.paginator import Page, Paginator
from django.http import HttpRequest
from django.utils.safestring import SafeString

from tutorial.diagram import Arrow, Scene
from tutorial.engine import Play, Stakes, Turn, written
from tutorial.helpers import HelperError
from tutorial.play import coach
from tutorial.practice.ideas import duty
from tutorial.practice.situation import Situation
from tutorial.wording import phrases, words
from tutorial.wording.voice import gettext

from . import boards, limits

PLAYS_A_PAGE = 24
_EXPERT_PLAYS = 3


class Pictured(NamedTuple):
    picture: SafeString
    in_words: str
    play: Play
    #: The play as a form sends it.
    answer: str
    remark: str


class Listing(NamedTuple):
    title: str
    summary: str
    plays: Sequence[Pictured]
    page: "Page[Play] | None" = None


def pictured(board: Scene, play: Play, remark: str = "") -> Pictured:
    picture = boards.picture(replace(board, arrows=tuple(Arrow(*leg) for leg in play.legs)))
    in_words = phrases.MOVE % {"moves": words.moves(play.legs)}
    for number, point in enumerate(play.hits):
        hit = phrases.ANOTHER_HIT if number else phrases.HIT
        in_words = words.sentences(in_words, hit % {"point": point})
    return Pictured(picture, in_words, play, written(play.legs), remark)


def has_expert(turn: Turn) -> bool:
    return coach.knows(turn.start.rules) and not turn.start.outcome


def listing(
    request: HttpRequest,
    turn: Turn,
    board: Scene,
    stakes: Stakes | None,
    one_at_a_time: bool = False,
) -> Listing:
    """`show=expert` asks for the expert's, where there is an expert and a play to choose.

    With no `stakes`, none is given.
    """
    wants_expert = request.GET.get("show") == "expert" and has_expert(turn)
    if wants_expert and stakes and turn.legal_plays():
        limits.spend(request, limits.Allowance.COACH)
        return _experts_plays(turn, board, stakes)
    situation = Situation(turn)
    forced = gettext("The play is forced: it is the only legal one.")
    is_forced, earns = len(situation.plays) == 1, turn.start.rules.bonus
    has_bonus = any(earns(turn.roll, play, False) for play in situation.plays[:1])
    bonus = gettext(
        "Then you name any doubles and play them. If you make all four moves, you roll again."
    )
    page = Paginator(situation.plays, PLAYS_A_PAGE).get_page(request.GET.get("page"))
    if one_at_a_time:
        # A link with `page` leads to the first play of that page.
        page = Paginator(situation.plays, 1).get_page(request.GET.get("number", page.start_index()))
    return Listing(
        gettext("The legal plays"),
        words.sentences(duty(situation), forced if is_forced else "", bonus if has_bonus else ""),
        [pictured(board, play) for play in page],
        page,
    )


def _experts_plays(turn: Turn, board: Scene, stakes: Stakes) -> Listing:
    title = gettext("What an expert would play")
    try:
        ranked = coach.HELPER.call(coach.ranked, Turn(turn.start, turn.roll), stakes)
    except HelperError:
        return Listing(title, gettext("The expert’s advice is not available just now."), [])
    best = ranked[:_EXPERT_PLAYS]
    return Listing(
        title,
        gettext("This is a program’s advice, not a rule. Every legal play is allowed."),
        [pictured(board, each.play, _remark(each, each is best[0])) for each in best],
    )


def _remark(advice: coach.Advice, is_best: bool) -> str:
    if is_best:
        pattern = gettext("The expert’s choice. Your chance of winning is then about %(chance)s.")
        return pattern % {"chance": format_percent(advice.chance, locale=words.locale())}
    return gettext("About as good.") if advice.cost < coach.AS_GOOD else gettext("A weaker play.")
