"""What is in force on some ground: each switch, held to its cap, and the jobs that are being done."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import floor

from msgspec import Struct

from wending.content.procedure.references import switch_and_position
from wending.content.procedure.switches import ON, Position, Switch
from wending.engine.model.citation import Sum, Why
from wending.engine.rules.remembering import remembered
from wending.engine.rules.scene import Scene
from wending.game.jobs.holders import holders_of
from wending.game.kept import called, rules_of
from wending.game.sheet.stats import speed_of, unburdened_speed
from wending.game.situation import Cause, Situation, burdens_of
from wending.game.switches.ground import Ground, ground_here
from wending.game.switches.positions import PACE_TODAY, in_words, pace_switch, position_of
from wending.game.text import TEXT

SWITCHES = TEXT.rule("switches")


class Standing(Struct, frozen=True):
    """The position that a switch counts as. If it was put higher than that, or its cap was moved, `why` says so."""

    switch: Switch
    position: Position
    why: tuple[Why, ...] = ()

    @property
    def causes(self) -> Iterator[Cause]:
        label, path = in_words(self.switch, self.position), ("switches", self.switch.name)
        within = ("positions", self.position.name, "changes") if self.switch.positions else ("changes",)
        for number, change in enumerate(self.position.changes, 1):
            yield Cause(label, change, (*path, *within, str(number)), self.switch.is_secret)


def standings(scene: Scene, ground: Ground) -> list[Standing]:
    """How every switch stands for the group on this ground."""
    rules = rules_of(scene)
    as_put = [Standing(each, position_of(scene, each, ground)) for each in _switches_here(scene)]
    uncapped = Situation(rules, ground.terrain, ground.way, tuple(cause for each in as_put for cause in each.causes))
    return [_capped(scene, uncapped, each) for each in as_put]


def _switches_here(scene: Scene) -> list[Switch]:
    """The switches that count where the group is. The pace of a journey does not follow it into a site."""
    rules = rules_of(scene)
    pace = pace_switch(rules)
    if pace and scene.group_id and scene.group.place and not scene.land.overland:
        changes = (change for position in pace.positions for change in position.changes)
        if any(change.what in ("allowance", "cost") for change in changes):
            return [each for each in rules.procedure.switches if each is not pace]
    return list(rules.procedure.switches)


def _capped(scene: Scene, situation: Situation, put: Standing) -> Standing:
    rules, switch = situation.rules, put.switch
    choices = switch.choices
    if put.position == choices[0]:
        return put
    if switch.first_when_slowed and (slowed := _slowed(scene)):
        text = f"{slowed} is at half speed or less, so the {switch.name.lower()} is {choices[0].name}"
        return Standing(switch, choices[0], (rules.why(text, "switches", switch.name, "first_when_slowed"),))
    cap = called(choices, rules.for_terrain(switch.cap, situation.terrain) or "")
    if cap is None and not situation.bearing_on("cap", [switch.name]):
        return put
    usual = cap or choices[-1]
    text = f"In {situation.terrain.name}, the {switch.name.lower()} is at most {usual.name}"
    why = rules.why(text, "switches", switch.name, "cap", *rules.step_for(switch.cap, situation.terrain))
    limit = Sum(Fraction(choices.index(usual)), (why,))
    highest = situation.altered(limit, "cap", [switch.name])
    if choices.index(put.position) <= highest.total:
        return put
    held = choices[max(0, floor(highest.total))]
    counts = SWITCHES.rules(f"So {put.position.name} counts as {held.name}")
    return Standing(switch, held, (*situation.as_known().altered(limit, "cap", [switch.name]).why, counts))


@remembered
def _slowed(scene: Scene) -> str:
    """The name of a member who is at half their speed or less, if any is."""
    for member in scene.members if scene.group_id else ():
        is_slower = any(cause.change.what == "speed" for cause in burdens_of(scene, member))
        if is_slower and speed_of(scene, member).total * 2 <= unburdened_speed(scene, member):
            return member.name
    return ""


def situation_on(scene: Scene, ground: Ground) -> Situation:
    """Every change that is in force for the whole group on this ground."""
    return situation_under(scene, ground, standings(scene, ground))


def situation_under(scene: Scene, ground: Ground, switches: list[Standing]) -> Situation:
    """The same, where it is already known how the switches stand."""
    rules = rules_of(scene)
    causes = [cause for each in switches for cause in each.causes]
    for job in rules.procedure.jobs:
        if job.changes and holders_of(scene, job):
            causes += (Cause(job.name, change, ("jobs", job.name)) for change in job.changes)
    return Situation(rules, ground.terrain, ground.way, tuple(causes))


def ground_today(scene: Scene) -> Ground:
    """The ground where the group stands, at the pace at which it came there today."""
    return replace(ground_here(scene), pace=scene.mark(PACE_TODAY, scene.group) if scene.group_id else "")


@remembered
def situation_here(scene: Scene) -> Situation:
    """Every change that is in force for the whole group where it stands."""
    return situation_on(scene, ground_today(scene))


def is_set(scene: Scene, ground: Ground, setting: str) -> bool:
    """Whether a switch stands as `setting` says: "Name" for on, or "Name: position"."""
    name, position = switch_and_position(setting.casefold())
    stood = ((each.switch.name.casefold(), each.position.name.casefold()) for each in standings(scene, ground))
    return (name, position or ON) in stood
