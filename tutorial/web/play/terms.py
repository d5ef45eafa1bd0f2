"""What a game is, and what it is played for."""

from django.utils.translation import gettext

from tutorial.engine import Game, Option, Stakes
from tutorial.wording import variant_words


def option_names() -> dict[Option, str]:
    return {
        Option.JACOBY: gettext("The Jacoby rule"),
        Option.AUTO_DOUBLE: gettext("Automatic doubles"),
        Option.BEAVER: gettext("Beavers"),
        Option.RACCOON: gettext("Raccoons"),
        Option.OTTER: gettext("Otters"),
    }


def length(stakes: Stakes) -> str:
    if stakes.match:
        return gettext("A match to %(length)s") % {"length": stakes.match.length}
    return (
        gettext("One game, with the cube") if stakes.has_cube else gettext("One game, with no cube")
    )


def in_full(game: Game) -> list[str]:
    agreed = (name for option, name in option_names().items() if option in game.stakes.options)
    return [variant_words.title(game.name), length(game.stakes), *agreed]
