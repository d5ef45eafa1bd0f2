"""The computer at full strength. It raises HelperError where the coach gives no answer."""

from tutorial.engine import Action, Play, Position, Stakes, Turn

from . import coach
from .computer import BuiltInPlayer


class ExpertPlayer(BuiltInPlayer):
    def play(self, turn: Turn, stakes: Stakes) -> Play | None:
        best = coach.HELPER.call(coach.ranked, turn, stakes)
        return best[0].play if best else super().play(turn, stakes)

    def doubles(self, position: Position, stakes: Stakes) -> bool:
        return coach.HELPER.call(coach.should_double, position, stakes)

    def answer(self, position: Position, stakes: Stakes) -> Action:
        """It never raises the stakes, and answers a raise as the built-in opponent does."""
        if stakes.offer and stakes.offer.action is not Action.DOUBLE:
            return super().answer(position, stakes)
        takes = coach.HELPER.call(coach.should_take, position, stakes)
        return Action.TAKE if takes else Action.PASS
