"""The card of a journey that is under way, and the actions to travel on or stop."""

from collections.abc import Iterable, Iterator

from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Offer, Widget
from wending.naming import listing
from wending.procedures.day.interruptions import take_up, unfinished_act
from wending.procedures.day.night import sleep_on, unfinished_sleep
from wending.procedures.dungeon.zones.delving import ZONE_STEP
from wending.procedures.encounters.encounter import encounter_of
from wending.procedures.travel.itinerary import (
    DROPPED,
    HALT,
    HEADING,
    PLAN,
    journey_is_next,
    plan_underway,
    resume,
    set_plan,
)


def tell_of_passing(table: Table, ids: Iterable[str]) -> None:
    """Tell the GM which of these places the group leaves without having learnt of them."""
    places = table.world.features
    if names := [places[id].true_name for id in ids if id in places and id not in table.known.features]:
        table.tell_gm(f"Passed by: {listing(names)}.")


def leave_the_halt(table: Table) -> None:
    """End the group's halt at a secret place, and go on with the journey or the move that it stopped."""
    halt = table.mark(HALT, table.group)
    if halt and halt.zone_step:
        table.then_saved(ZONE_STEP.name, halt.zone_step)
    else:
        resume(table)
    table.set_mark(HALT, table.group, None)


@action("travel-on", "Travel on", "travel", NoArguments, holds="group", previews=True)
def travel_on(table: Table, _: NoArguments) -> None:
    """Take up whatever was interrupted last: a stay, a wait, a rest, a night, or a journey with its night."""
    sleep = unfinished_sleep(table)
    if rest := unfinished_act(table):
        take_up(table, rest)
    elif sleep and not (sleep.on_the_way and plan_underway(table)):
        sleep_on(table)
    elif stop := table.mark(HALT, table.group):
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
    table.set_mark(DROPPED, table.group, None)
    table.tell_group(f"{table.group.name} stays at {table.where}.")


@display("status")
def journey_card(scene: Scene, _: str) -> Iterator[Widget]:
    if plan := plan_underway(scene, HEADING if scene.state.partial else PLAN):
        again = Offer("travel", travel_on.title, "travel", plan.args, previews=True)
        offers: tuple[Offer, ...] = (offer(scene, halt),)
        if scene.state.partial:
            offers = again, *offers
        elif journey_is_next(scene) and not encounter_of(scene):  # An encounter has the offer on its own card.
            offers = offer(scene, travel_on, importance="main"), *offers
        route = tuple(scene.world.truly(scene.group, Place(plan.map, label)).label for label in plan.route)
        goal = route[-1] if route else plan.args["to"]
        yield Card(
            "journey",
            f"Heading for {goal}",
            "travel",
            offers=offers,
            route=route,
            importance="main" if journey_is_next(scene) else "ordinary",
        )


@display("status")
def dropped_journey_card(scene: Scene, _: str) -> Iterator[Widget]:
    """Offer the GM a new route to where the group was heading when it found that it was lost."""
    plan = scene.mark(DROPPED, scene.group)
    if plan is None or scene.group.place is None or scene.place.map != plan.map:
        return
    goal = plan.goal or plan.args["to"]
    if goal != scene.place.label:
        again = Offer("travel", travel_on.title, "travel", plan.args | {"to": goal}, previews=True, importance="main")
        yield Card(
            "journey", f"Was heading for {goal}", "travel", offers=(again, offer(scene, halt)), importance="main"
        )


PARTS = (PLAN, HEADING, DROPPED, HALT, travel_on, halt, journey_card, dropped_journey_card)
