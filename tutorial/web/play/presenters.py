"""A table as its viewer sees it."""

from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext, pgettext

from tutorial.course import RuleEntry, rule_entry
from tutorial.diagram import Scene
from tutorial.engine import Action, Phase, Rule, Side, Win, written
from tutorial.engine.caching import cached_property
from tutorial.engine.dice import FACES
from tutorial.engine.events import Moved, Replied
from tutorial.play.events import First, Played, news_of
from tutorial.play.table import ACCEPT, NAME, NEXT, REFUSE, ROLL
from tutorial.practice.themes import MIXED
from tutorial.progress.memory import REVIEWED_RULES
from tutorial.wording import variant_words, words
from tutorial.wording.cube_words import situation, situation_by_name

from . import drawing, ending, prompts, story
from .seating import Seating

REMATCH = "rematch"


class TablePresenter:
    def __init__(self, seating: Seating, home_left: bool, has_dots: bool = False) -> None:
        self.seating, self.table, self.game = seating, seating.table, seating.table.game
        self.viewer, self.home_left, self.id = seating.side, home_left, seating.stored.id
        self.position = self.game.seen_by(self.viewer)
        self.title = variant_words.title(self.position.variant)
        self.score_rule = self.game.outcome and rule_entry(self.game.outcome.rule)
        stakes = self.game.stakes
        if self.game.outcome and (match := self.game.match_after):
            # Only the next game can be the Crawford game.
            stakes = replace(stakes, match=replace(match, crawford=False))
        self.view = drawing.view_of(stakes, self.viewer, seating.names, has_dots)
        self.stakes = self.view.stakes or stakes

    @cached_property
    def _their_plays(self) -> list[Played]:
        plays = (event for event in self.table.recent if isinstance(event, Played))
        return [event for event in plays if event.side is not self.viewer]

    @cached_property
    def _last_play(self) -> Played | None:
        """A game that the cube or a resignation has ended had its last play some time ago."""
        plays = [event for event in self.table.recent if isinstance(event, Played)]
        replay = () if plays else self.table.records[-1].replay()
        moves = [(event, game) for game, event in replay if isinstance(event, Moved)]
        latest = news_of(*moves[-1]) if moves else next(reversed(plays), None)
        return latest if isinstance(latest, Played) else None

    def with_their_arrows(self, scene: Scene) -> Scene:
        return drawing.with_their_arrows(scene, self._their_plays)

    @cached_property
    def scene(self) -> Scene:
        """Between the viewer's moves: the opponent's dice, and their play in slow motion."""
        scene, plays = self.view.scene(self.position, None, self.home_left), self._their_plays
        if self.game.roll:
            is_mine = self.game.stakes.on_turn is self.viewer
            return replace(
                scene, roll=self.game.roll, on_roll=Side.MINE if is_mine else Side.THEIRS
            )
        if self.game.outcome and not plays and (last := self._last_play):
            if last.side is self.viewer:
                return drawing.with_own_turn(scene, last, is_moving=False)
            return drawing.with_their_turn(scene, [last], moving=0)
        if not plays or self.stakes.offer:
            return self.with_their_arrows(scene)
        # A friend's earlier plays in a row were seen as they came.
        moving = len(plays) if self.table.opponent.is_computer else 1
        is_news = not self.seating.has_both_sides and not self.seating.rematch
        return drawing.with_their_turn(scene, plays, moving if is_news else 0)

    @property
    def story(self) -> str:
        names = self.seating.names
        told = words.sentences(self._previous_game(), story.story(self.table, self.viewer, names))
        if not self.game.outcome or self._their_plays or (last := self._last_play) is None:
            return told
        if last.side is self.viewer:
            return words.sentences(story.own_last_play(last, names.told(last.side)), told)
        return words.sentences(story.told(last, names.told(last.side)), told)

    def _previous_game(self) -> str:
        """Either player may begin the next game, so the other may not have seen the last end."""
        is_beginning = self.game.stakes.turns_played < len(Side) and not self.game.outcome
        if not (self.seating.has_a_distant_opponent and self.table.number and is_beginning):
            return ""
        last = self.table.records[-2].end
        if last.outcome is None or last.stakes.result is None:
            return gettext("The previous game was a draw.")
        won = ending.points_won(last.stakes.result, self.viewer, self.seating.names)
        return words.sentences(
            gettext("The previous game is over."), ending.kind(last.outcome), won
        )

    @property
    def notes(self) -> list[tuple[str, RuleEntry]]:
        if self.game.resignation and self.seating.is_to_act:
            advice = gettext("Refusing makes sense only in the hope of winning more.")
            loser = self.game.seen_by(self.game.resignation.by)
            is_all = self.game.resignation.points == loser.rules.worst_loss(loser)
            return [] if is_all else [(advice, rule_entry(Rule.RESIGN))]
        if not (self.seating.is_to_act or self.game.outcome):
            return []
        stakes = self.game.stakes
        # Under the Jacoby rule a gammon may score no more than a single game.
        untrue = [First.GAMMON] if stakes.worth(Win.GAMMON) == stakes.worth(Win.SINGLE) else []
        fresh = (first for first in self.table.fresh if first not in untrue)
        return [(story.meaning(first), rule_entry(first)) for first in fresh]

    @property
    def prompt(self) -> str:
        return prompts.between_moves(self.seating)

    @property
    def opponents_doing(self) -> str:
        return prompts.while_waiting(self.seating)

    @property
    def waits(self) -> bool:
        """Whether the other player may change the game at any moment."""
        return self.seating.has_a_distant_opponent and not self.seating.rematch

    @property
    def standing(self) -> str:
        """The score of a match."""
        stakes = replace(self.stakes, has_cube=False)
        names = self.view.names
        return situation_by_name(stakes, names) if all(names) else situation(stakes)

    @property
    def score(self) -> str:
        if self.game.outcome is None:
            return ""
        return words.sentences(
            ending.score(self.game.outcome, self.game.stakes),
            ending.surplus(self.game.stakes) or self.standing,
        )

    @property
    def tripped(self) -> list[tuple[RuleEntry, str]]:
        """Each rule with the address of a puzzle on it or, where there is none, of its lesson."""
        broken = self.table.notebook.broken_in(self.table.number)
        entries = [rule_entry(rule) for rule in Rule if rule in broken]
        return [
            (entry, reverse("theme", args=[MIXED], query={"rule": entry.id}))
            if entry.id in REVIEWED_RULES
            else (entry, reverse("lesson", args=[entry.lesson]))
            for entry in entries
        ]

    @property
    def review_address(self) -> str:
        query = {"game": self.table.number + 1} if self.table.number else {}
        return reverse("game-review", args=[self.id], query=query)

    @property
    def buttons(self) -> list[tuple[str, str, bool]]:
        """Each action that is open, its label, and whether it is the main one, which comes last."""
        has_begun = self.seating.rematch
        labels = {
            **{f"{NAME}{die}": f"{die}-{die}" for die in FACES},
            Action.DOUBLE: pgettext("button for the cube", "Double"),
            Action.PASS: pgettext("button for the cube", "Pass"),
            Action.BEAVER: pgettext("button for the cube", "Beaver"),
            Action.RACCOON: pgettext("button for the cube", "Raccoon"),
            Action.OTTER: pgettext("button for the cube", "Otter"),
            Action.TAKE: pgettext("button for the cube", "Take"),
            REFUSE: pgettext("button for a resignation", "Refuse"),
            ACCEPT: pgettext("button for a resignation", "Accept"),
            ROLL: pgettext("button", "Roll"),
            NEXT: gettext("Next game"),
            REMATCH: gettext("Go to the rematch") if has_begun else gettext("Play again"),
        }
        offered, main = self.seating.open_actions, (Action.TAKE, ACCEPT, ROLL, NEXT, REMATCH)
        if self.table.is_finished and not self.seating.is_abandoned:
            offered = [REMATCH]
        return [(each, labels[each], each in main) for each in labels if each in offered]

    # While the viewer has a roll to play

    @property
    def is_moving(self) -> bool:
        return self.game.phase is Phase.MOVE and self.seating.is_to_act

    @property
    def untold(self) -> str:
        """What no screen has told yet: a first roll made of the single dice, or a refusal."""
        is_first = self.game.stakes.turns_played == 0 and not self.position.rules.fresh_first_roll
        latest = self.table.records[-1].events[-1:]
        return self.story if is_first or any(isinstance(each, Replied) for each in latest) else ""

    @property
    def only_play(self) -> str | None:
        """Empty for a pass, and None if there is a choice."""
        plays = self.game.turn.legal_plays()
        if len(plays) > 1:
            return None
        return written(plays[0].legs) if plays else ""
