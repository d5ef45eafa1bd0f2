from enum import StrEnum
from uuid import uuid4

from django.db import models
from django.utils import timezone


class Learner(models.Model):
    """Someone who has answered an exercise. Nothing here says who they are."""

    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"learner {self.pk}"


class Device(models.Model):
    """A browser that holds a learner's cookie. Only a hash of the cookie is stored."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="devices")
    token_hash = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"device of {self.learner}"


class Link(models.Model):
    """A private link that lets another device join a learner. Only its hash is stored."""

    learner = models.OneToOneField(Learner, models.CASCADE, related_name="link")
    token_hash = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"link of {self.learner}"


class Answer(models.Model):
    """One press of Done, or a note that before it a move was refused or help was given."""

    REFUSED, HELPED = "refused", "helped"

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="answers", db_index=False)
    #: Made with the form, so that a request that is sent twice is stored once.
    attempt_id = models.UUIDField()
    #: `lesson/exercise`, `puzzle:<code>`, `game:<id>:<turn>`, `placement:<id>` or `coached:<turn>`,
    #: the same in every language.
    exercise = models.CharField(max_length=200)
    #: `right`, `legal`, `illegal` or `wrong`; for a note, `refused` or `helped`.
    verdict = models.CharField(max_length=10)
    #: The rule that the exercise trains, if any.
    rule = models.CharField(max_length=40, blank=True)
    #: The rules broken on the way to this answer or by it.
    broken = models.JSONField(default=list)
    helped = models.BooleanField(default=False)
    #: That of a puzzle of the bank. Nothing else has one, and so nothing else is rated.
    difficulty = models.PositiveSmallIntegerField(null=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["learner", "attempt_id"], name="one_answer_an_attempt")
        ]

    def __str__(self) -> str:
        return f"{self.exercise}: {self.verdict}"


class Solved(StrEnum):
    FIRST_TRY = "first-try"
    #: After a hint, or after a mistake was explained.
    WITH_HELP = "with-help"


class Encounter(models.Model):
    """What one learner's answers to one exercise add up to. `tally.py` works it out."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="encounters", db_index=False)
    exercise = models.CharField(max_length=200)
    #: One of `Solved`, or empty.
    solved = models.CharField(max_length=10, blank=True)
    #: Whether there has been a mistake or help.
    is_spoiled = models.BooleanField(default=False)
    #: Whether the latest answer was right with neither. None before the first.
    is_known = models.BooleanField(null=True)
    #: The rules that it has counted against the learner.
    missed = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["learner", "exercise"], name="one_encounter_an_exercise"
            )
        ]

    def __str__(self) -> str:
        return f"{self.exercise}: {self.solved}"


class Summary(models.Model):
    """What all of one learner's answers add up to."""

    learner = models.OneToOneField(Learner, models.CASCADE, related_name="summary")
    #: As `Tally.to_json` writes it.
    tally = models.JSONField()

    def __str__(self) -> str:
        return f"summary of {self.learner}"


class Sitting(models.Model):
    """One go at a round of puzzles: a run, a streak, a set, a test or a review."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="sittings", db_index=False)
    key = models.CharField(max_length=32)
    kind = models.CharField(max_length=10)
    #: The round, as the parameters of its address.
    state = models.JSONField()
    #: The mistakes and help so far in the question that is open.
    pending = models.JSONField(default=dict)
    answered = models.PositiveSmallIntegerField(default=0)
    score = models.PositiveSmallIntegerField(default=0)
    finished = models.BooleanField(default=False)
    updated = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["learner", "key"], name="one_sitting_a_key")]
        indexes = [
            models.Index(fields=["learner", "kind", "updated"], name="latest_sitting"),
            models.Index(fields=["learner", "kind", "score"], name="best_sitting"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} of {self.learner}"


class Sharing(StrEnum):
    """How far a game between two learners has got."""

    AWAITED = "awaited"
    SEATED = "seated"
    #: One of them has removed it from their list.
    LEFT = "left"
    #: One of them has been erased.
    ERASED = "erased"


class SavedGame(models.Model):
    """A game or a match, as it stands."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    #: None for a game that two learners share. Each of them has a `Seat` instead.
    learner = models.ForeignKey(Learner, models.CASCADE, related_name="games", null=True)
    #: One of `Sharing`, or empty for one learner's game.
    sharing = models.CharField(max_length=10, blank=True, db_default="")
    rematch = models.ForeignKey("self", models.SET_NULL, related_name="+", null=True)
    #: Counts the actions so far. Each write names it, so that none can be made twice.
    turn = models.PositiveIntegerField(default=0)
    #: As `tutorial.play.saving` writes it.
    state = models.JSONField()
    finished = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"game {self.pk}"


class Seat(models.Model):
    """All that is one learner's own in a shared game, so that it goes when they do."""

    NAME_LENGTH = 20

    game = models.ForeignKey(SavedGame, models.CASCADE, related_name="seats", db_index=False)
    learner = models.ForeignKey(Learner, models.CASCADE, related_name="seats")
    #: `mine` for the light checkers, which the host has, or `theirs`.
    side = models.CharField(max_length=6)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    #: As `tutorial.play.saving` writes it.
    notebook = models.JSONField(default=dict)
    #: The hash of a number in the form with which a newcomer took it.
    claim_hash = models.CharField(max_length=64, blank=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "side"], name="one_seat_a_side")]

    def __str__(self) -> str:
        return f"seat of {self.learner}"


class Analysis(models.Model):
    """The coach's opinions of one game of a match, as far as it has got."""

    game = models.ForeignKey(SavedGame, models.CASCADE, related_name="analyses", db_index=False)
    #: Which game of the match, from 0.
    number = models.PositiveSmallIntegerField()
    #: Each is a `tutorial.play.analysis.Opinion`.
    opinions = models.JSONField(default=list)
    #: Until when a worker has it in hand. That worker keeps moving this on.
    claimed_until = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_analysis")]

    def __str__(self) -> str:
        return f"analysis of {self.game}"


class Suggestion(models.Model):
    """A reader's better wording for one entry of a catalog. Nothing ties it to the reader."""

    LONGEST = 1500

    language = models.CharField(max_length=12)
    #: These four name the entry: its catalog, its context, its English, and which plural form.
    domain = models.CharField(max_length=10)
    context = models.TextField(blank=True)
    english = models.TextField()
    form = models.PositiveSmallIntegerField(default=0)
    #: The entry as it stood, and as the reader wrote it, without its markup.
    current = models.TextField()
    proposed = models.TextField()
    #: Of the entry and the proposal, so that one that is sent twice is stored once.
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"suggestion {self.pk}"
