"""A journey's plan, a halt on the way, and taking the journey up again."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.character import Group
from wending.engine.rules.arguments import ActionSignature
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import INTENDED
from wending.engine.rules.table import Table
from wending.procedures.day.interruptions import unfinished_act
from wending.procedures.day.night import unfinished_sleep


class Plan(Struct, frozen=True):
    """A journey's route, and the `args` of the `travel` that made it.

    The labels are those that the group believes in, so for a lost group they are only directions. A plan is `forced`
    if the GM sent the group over barred ground. Its `goal` is the hex that was asked for, as the sender named it.
    """

    map: str
    route: tuple[str, ...]
    args: dict[str, Any]
    forced: bool = False
    goal: str = ""


PLAN = Mark("common.plan", Plan | None, None, on=Group, shared=INTENDED)

HEADING = Mark("common.heading", Plan | None, None, on=Group, seen_by="group", shared=INTENDED)
"""What the group knows of its plan. A route that the GM chose could show them land that they have not seen."""


DROPPED = Mark("common.dropped_plan", Plan | None, None, on=Group, shared=INTENDED)
"""The plan that a group gave up on finding that it was lost, until it makes another or chooses to stay."""


class Halt(Struct, frozen=True):
    """A stop on the way, at the secret `features` with these ids.

    A move through zones has no plan, so the arguments of its next `zone_step` wait here.
    """

    features: tuple[str, ...]
    zone_step: dict[str, Any] | None = None


HALT = Mark("common.halt", Halt | None, None, on=Group, shared=INTENDED)


class Onward(Struct, frozen=True, omit_defaults=True):
    """The next leg of a journey, from `index` in its route. A `rested` group sets out though its day is done."""

    index: int
    rested: bool | None = None


LEG = ActionSignature("leg", Onward)
"""The follow-up that plays one leg. Each book that runs hex maps has its own."""


def set_plan(table: Table, plan: Plan | None, heading: Plan | None = None) -> None:
    """Begin a journey, which ends any halt. With no plan, end the journey."""
    if plan:
        table.set_mark(HALT, table.group, None)
        table.set_mark(DROPPED, table.group, None)
    table.set_mark(PLAN, table.group, plan)
    table.set_mark(HEADING, table.group, heading)


def plan_underway(scene: Scene, mark: Mark[Plan | None, Group] = PLAN) -> Plan | None:
    """The group's plan, with its route cut to what is left, unless it has left the route."""
    plan = scene.mark(mark, scene.group)
    if plan is None or scene.group.place is None or scene.place.map != plan.map:
        return None
    if not plan.route:
        return plan
    if scene.where not in plan.route[:-1]:
        return None
    return replace(plan, route=plan.route[plan.route.index(scene.where) :])


def journey_is_next(scene: Scene) -> bool:
    """Whether the group has a journey to go on with, and no stay, rest or wait to finish first.

    A journey that camps sleeps out a broken night by itself. Any other would give the night up, and so it waits.
    """
    plan, sleep = plan_underway(scene), unfinished_sleep(scene)
    if plan is None or unfinished_act(scene):
        return False
    return sleep is None or (sleep.kind == "night" and plan.args["nights"] == "camp")


def resume(table: Table) -> None:
    """Go on with the journey that was interrupted, if there is one.

    Only the GM's act does. A player may not know the route, so no preview of theirs could say what would follow.
    """
    if table.by is None and journey_is_next(table) and (plan := table.mark(PLAN, table.group)):
        # A halt comes before the group asks whether its day is done, so that is still to be asked.
        presses_on = plan.args["nights"] == "stop" and table.mark(HALT, table.group) is None
        table.set_mark(HALT, table.group, None)
        table.then(LEG, Onward(plan.route.index(table.where), rested=presses_on))
