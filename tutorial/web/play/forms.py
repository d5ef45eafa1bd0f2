"""The choices for a new game. With none made, it is a plain game against the computer."""

import unicodedata
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, pgettext

from tutorial.engine import ROTATIONS, STANDARD, VARIANTS, Game, Match, Option
from tutorial.play import coach
from tutorial.play.table import Opponent
from tutorial.progress.models import Seat
from tutorial.wording.variant_words import title

from .terms import option_names

PLAIN, MONEY = "plain", "money"
LENGTHS = (3, 5, 7, 11)
_ROTATION_LENGTH = 5
#: Each raise answers the one before it.
_RAISES = (Option.BEAVER, Option.RACCOON, Option.OTTER)


def clean_name(text: str) -> str:
    """On one line, and without the unseen marks that could turn the text around it backwards."""
    joiners = "\u200c\u200d"  # Emoji and Persian need these.
    shown = (
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char in joiners
    )
    return unicodedata.normalize("NFC", "".join(shown)).strip(f" {joiners}")


class NameField(forms.CharField):
    def __init__(self, label: str) -> None:
        too_long = gettext("A name can have at most %(limit_value)d characters.")
        super().__init__(
            label=label,
            required=False,
            max_length=Seat.NAME_LENGTH,
            error_messages={"max_length": too_long},
        )

    def to_python(self, value: str | None) -> str:
        return clean_name(value or "")


class JoinForm(forms.Form):
    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data, label_suffix="")
        self.fields["name"] = NameField(gettext("Your name (optional)"))


class NewGameForm(forms.Form):
    def __init__(self, data: QueryDict | None, variant: str = "", opponent: str = "") -> None:
        super().__init__(data, initial={"variant": variant, "opponent": opponent}, label_suffix="")
        # Django's own Portuguese is European.
        shared: dict[str, Any] = {
            "required": False,
            "error_messages": {"invalid_choice": gettext("Choose one of the answers.")},
        }
        opponents = {
            Opponent.GENTLE: gettext("The computer, playing gently"),
            Opponent.COMPUTER: gettext("The computer"),
            Opponent.EXPERT: gettext("The computer, at full strength"),
            Opponent.FRIEND: gettext("A friend, on this device"),
            Opponent.INVITED: gettext("A friend, on another device"),
        }
        if not coach.is_available():
            del opponents[Opponent.EXPERT]
        stakes = {
            PLAIN: gettext("One game, with no cube"),
            MONEY: gettext("One game, with the cube"),
            **{str(each): gettext("A match to %(length)s") % {"length": each} for each in LENGTHS},
        }
        games = {name: title(name) for name in (*VARIANTS, *ROTATIONS)}
        self.fields |= {
            "variant": forms.ChoiceField(
                label=pgettext("which variant to play", "Game"), choices=games.items(), **shared
            ),
            "opponent": forms.ChoiceField(
                label=gettext("Play against"), choices=opponents.items(), **shared
            ),
            "name": NameField(gettext("Your name (optional)")),
            "friend": NameField(gettext("Your friend’s name (optional)")),
            "stakes": forms.ChoiceField(label=gettext("Length"), choices=stakes.items(), **shared),
            "options": forms.MultipleChoiceField(
                choices=option_names().items(), widget=forms.CheckboxSelectMultiple, **shared
            ),
        }

    def clean(self) -> None:
        if self.opponent is Opponent.EXPERT and not coach.knows(self.game.position.rules):
            only = gettext("At full strength, the computer plays only backgammon and nackgammon.")
            self.add_error("opponent", only)

    @property
    def opponent(self) -> Opponent:
        return Opponent(self.cleaned_data.get("opponent") or Opponent.COMPUTER)

    @property
    def names(self) -> tuple[str, str]:
        """Of two friends on one device."""
        is_one_device = self.opponent is Opponent.FRIEND
        return (
            (self.cleaned_data["name"], self.cleaned_data["friend"]) if is_one_device else ("", "")
        )

    @property
    def game(self) -> Game:
        variant = self.cleaned_data.get("variant") or STANDARD.name
        stakes = self.cleaned_data.get("stakes") or PLAIN
        if stakes.isdigit() or variant in ROTATIONS:
            return Game.start(variant, Match(int(stakes) if stakes.isdigit() else _ROTATION_LENGTH))
        if stakes == PLAIN or not VARIANTS[variant].has_cube:
            return Game.start(variant, cube=False)
        chosen = set(map(Option, self.cleaned_data.get("options", ())))
        needed = (each for rank, each in enumerate(_RAISES) if chosen.intersection(_RAISES[rank:]))
        return Game.start(variant, options=frozenset(chosen.union(needed)))
