"""The cube and the score in the learner's language."""

from django.utils.translation import gettext, ngettext

from tutorial.engine import CubeFault, Side, Stakes

from . import words


def explain_cube(fault: CubeFault) -> str:
    return {
        CubeFault.GAME_OVER: gettext("The game is over, so the cube can no longer be used."),
        CubeFault.NO_CUBE: gettext("This game is played without the cube, so nobody may double."),
        CubeFault.BEFORE_OPENING_ROLL: gettext("Nobody may double before the opening roll."),
        CubeFault.NOT_YOUR_TURN: gettext(
            "It is your opponent’s turn. You may double only on your own turn, before you roll."
        ),
        CubeFault.ALREADY_ROLLED: gettext(
            "You have already rolled. A double must come before the roll, so wait for your next "
            "turn."
        ),
        CubeFault.NOT_YOUR_CUBE: gettext(
            "The cube is on your opponent’s side. Only the player who owns it may double."
        ),
        CubeFault.NO_OFFER: gettext("You have not been doubled, so there is nothing to answer."),
        CubeFault.OFFER_UNANSWERED: gettext(
            "A double has been offered. It must be taken or passed before anything else happens."
        ),
        CubeFault.CRAWFORD_GAME: gettext(
            "This is the Crawford game: a player has just come within one point of winning the "
            "match, so nobody may double in it."
        ),
        CubeFault.HOLLAND_WAIT: gettext(
            "Under the Holland rule, nobody may double in this game until both players have had "
            "two turns."
        ),
        CubeFault.RAISE_IN_A_MATCH: gettext(
            "Beavers, raccoons and otters are only for money play. In a match you can only take "
            "or pass."
        ),
        CubeFault.BEAVER_NOT_AGREED: gettext("Beavers are allowed only if agreed before the game."),
        CubeFault.BEAVER_OUT_OF_TURN: gettext(
            "You may beaver only right after your opponent doubles."
        ),
        CubeFault.RACCOON_NOT_AGREED: gettext(
            "Raccoons are allowed only if agreed before the game."
        ),
        CubeFault.RACCOON_OUT_OF_TURN: gettext(
            "You may raccoon only right after your opponent beavers your double."
        ),
        CubeFault.OTTER_NOT_AGREED: gettext("Otters are allowed only if agreed before the game."),
        CubeFault.OTTER_OUT_OF_TURN: gettext(
            "You may otter only right after your opponent raccoons."
        ),
    }[fault]


def why_allowed(stakes: Stakes) -> str:
    """Why the viewer may turn the cube now."""
    if stakes.offer:
        return gettext("You agreed to allow it, and now is the moment for it.")
    if stakes.cube.owner:
        return gettext("You own the cube, it is your turn, and you have not rolled.")
    return gettext("The cube is in the middle, it is your turn, and you have not rolled.")


def use_of_doubling(stakes: Stakes) -> str:
    """Whether the viewer's cube is dead. Empty in money play, where it never is."""
    if stakes.match is None:
        return ""
    needed, is_dead = stakes.match.needs(Side.MINE), stakes.is_dead_for(Side.MINE)
    pattern = (
        ngettext(
            "You need only %(needed)s point, and the game is already worth %(value)s, so "
            "doubling gains you nothing.",
            "You need only %(needed)s points, and the game is already worth %(value)s, so "
            "doubling gains you nothing.",
            needed,
        )
        if is_dead
        else gettext(
            "You need %(needed)s points and the game is worth only %(value)s, so a double can "
            "help you."
        )
    )
    return words.sentences(
        pattern % {"needed": needed, "value": stakes.cube.value},
        gettext("Tournaments may even forbid it.") if is_dead else "",
    )


def score_of(stakes: Stakes) -> str:
    """Empty in money play."""
    if (match := stakes.match) is None:
        return ""
    pattern = gettext("Match to %(length)s: you have %(mine)s and your opponent has %(theirs)s.")
    return pattern % {"length": match.length, "mine": match.mine, "theirs": match.theirs}


def situation(stakes: Stakes, with_cube: bool = True) -> str:
    """The score and the cube, as the board shows them."""
    match, score = stakes.match, score_of(stakes)
    if not stakes.has_cube:
        return score
    if match and match.crawford:
        return words.sentences(score, gettext("This is the Crawford game."))
    # A finished game shows the new score, at which the Crawford game may be yet to come.
    # And whoever trails after it has won it, so has a point at least.
    is_past = match and match.is_post_crawford and match.mine and match.theirs and not stakes.result
    past = gettext("The Crawford game is over.") if is_past else ""
    return words.sentences(score, past, where_the_cube_is(stakes) if with_cube else "")


def situation_by_name(stakes: Stakes, names: tuple[str, str]) -> str:
    """As `situation`, for two people at one screen. The viewer's name comes first."""
    match, cube, parts = stakes.match, stakes.cube, []
    if match:
        pattern = gettext(
            "Match to %(length)s: %(name)s has %(mine)s and %(other)s has %(theirs)s."
        )
        score = {"length": match.length, "mine": match.mine, "theirs": match.theirs}
        parts.append(pattern % (score | {"name": names[0], "other": names[1]}))
    if stakes.has_cube and match and match.crawford:
        parts.append(gettext("This is the Crawford game."))
    elif stakes.has_cube and (side := stakes.offer.by if stakes.offer else cube.owner):
        pattern = (
            gettext("%(name)s offers to play for %(value)s points.")
            if stakes.offer
            else gettext("%(name)s has the cube, which shows %(value)s.")
        )
        value = cube.value * (2 if stakes.offer else 1)
        parts.append(pattern % {"name": names[side is Side.THEIRS], "value": value})
    elif stakes.has_cube:
        parts.append(where_the_cube_is(stakes))
    return words.sentences(*parts)


def where_the_cube_is(stakes: Stakes) -> str:
    if stakes.offer:
        pattern = (
            gettext("You offer the cube on %(value)s.")
            if stakes.offer.by is Side.MINE
            else gettext("Your opponent offers you the cube on %(value)s.")
        )
        return pattern % {"value": stakes.cube.value * 2}
    if stakes.cube.value == 1:
        return gettext("The cube is in the middle, showing 64, which means 1.")
    return {
        None: gettext("The cube is in the middle, showing %(value)s."),
        Side.MINE: gettext("The cube is on your side, showing %(value)s."),
        Side.THEIRS: gettext("The cube is on your opponent’s side, showing %(value)s."),
    }[stakes.cube.owner] % {"value": stakes.cube.value}
