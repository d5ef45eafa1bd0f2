"""The rules that can be broken, the ways to break them, and the facts of one breach."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto


class Rule(StrEnum):
    """A rule that can be broken or got wrong. The values are anchors on the rules page."""

    STEP = "step"
    OPEN_POINT = "open-point"
    TWO_DICE = "two-dice"
    BAR_FIRST = "bar-first"
    ENTER = "enter"
    MUST_PLAY = "must-play"
    LARGER_DIE = "larger-die"
    BEAR_OFF_READY = "bear-off-ready"
    BEAR_OFF_EXACT = "bear-off-exact"
    BEAR_OFF_HIGHER = "bear-off-higher"
    SCORE_SINGLE = "score-single"
    SCORE_GAMMON = "score-gammon"
    SCORE_BACKGAMMON = "score-backgammon"
    RESIGN = "resign"
    CUBE_OFFER = "cube-offer"
    CUBE_PASS = "cube-pass"
    CUBE_TAKE = "cube-take"
    CUBE_REDOUBLE = "cube-redouble"
    CUBE_DEAD = "cube-dead"
    CRAWFORD = "crawford"
    HOLLAND = "holland"
    BEAVER = "beaver"
    RACCOON = "raccoon"
    OTTER = "otter"
    PIP_COUNT = "tip-pip-count"
    SHOTS = "tip-shots"
    FRESH_FIRST_ROLL = "fresh-first-roll"
    TAVLA_SCORE = "tavla-score"
    TAVLI_SCORE = "tavli-score"
    PLAKOTO_PIN = "plakoto-pin"
    PLAKOTO_BLOCK = "plakoto-block"
    PLAKOTO_BEAR_OFF = "plakoto-bear-off"
    PLAKOTO_MOTHER = "plakoto-mother"
    PLAKOTO_DRAW = "plakoto-draw"
    FEVGA_BLOCK = "fevga-block"
    FEVGA_FIRST_CHECKER = "fevga-first-checker"
    FEVGA_START_QUARTER = "fevga-start-quarter"
    FEVGA_UNBLOCK = "fevga-unblock"
    ACEY_ENTER = "acey-enter"
    ACEY_BAR = "acey-bar"
    ACEY_BEAR_OFF = "acey-bear-off"
    ACEY_ROLL = "acey-roll"
    ACEY_FORFEIT = "acey-forfeit"
    ACEY_SCORE = "acey-score"

    @property
    def waits_for_done(self) -> bool:
        """Whether only a finished turn can break this rule, and no single step."""
        return self in (
            Rule.MUST_PLAY,
            Rule.LARGER_DIE,
            Rule.FEVGA_START_QUARTER,
            Rule.FEVGA_UNBLOCK,
        )


class Cause(Enum):
    """The way a rule was broken. Each needs its own sentence to ring true on the board."""

    NO_CHECKER = Rule.STEP, "no-checker"
    OPPONENTS_CHECKER = Rule.STEP, "opponents-checker"
    EMPTY_BAR = Rule.STEP, "empty-bar"
    EMPTY_RESERVE = Rule.STEP, "empty-reserve"
    BACKWARDS = Rule.STEP, "backwards"
    STANDING_STILL = Rule.STEP, "standing-still"
    BETWEEN_BAR_AND_RESERVE = Rule.STEP, "between-bar-and-reserve"
    WRONG_DISTANCE = Rule.STEP, "wrong-distance"
    DIE_USED = Rule.STEP, "die-used"
    NO_DICE_LEFT = Rule.STEP, "no-dice-left"
    BLOCKED = Rule.OPEN_POINT, "blocked"
    BOTH_STOPS_BLOCKED = Rule.TWO_DICE, "both-stops-blocked"
    STOP_BLOCKED = Rule.TWO_DICE, "stop-blocked"
    ON_THE_BAR = Rule.BAR_FIRST, "on-the-bar"
    STILL_ON_THE_BAR = Rule.BAR_FIRST, "still-on-the-bar"
    STUCK_ON_THE_BAR = Rule.BAR_FIRST, "stuck-on-the-bar"
    ENTRY_BLOCKED = Rule.ENTER, "entry-blocked"
    ENTRY_WITHOUT_DIE = Rule.ENTER, "entry-without-die"
    PASSED = Rule.MUST_PLAY, "passed"
    STOPPED_EARLY = Rule.MUST_PLAY, "stopped-early"
    STRANDED_DIE = Rule.MUST_PLAY, "stranded-die"
    DIE_LEFT_NO_ENDING = Rule.MUST_PLAY, "die-left-no-ending"
    UNFINISHED_DOUBLES = Rule.MUST_PLAY, "unfinished-doubles"
    SMALLER_DIE = Rule.LARGER_DIE, "smaller-die"
    NOT_ALL_HOME = Rule.BEAR_OFF_READY, "not-all-home"
    DIE_TOO_SMALL = Rule.BEAR_OFF_EXACT, "die-too-small"
    HIGHER_CHECKER = Rule.BEAR_OFF_HIGHER, "higher-checker"
    HIGHER_CHECKER_BLOCKED = Rule.BEAR_OFF_HIGHER, "higher-checker-blocked"
    HIGHER_CHECKER_ON_THE_WAY = Rule.BEAR_OFF_HIGHER, "higher-checker-on-the-way"
    PINNED = Rule.PLAKOTO_PIN, "pinned"
    CLOSED_BY_PIN = Rule.PLAKOTO_BLOCK, "closed-by-pin"
    CLOSED_BY_TWO = Rule.PLAKOTO_BLOCK, "closed-by-two"
    OFF_WHILE_PINNED = Rule.PLAKOTO_BEAR_OFF, "off-while-pinned"
    CLOSED_BY_ONE = Rule.FEVGA_BLOCK, "closed-by-one"
    FIRST_NOT_PAST = Rule.FEVGA_FIRST_CHECKER, "first-not-past"
    FIRST_ONLY_LEVEL = Rule.FEVGA_FIRST_CHECKER, "first-only-level"
    START_QUARTER_FULL = Rule.FEVGA_START_QUARTER, "start-quarter-full"
    STILL_TRAPPED = Rule.FEVGA_UNBLOCK, "still-trapped"
    RESERVE_ENTRY_BLOCKED = Rule.ACEY_ENTER, "entry-blocked"
    RESERVE_ENTRY_WITHOUT_DIE = Rule.ACEY_ENTER, "entry-without-die"
    RESERVE_BEFORE_BAR = Rule.ACEY_BAR, "reserve-before-bar"
    OFF_WITH_RESERVE = Rule.ACEY_BEAR_OFF, "off-with-reserve"

    def __init__(self, rule: Rule, _label: str) -> None:
        self.rule = rule


#: The rules that moving checkers can break in backgammon. Each variant names those that it adds.
CHECKER_RULES = (
    Rule.STEP,
    Rule.OPEN_POINT,
    Rule.TWO_DICE,
    Rule.BAR_FIRST,
    Rule.ENTER,
    Rule.MUST_PLAY,
    Rule.LARGER_DIE,
    Rule.BEAR_OFF_READY,
    Rule.BEAR_OFF_EXACT,
    Rule.BEAR_OFF_HIGHER,
)


class Outlook(Enum):
    """What the steps made so far leave of a turn."""

    #: A legal play goes on from them.
    GOES_ON = auto()
    #: They are a legal play: any die that is left cannot be played.
    COMPLETE = auto()
    #: No legal play begins with them.
    DEAD_END = auto()


@dataclass(frozen=True, slots=True)
class Fault:
    """One broken rule, with this position's numbers."""

    cause: Cause
    origin: int | None = None
    target: int | None = None
    #: The die that the fault is about.
    die: int | None = None
    #: The dice that were still to be played.
    dice: tuple[int, ...] = ()
    #: The places to blame: a block, checkers outside, a higher checker, open entries.
    points: tuple[int, ...] = ()
    #: Checkers on those places; for unfinished doubles, the steps that were possible.
    count: int = 0
    #: Only where the fault is about the number that is left, which may have no move.
    outlook: Outlook | None = None
    #: For a stranded die, the blocked points that it would take a checker to. Only the wording
    #: reads them, so a fault that a program builds without them is still the same fault.
    blocks: tuple[int, ...] = field(default=(), compare=False)

    @property
    def rule(self) -> Rule:
        return self.cause.rule
