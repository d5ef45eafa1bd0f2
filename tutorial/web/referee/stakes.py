"""The form that sets the referee's cube and score."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from tutorial.engine import Cube, Match, Option, Setting, Side
from tutorial.engine.formats.stakes_text import read_cube, write_cube
from tutorial.engine.setting import HIGHEST_SCORE

_USUAL_VALUES = (2, 4, 8, 16, 32, 64)


class StakesForm(forms.Form):
    """Its fields have names of their own, and lead to an address with `cube` and `score`."""

    cube = forms.TypedChoiceField(label=gettext_lazy("The cube"), coerce=read_cube, required=False)
    length = forms.IntegerField(
        label=gettext_lazy("Match to"), min_value=0, max_value=HIGHEST_SCORE, required=False
    )
    mine = forms.IntegerField(
        label=gettext_lazy("Your score"), min_value=0, max_value=HIGHEST_SCORE, required=False
    )
    theirs = forms.IntegerField(
        label=gettext_lazy("Opponent’s score"), min_value=0, max_value=HIGHEST_SCORE, required=False
    )
    crawford = forms.BooleanField(label=gettext_lazy("This is the Crawford game."), required=False)
    jacoby = forms.BooleanField(label=gettext_lazy("The Jacoby rule applies."), required=False)

    prefix = "set"

    def __init__(self, setting: Setting, sent: dict[str, str]) -> None:
        match = setting.match
        mine, theirs = (match.mine, match.theirs) if match else setting.tally
        initial = {"cube": write_cube(setting.cube), "mine": mine, "theirs": theirs}
        initial |= {"length": match.length, "crawford": match.crawford} if match else {}
        initial["jacoby"] = Option.JACOBY in setting.options
        is_sent = any(name.startswith(f"{self.prefix}-") for name in sent)
        super().__init__(sent if is_sent else None, initial=initial, label_suffix="")
        self.setting = setting
        cubes = [Cube(), *(Cube(value, side) for value in _USUAL_VALUES for side in Side)]
        choices = [
            (write_cube(cube), _name(cube)) for cube in dict.fromkeys([*cubes, setting.cube])
        ]
        self.fields["cube"].choices = choices  # type: ignore[attr-defined]
        if not setting.position.rules.has_cube:
            for name in ("cube", "crawford", "jacoby"):
                del self.fields[name]

    def clean(self) -> dict[str, Any]:
        """Afterwards `setting` has the new stakes, if they are possible."""
        given = self.cleaned_data
        if self.errors:
            return given
        cube, length = given.get("cube") or Cube(), given["length"] or 0
        score, is_crawford = (given["mine"] or 0, given["theirs"] or 0), given.get("crawford")
        objections = {
            gettext("Both scores must be below the length of the match."): length
            and max(score) >= length,
            gettext(
                "The Crawford game needs a match in which just one player is one point short."
            ): is_crawford and score.count(length - 1) != 1,
            gettext("In the Crawford game, the cube stays in the middle."): is_crawford
            and cube.value > 1,
            gettext("In a match, a cube in the middle stands for 1."): length
            and cube.value > 1
            and not cube.owner,
            gettext("The Jacoby rule is never used in a match."): length and given.get("jacoby"),
        }
        if cause := next((text for text, applies in objections.items() if applies), None):
            raise forms.ValidationError(cause)
        options = self.setting.options - {Option.JACOBY}
        options |= {Option.JACOBY} if given.get("jacoby") else set()
        self.setting = replace(
            self.setting,
            cube=cube,
            match=Match(length, *score, crawford=bool(is_crawford)) if length else None,
            tally=(0, 0) if length else score,
            options=frozenset() if length else options,
            offer=None,
        )
        return given


def _name(cube: Cube) -> str:
    return {
        None: gettext("In the middle, worth %(value)s"),
        Side.MINE: gettext("Yours, on %(value)s"),
        Side.THEIRS: gettext("Your opponent’s, on %(value)s"),
    }[cube.owner] % {"value": cube.value}
