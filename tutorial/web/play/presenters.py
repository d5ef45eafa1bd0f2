"""A table as its viewer sees it."""

from dataclasses import replace
from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext, pgettext

from tutorial.course import RuleEntry, View, rule_entry
from tutorial.diagram import Arrow, Colour, Motion, Pace, Scene
from tutorial.engine import Action, Phase, Play, Rule, Side, Stakes, Win, written
from tutorial.engine.dice import FACES
from tutorial.exercises.turns import TurnController
from tutorial.play.events import First, Played
from tutorial.play.table import NAME, NEXT, ROLL, Opponent, Table
from tutorial.practice.themes import MIXED
from tutorial.progress.memory import REVIEWED_RULES
from tutorial.wording import variant_words, words
from tutorial.wording.cube_words import situation

from . import ending, story


class TablePresenter:
    def __init__(self, table: Table, home_left: bool) -> None:
        self.table, self.game, self.home_left = table, table.game, home_left
        self.is_finished = table.is_finished
        self.position = self.game.seen_by(table.viewer)
        self.title = variant_words.title(self.position.variant)
        self.score_rule = self.game.outcome and rule_entry(self.game.outcome.rule)
        stakes = self.game.stakes
        if self.game.outcome and (match := self.game.match_after):
            # Only the next game can be the Crawford game.
            stakes = replace(stakes, match=replace(match, crawford=False))
        self.stakes: Stakes = stakes if table.viewer is Side.MINE else stakes.flipped()

    @property
    def view(self) -> View:
        colour = Colour.LIGHT if self.table.viewer is Side.MINE else Colour.DARK
        return View(stakes=self.stakes, colour=colour)

    @cached_property
    def _their_plays(self) -> list[Played]:
        plays = (event for event in self.table.recent if isinstance(event, Played))
        return [event for event in plays if event.side is not self.table.viewer]

    def with_their_arrows(self, scene: Scene) -> Scene:
        if not self._their_plays:
            return scene
        legs = [leg for event in self._their_plays for leg in story.legs_from_across(event)]
        arrows = tuple(Arrow(*leg, mine=False) for leg in legs)
        return replace(scene, arrows=arrows, arrows_from=self._their_plays[0].start.flipped())

    @cached_property
    def scene(self) -> Scene:
        """Between the viewer's turns: the opponent's dice, and their play in slow motion."""
        scene = self.with_their_arrows(self.view.scene(self.position, None, self.home_left))
        if (before := scene.arrows_from) is None or self.stakes.offer:
            return scene
        scene = replace(scene, roll=self._their_plays[-1].roll, on_roll=Side.THEIRS)
        if self.table.opponent is Opponent.FRIEND:
            return scene
        legs = [arrow[:2] for arrow in scene.arrows]
        return replace(scene, motion=Motion.of(before, legs, Pace.FOLLOW, mine=False))

    @property
    def story(self) -> str:
        return story.story(self.table)

    @property
    def notes(self) -> list[tuple[str, RuleEntry]]:
        stakes = self.game.stakes
        # Under the Jacoby rule a gammon may score no more than a single game.
        untrue = [First.GAMMON] if stakes.worth(Win.GAMMON) == stakes.worth(Win.SINGLE) else []
        fresh = (first for first in self.table.fresh if first not in untrue)
        return [(story.meaning(first), rule_entry(first)) for first in fresh]

    @property
    def whose_turn(self) -> str:
        names = {Side.MINE: gettext("Light to play."), Side.THEIRS: gettext("Dark to play.")}
        return names[self.table.viewer] if self.table.opponent is Opponent.FRIEND else ""

    @property
    def prompt(self) -> str:
        phase = self.game.phase
        if self.game.outcome:
            return ending.headline(self.table, self.game.outcome)
        if phase is Phase.ANSWER:
            task = gettext("Will you play on for %(value)s points?") % {
                "value": 2 * self.stakes.cube.value
            }
        elif phase is Phase.NAME:
            task = gettext("Name the doubles that you want to play.")
        elif self.game.bonus:
            task = gettext("You played all four moves, so you roll again.")
        else:
            task = gettext("Roll the dice.")
        return words.sentences(self.whose_turn, task)

    @property
    def score(self) -> str:
        if self.game.outcome is None:
            return ""
        standing = situation(replace(self.stakes, has_cube=False))
        return words.sentences(
            ending.score(self.game.outcome, self.game.stakes),
            ending.surplus(self.game.stakes) or standing,
        )

    @property
    def tripped(self) -> list[tuple[RuleEntry, str]]:
        """Each rule with the address of a puzzle on it or, where there is none, of its lesson."""
        entries = [rule_entry(rule) for rule in Rule if rule in self.table.tripped]
        return [
            (entry, reverse("theme", args=[MIXED], query={"rule": entry.id}))
            if entry.id in REVIEWED_RULES
            else (entry, reverse("lesson", args=[entry.lesson]))
            for entry in entries
        ]

    @property
    def buttons(self) -> list[tuple[str, str, bool]]:
        """Each action that is open, its label, and whether it is the main one, which comes last."""
        labels = {
            **{f"{NAME}{die}": f"{die}-{die}" for die in FACES},
            Action.DOUBLE: pgettext("button for the cube", "Double"),
            Action.PASS: pgettext("button for the cube", "Pass"),
            Action.BEAVER: pgettext("button for the cube", "Beaver"),
            Action.RACCOON: pgettext("button for the cube", "Raccoon"),
            Action.OTTER: pgettext("button for the cube", "Otter"),
            Action.TAKE: pgettext("button for the cube", "Take"),
            ROLL: pgettext("button", "Roll"),
            NEXT: gettext("Play again") if self.is_finished else gettext("Next game"),
        }
        offered, main = self.table.open_actions, (Action.TAKE, ROLL, NEXT)
        return [(each, labels[each], each in main) for each in labels if each in offered]

    # While the viewer has a roll to play

    @cached_property
    def _plays(self) -> list[Play]:
        return self.game.turn.legal_plays()

    @property
    def turn(self) -> TurnController:
        turn = self.game.turn
        named = gettext("You named %(roll)s.") % {"roll": turn.roll}
        dice = named if self.game.bonus else words.rolled(turn.roll)
        task = gettext("Move, then press Done.") if self._plays else ""
        return TurnController(turn, words.sentences(self.whose_turn, dice, task))

    @property
    def opening(self) -> str:
        """Where the single dice are the first roll, nothing has told of them yet."""
        is_first = self.game.stakes.turns_played == 0
        return self.story if is_first and not self.position.rules.fresh_first_roll else ""

    @property
    def only_play(self) -> str | None:
        """Empty for a pass, and None if there is a choice."""
        if len(self._plays) > 1:
            return None
        return written(self._plays[0].legs) if self._plays else ""
