"""A journey's plan. Its labels are those that the group believes in, so for a lost group they are only directions."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.feature import Place
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import action, display
from wending.engine.rules.scene import Scene
from wending.engine.rules.setting import Mark
from wending.engine.rules.sharing import INTENDED
from wending.engine.rules.table import Table
from wending.engine.widgets.offers import offer
from wending.engine.widgets.vocabulary import Card, Offer, Widget
from wending.procedures.day.interruptions import take_up, unfinished_act
from wending.procedures.day.night import sleep_on, unfinished_sleep
from wending.procedures.wording import listing


class Plan(Struct, frozen=True):
    """`args` are those of the `travel` that made it. It is `forced` if the GM sent it over barred ground."""

    map: str
    route: tuple[str, ...]
    args: dict[str, Any]
    forced: bool = False


PLAN: Mark[Plan | None] = Mark("common.plan", Plan | None, None, shared=INTENDED)

HEADING: Mark[Plan | None] = Mark("common.heading", Plan | None, None, seen_by="group", shared=INTENDED)
"""What the group knows of its plan. A route that the GM chose could show them land that they have not seen."""


class Halt(Struct, frozen=True):
    """The ids of the secret `features` that a group has stopped at.

    A move through zones has no plan, so the arguments of its next `zone_step` wait here.
    """

    features: tuple[str, ...]
    zone_step: dict[str, Any] | None = None


HALT: Mark[Halt | None] = Mark("common.halt", Halt | None, None, shared=INTENDED)


def set_plan(table: Table, plan: Plan | None, heading: Plan | None = None) -> None:
    """Begin a journey, which ends any halt, or with None end one."""
    if plan:
        table.set_mark(HALT, table.group.id, None)
    table.set_mark(PLAN, table.group.id, plan)
    table.set_mark(HEADING, table.group.id, heading)


def plan_underway(scene: Scene, mark: Mark[Plan | None] = PLAN) -> Plan | None:
    """The group's plan, with its route cut to what is left, unless it has left the route."""
    plan = scene.mark(mark, scene.group.id)
    if plan is None or scene.group.place is None or scene.place.map != plan.map:
        return None
    if not plan.route:
        return plan
    return replace(plan, route=plan.route[plan.route.index(scene.where) :]) if scene.where in plan.route[:-1] else None


def journey_is_next(scene: Scene) -> bool:
    """Whether the group has a journey to go on with, and no stay, rest or wait to finish first."""
    sleep = unfinished_sleep(scene)
    return plan_underway(scene) is not None and not unfinished_act(scene) and (sleep is None or sleep.kind == "night")


def resume(table: Table) -> None:
    """Go on with the journey that was interrupted, if there is one.

    Only the GM's act does. A player may not know the route, so no preview of theirs could say what would follow.
    """
    if table.by is None and journey_is_next(table) and (plan := table.mark(PLAN, table.group.id)):
        # A halt comes before the group asks whether its day is done, so that is still to be asked.
        presses_on = plan.args["nights"] == "stop" and table.mark(HALT, table.group.id) is None
        table.set_mark(HALT, table.group.id, None)
        table.then("leg", index=plan.route.index(table.where), rested=presses_on)


def tell_of_passing(table: Table, ids: Iterable[str]) -> None:
    """Tell the GM which of these places the group leaves without having learnt of them."""
    places = table.world.features
    if names := [places[id].true_name for id in ids if id in places and id not in table.known.features]:
        table.tell_gm(f"Passed by: {listing(names)}.")


def leave_the_halt(table: Table) -> None:
    """End the group's halt at a secret place, and go on with the journey or the move that it stopped."""
    halt = table.mark(HALT, table.group.id)
    if halt and halt.zone_step:
        table.then("zone-step", **halt.zone_step)
    else:
        resume(table)
    table.set_mark(HALT, table.group.id, None)


@action("travel-on", "Travel on", "travel", NoArguments, holds="group", previews=True)
def travel_on(table: Table, _: NoArguments) -> None:
    """Take up whatever was interrupted last: a stay, a wait, a rest, a night, or a journey with its night."""
    sleep = unfinished_sleep(table)
    if rest := unfinished_act(table):
        take_up(table, rest)
    elif sleep and not (sleep.on_the_way and plan_underway(table)):
        sleep_on(table)
    elif stop := table.mark(HALT, table.group.id):
        tell_of_passing(table, stop.features)
        if not stop.zone_step and not plan_underway(table):
            table.tell_gm(f"{table.group.name} has no further to go.")
        leave_the_halt(table)
    elif plan_underway(table):
        resume(table)
    else:
        raise Denied("The group is not on a journey, and has nothing else to finish.")


@action("halt", "Give up the journey", "stop", NoArguments, access="leader", holds="group")
def halt(table: Table, _: NoArguments) -> None:
    set_plan(table, None)
    table.tell_group(f"{table.group.name} stays at {table.where}.")


@display("status")
def journey_card(scene: Scene, _: str) -> Iterator[Widget]:
    if plan := plan_underway(scene, HEADING if scene.state.partial else PLAN):
        again = Offer("travel", travel_on.title, "travel", plan.args, previews=True)
        offers: tuple[Offer, ...] = (offer(scene, halt),)
        if scene.state.partial:
            offers = again, *offers
        elif journey_is_next(scene):
            offers = offer(scene, travel_on), *offers
        route = tuple(scene.world.truly(scene.group, Place(plan.map, label)).label for label in plan.route)
        goal = route[-1] if route else plan.args["to"]
        yield Card("journey", f"Heading for {goal}", "travel", offers=offers, route=route)


PARTS = (PLAN, HEADING, HALT, travel_on, halt, journey_card)
