"""One moment of a review: its row in the list, its board, and what is said of it."""

from dataclasses import replace
from itertools import groupby

from django.utils.translation import gettext, ngettext, pgettext

from tutorial.course import RuleEntry, View, rule_entry
from tutorial.diagram import Arrow, Callout, Mark, Scene
from tutorial.engine import Action, Game, Leg, Roll, Side, Step, Turn, read_play, written
from tutorial.engine.caching import cached_property
from tutorial.engine.events import Cubed, Misplayed, Replied, Resigned, Rolled, Unfollowed
from tutorial.engine.record import judged
from tutorial.exercises import Attempt, Submission
from tutorial.exercises.turns import Dispute, refused
from tutorial.play.differences import Difference, MissedHit, MissedPoint, plain_difference
from tutorial.play.events import Played, news_of
from tutorial.play.review import Moment
from tutorial.web.common import scenes
from tutorial.web.exercise.dice_strip import briefly
from tutorial.web.play import drawing, ending
from tutorial.web.play.names import Names
from tutorial.wording import headlines, voice, words

from . import opinion_words
from .place import Place


class MomentPresenter:
    def __init__(
        self, moment: Moment, place: Place, viewer: Side, names: Names, home_left: bool
    ) -> None:
        self.moment, self.place, self.names, self.home_left = (
            moment,
            place.of(moment),
            names,
            home_left,
        )
        self.game: Game = moment.before
        self.event, self.opinion = moment.event, moment.opinion
        self.is_illegal = moment.refusal is not None or isinstance(self.event, Misplayed)
        # A verdict uses the numbers of whoever moved.
        self.viewer = moment.side if self.is_illegal and moment.side else viewer
        self._reviewed = viewer

    # Its row

    @property
    def colour(self) -> str:
        return {Side.MINE: "light", Side.THEIRS: "dark", None: ""}[self.moment.side]

    @property
    def player(self) -> str:
        side = self.moment.side
        if side is None or self.names.are_used:
            return self.names.of(side) if side else ""
        if side is self._reviewed:
            return pgettext("label on the board", "You")
        return self.names.given_by(side) or pgettext("label on the board", "Opponent")

    @property
    def roll(self) -> Roll | None:
        if isinstance(self.event, Unfollowed):
            return self.event.roll
        return self.game.roll if self.moment.is_a_turn else None

    @property
    def faces(self) -> list[str]:
        """The names of the dice's icons."""
        return [f"die-{die}" for die in (self.roll.high, self.roll.low)] if self.roll else []

    @property
    def summary(self) -> str:
        event, value = self.event, self.game.stakes.cube.value
        if self.roll:
            return self._moves_in_brief()
        if isinstance(event, Cubed):
            return {
                Action.DOUBLE: gettext("Double to %(value)s") % {"value": 2 * value},
                Action.TAKE: gettext("Double taken"),
                Action.PASS: gettext("Double passed"),
                Action.BEAVER: pgettext("button for the cube", "Beaver"),
                Action.RACCOON: pgettext("button for the cube", "Raccoon"),
                Action.OTTER: pgettext("button for the cube", "Otter"),
            }[event.action]
        if isinstance(event, Resigned):
            points = self.game.stakes.worth(event.points)
            return ngettext(
                "Offer to resign for %(points)s point",
                "Offer to resign for %(points)s points",
                points,
            ) % {"points": points}
        if isinstance(event, Replied):
            return (
                gettext("Resignation accepted") if event.accepts else gettext("Resignation refused")
            )
        if isinstance(event, Rolled):
            return gettext("No double")
        return (
            gettext("The end of the game") if self.game.outcome else gettext("The record ends here")
        )

    def _moves_in_brief(self) -> str:
        """In the numbers of the board that is shown."""
        steps = (
            self.moment.play.steps if self.moment.play else [Step(*leg, 0) for leg in self._legs]
        )
        if self.moment.side is not self.viewer:
            number = self.game.position.rules.their_number
            steps = [Step(number(each.origin), number(each.target), 0, each.hit) for each in steps]
        runs = ((move, len(list(run))) for move, run in groupby(map(briefly, steps)))
        moves = (f"{move} (×{times})" if times > 1 else move for move, times in runs)
        return " · ".join(moves) or gettext("No move")

    @cached_property
    def _legs(self) -> tuple[Leg, ...]:
        """Of a move that was not legal, or cannot be checked."""
        if refusal := self.moment.refusal:
            return tuple(read_play(refusal.steps or refusal.play or ""))
        return self.event.legs if isinstance(self.event, Misplayed | Unfollowed) else ()

    @property
    def tone(self) -> str:
        """`illegal`, `forced`, a grade, or empty."""
        if self.is_illegal:
            return "illegal"
        if self.opinion and self.moment.play and len(self.game.turn.legal_plays()) == 1:
            return "forced"
        return self.opinion.grade if self.opinion else ""

    @property
    def label(self) -> str:
        if self.moment.refusal:
            return pgettext("grade of a play", "Refused")
        if self.is_illegal:
            return pgettext("grade of a play", "Illegal")
        if self.tone == "forced":
            return pgettext("grade of a play", "Forced")
        return opinion_words.grade_name(self.opinion.grade) if self.opinion else ""

    # In full

    @cached_property
    def verdict(self) -> Attempt | None:
        with voice.naming(self.names.on_the_board(self.viewer)):
            return self._judged_again()

    def _judged_again(self) -> Attempt | None:
        refusal = self.moment.refusal
        if refusal and refusal.play is None:
            return Dispute(self.game.turn).attempt(Submission(refusal.steps))
        if not self.is_illegal:
            return None
        turn = self.game.turn
        verdict = judged(turn, self._legs)
        landed = Turn(turn.start, turn.roll, verdict.play.steps)
        return refused(landed, verdict.fault) if verdict.fault else None

    @property
    def headline(self) -> str:
        return headlines.of_fault(self.verdict.fault) if self.verdict and self.verdict.fault else ""

    @property
    def rule(self) -> RuleEntry | None:
        return rule_entry(self.verdict.fault.rule) if self.verdict and self.verdict.fault else None

    @cached_property
    def _difference(self) -> Difference | None:
        made, good = self.moment.play, self.moment.good_plays
        if made is None or not self.moment.is_an_error:
            return None
        return plain_difference(self.game.turn.start, made, good[0])

    @property
    def comment(self) -> str:
        if self.is_illegal:
            feedback = self.verdict and self.verdict.feedback
            said = feedback.text if feedback else ""
            return words.sentences(said, self._what_came_of_it(), self._whose_board())
        if isinstance(self.event, Unfollowed):
            return gettext("The board could not be followed this far, so this play is not checked.")
        if self.moment.is_the_end:
            return self._result()
        if self.tone == "forced":
            return gettext("This was the only legal play.")
        if self.opinion and self.moment.play:
            return opinion_words.of_a_play(
                self.opinion, self.moment.good_plays[0], self._difference
            )
        return opinion_words.of_the_cube(self.opinion) if self.opinion else ""

    def _whose_board(self) -> str:
        turned = gettext("Here the board and its numbers are turned to that player’s side.")
        return "" if self.viewer is self._reviewed else turned

    def _what_came_of_it(self) -> str:
        if not isinstance(self.event, Misplayed):
            return ""
        if self.event.result is None:
            return gettext(
                "No checkers could move like that, so the board cannot be followed further."
            )
        return gettext("In the file this play was left to stand, and the review goes on from it.")

    def _result(self) -> str:
        result = self.game.stakes.result
        if result is None:
            return ending.score(self.game.outcome, self.game.stakes) if self.game.outcome else ""
        return ending.points_won(result, self.viewer, self.names)

    @property
    def has_a_better_play(self) -> bool:
        return self.moment.is_an_error and self.moment.play is not None

    @property
    def better_place(self) -> Place:
        return replace(self.place, shows_better=True)

    @property
    def retry_address(self) -> str:
        return self.place.address("try-turn") if self.moment.is_a_turn else ""

    @property
    def why_address(self) -> str:
        refusal = self.moment.refusal
        tried = (
            {"steps": refusal.steps} if refusal and refusal.steps else {"play": written(self._legs)}
        )
        return self.place.address("try-turn", **tried, why="1")

    # Its board

    @property
    def _view(self) -> View:
        return drawing.view_of(self.game.stakes, self.viewer, self.names)

    def scene(self, is_moving: bool) -> Scene:
        game, event = self.game, self.event
        if self.is_illegal:
            scene = self._view.scene(game.turn.start, game.roll, self.home_left)
            return scenes.with_verdict(scene, self.verdict) if self.verdict else scene
        played = news_of(event, game) if event else None
        if not isinstance(played, Played):
            after = event.after(game) if isinstance(event, Cubed) else game
            view = drawing.view_of(after.stakes, self.viewer, self.names)
            return view.scene(game.seen_by(self.viewer), None, self.home_left)
        result = played.play.result
        if played.side is not self.viewer:
            scene = self._view.scene(result.flipped(), None, self.home_left)
            return drawing.with_their_turn(scene, [played], moving=int(is_moving))
        scene = self._view.scene(result, None, self.home_left)
        return self._pointing(drawing.with_own_turn(scene, played, is_moving))

    def _pointing(self, scene: Scene) -> Scene:
        match self._difference:
            case MissedHit((point, *_)):
                label = Callout(point, pgettext("label on the board", "Missed hit"))
                return replace(scene, marks={point: Mark.BLAME}, callout=label)
            case MissedPoint(point):  # A label there would cover the checkers that have moved.
                return replace(scene, marks={point: Mark.BLAME})
        return scene

    @property
    def better_scene(self) -> Scene:
        """The expert's play as arrows, on the board before it. For the cube, that board alone."""
        legs = self.moment.good_plays[0].legs if self.moment.play else ()
        scene = self._view.scene(self.game.seen_by(self.viewer), self.roll, self.home_left)
        return replace(scene, arrows=tuple(Arrow(*leg) for leg in legs))
