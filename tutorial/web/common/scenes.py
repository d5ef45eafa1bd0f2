"""What the board shows for an attempt: its moves, its verdict's evidence, or a step of the why."""

from dataclasses import replace

from tutorial.course import View
from tutorial.diagram import Arrow, Callout, Mark, Motion, Pace, Scene, Trail
from tutorial.engine import BAR, Evidence, Fault, Turn, evidence_of
from tutorial.exercises import Attempt, Task
from tutorial.exercises.cube_reasoning import CubeReason
from tutorial.exercises.reasoning import Reason
from tutorial.wording import headlines


def attempt_scene(task: Task, view: View, attempt: Attempt, home_left: bool) -> Scene:
    # From the position at the start, so that the trays neither come nor go in the middle of a turn.
    scene = view.scene(task.position, task.roll, home_left)
    marks = dict(scene.marks)
    for places, mark in (
        (attempt.hinted, Mark.HINT),
        (attempt.picked, Mark.PICKED),
        (attempt.blame, Mark.BLAME),
    ):
        marks |= dict.fromkeys(places, mark)
    scene = replace(
        scene,
        position=attempt.position,
        dice_left=attempt.turn.dice if attempt.turn else None,
        marks=marks,
        arrows=(*scene.arrows, *(Arrow(*leg) for leg in attempt.shown)),
        entry_faces=view.guided and any(task.position.mine[BAR:]),
        motion=_motion(attempt),
        evidence=attempt.evidence,
    )
    return with_verdict(scene, attempt) if attempt.fault or attempt.is_solved else scene


def with_verdict(scene: Scene, attempt: Attempt) -> Scene:
    """The moves that were made and, if they are illegal, the reason."""
    turn, fault = attempt.turn, attempt.fault
    if turn is None:
        return scene
    scene = replace(scene, trail=Trail(turn.start, turn.play.legs, is_right=fault is None))
    if fault is None:
        return scene
    evidence = evidence_of(turn, fault)
    return replace(
        scene,
        position=turn.position,
        dice_left=turn.dice,
        evidence=evidence,
        callout=_callout(fault, evidence),
    )


def with_refusal(scene: Scene, attempt: Attempt) -> Scene:
    """For a demonstration: the moves that did land are made first, and then the reason is drawn."""
    turn = attempt.turn
    shown_before = attempt.previous or turn
    made = _between(shown_before, turn, Pace.FOLLOW) if shown_before and turn else None
    return replace(with_verdict(scene, attempt), motion=made or _motion(attempt))


def with_reason(verdict: Scene, reason: Reason, shown_before: Turn) -> Scene:
    turn = reason.turn
    is_same_point = verdict.evidence == reason.evidence
    return replace(
        verdict,
        position=turn.position,
        dice_left=turn.dice,
        marks=dict.fromkeys(reason.focus, Mark.FOCUS),
        arrows=tuple(Arrow(*leg) for leg in reason.replayed),
        trail=Trail(turn.start, turn.play.legs),
        evidence=reason.evidence,
        callout=verdict.callout if is_same_point else None,
        counted=reason.counted,
        motion=_between(shown_before, turn, Pace.FOLLOW) or _demonstration(reason),
    )


def with_cube_reason(verdict: Scene, reason: CubeReason) -> Scene:
    return replace(verdict, stakes=reason.stakes, roll=reason.roll, evidence=reason.evidence)


def _callout(fault: Fault, evidence: Evidence) -> Callout | None:
    if evidence.own and (words := headlines.label_on_own(fault, evidence.own[0])):
        return Callout(evidence.own[0], words)
    if evidence.opposing:
        return Callout(evidence.opposing[0], headlines.label_on_opposing(fault))
    return None


def _demonstration(reason: Reason) -> Motion | None:
    position = reason.turn.position
    if reason.counted:
        return Motion.of(position, [reason.counted], Pace.COUNT)
    legs = [step.leg for step in reason.evidence.allowed]
    return Motion.of(position, legs, Pace.DEMO) if legs else None


def _motion(attempt: Attempt) -> Motion | None:
    if attempt.shown:
        return Motion.of(attempt.position, attempt.shown, Pace.DEMO)
    if attempt.bounced:
        return Motion.of(attempt.position, [attempt.bounced], Pace.BOUNCE)
    if attempt.turn is None or attempt.previous is None:
        return None
    return _between(attempt.previous, attempt.turn, Pace.ARRIVE)


def _between(before: Turn, after: Turn, pace: Pace) -> Motion | None:
    """Back along the steps that `after` lacks, or else on along those that it adds."""
    if before.steps == after.steps:
        return None
    if after.steps == before.steps[: len(after.steps)]:
        undone = before.play.legs[len(after.steps) :]
        return Motion.of(after.position, undone, Pace.REWIND).backwards(before.position)
    if before.steps != after.steps[: len(before.steps)]:
        before = Turn(after.start, after.roll)
    return Motion.of(before.position, after.play.legs[len(before.steps) :], pace)
