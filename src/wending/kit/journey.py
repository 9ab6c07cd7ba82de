"""Travel across a hex map: a plan, played one leg to a command until it ends or something needs a person."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import asdict, replace

from wending.engine.arguments import NoArguments, arguments
from wending.engine.command import Denied
from wending.engine.feature import Place
from wending.engine.offers import offer
from wending.engine.rulebook import Action, Display, Part, action, display
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.table import Table
from wending.engine.widgets import Card, Offer, Widget
from wending.kit.atlas import hex_cell, label_named, place_named
from wending.kit.boats import boats_for, leave_boat, take_up_boat
from wending.kit.camp import camp
from wending.kit.going import TERRAIN, by_boat, on_foot
from wending.kit.overland import Leg, Overland, T, Travel
from wending.kit.sight import show_hexes
from wending.maps.grid import label_of
from wending.maps.hexes import HexMap

LONGEST_ROUTE = 600


class Plan(Struct, frozen=True):
    """`args` are those of the `travel` that made it. It is `forced` if the GM sent it over barred ground."""

    map: str
    route: tuple[str, ...]
    args: dict[str, Any]
    forced: bool = False


PLAN: Mark[Plan | None] = Mark("common.plan", Plan | None, None)

HEADING: Mark[Plan | None] = Mark("common.heading", Plan | None, None, seen_by="group")
"""What the group knows of its plan. A route that the GM chose could show them land that they have not seen."""


class Onward(Struct, frozen=True):
    """The group stands at `index` in its route."""

    index: int
    rested: bool = False


def _travel(book: Overland[T], table: Table, args: T) -> None:
    goal = hex_cell(label_named(table.land, args.to) if table.by else place_named(table.land, args.to).label)
    if label_of(goal) == table.place.label:
        raise Denied(f"{table.group.name} is already at {table.place.label}.")
    planner = table.believed()
    route, forced = book.route(planner, goal, args), False
    if route is None:
        there = planner.land_as(HexMap).hexes.get(goal)
        wet = there and planner.world.terrain(there.terrain).going == "water"
        reason = "is water, which takes a boat" if wet else "cannot be reached: no way there was found"
        table.require(False, f"{label_of(goal)} {reason}.", TERRAIN)
        route, forced = book.route(planner, goal, args, forced=True), True
    if route is None:
        raise Denied(f"No run of hexes joins {table.place.label} to {label_of(goal)}.")
    if len(route) > LONGEST_ROUTE:
        raise Denied(f"A journey is at most {LONGEST_ROUTE} hexes. Go part of the way first.")
    plan = Plan(table.land.id, tuple(map(label_of, route)), asdict(args), forced)
    public = {name: given for name, given in plan.args.items() if not arguments(book.args)[name].gm}
    heading = Plan(plan.map, plan.route if table.by else (), public)
    knows_where = table.by or table.known.hex_at(Place(plan.map, plan.route[-1]))
    _set_plan(table, *((plan, heading if knows_where else None) if len(route) > 2 else (None, None)))
    _play_leg(book, table, plan, Onward(0, rested=len(route) == 2 or args.nights == "stop"))


def _set_plan(table: Table, plan: Plan | None, heading: Plan | None) -> None:
    table.set_mark(PLAN, table.group.id, plan)
    table.set_mark(HEADING, table.group.id, heading)


def _onward(book: Overland[T], table: Table, onward: Onward) -> None:
    plan = table.mark(PLAN, table.group.id)
    if plan is None or plan.route[onward.index : onward.index + 1] != (table.place.label,):
        raise Denied("The journey has ended, as the group is no longer on its route.")
    _play_leg(book, table, plan, onward)


def _play_leg(book: Overland[T], table: Table, plan: Plan, onward: Onward) -> None:
    args = convert(plan.args, book.args)
    if not onward.rested and args.nights != "press_on" and (reason := book.day_is_done(table)):
        if args.nights == "camp":
            table.then("camp")
            table.then("leg", index=onward.index, rested=True)
        else:
            table.tell_group(f"{reason} The journey stops at {table.place.label}.")
        return
    leg = _set_out(table, Place(plan.map, plan.route[onward.index + 1]), args, plan.forced)
    if leg:
        book.cross(table, leg, args)
    if leg is None or onward.index + 2 == len(plan.route):
        _set_plan(table, None, None)
        if reason := book.day_is_done(table):
            table.warn(f"{reason} It will be time to camp.")
    elif not table.interrupted:
        table.then("leg", index=onward.index + 1)


def _set_out(table: Table, to: Place, args: Travel, forced: bool) -> Leg | None:
    """Take up or leave the boat for the next step. None if the step proves impossible, which the group then learns."""
    land, start, end = table.land_as(HexMap), hex_cell(table.place.label), hex_cell(to.label)
    step = land.step(start, land.grid.side_towards(start, end) or 0)
    if step.entering is None and not table.state.partial:
        table.tell_group(f"There is no way on into {to.label}.")
        return None
    afloat = by_boat(table, step) if args.boat and table.place in boats_for(table) else None
    going = afloat or on_foot(table, step)
    if going.barred and not forced:
        show_hexes(table, table.minds, land, {end: "seen"})
        table.tell_group(f"The way is barred: {to.label} is {step.entering}.", TERRAIN.rules("Water takes a boat"))
        return None
    if afloat:
        take_up_boat(table)
    else:
        leave_boat(table)
    table.guessed |= step.entering is None or step.leaving is None
    manner = " by boat" if afloat else f" by {going.way}" if going.way else ""
    return Leg(to, going, f"{to.label} ({step.entering or 'unknown'}){manner}")


def plan_underway(scene: Scene, mark: Mark[Plan | None] = PLAN) -> Plan | None:
    """The group's plan, with its route cut to what is left, unless it has left the route."""
    plan, place = scene.mark(mark, scene.group.id), scene.group.place
    if plan is None or place is None or place.map != plan.map:
        return None
    if not plan.route:
        return plan
    return replace(plan, route=plan.route[plan.route.index(place.label) :]) if place.label in plan.route[:-1] else None


def resume(table: Table) -> None:
    """Go on with the journey that was interrupted, if there is one."""
    if plan := plan_underway(table):
        table.set_mark(PLAN, table.group.id, plan)
        table.then("leg", index=0, rested=plan.args["nights"] == "stop")


@action("travel-on", "Travel on", "travel", NoArguments, holds="group", previews=True)
def travel_on(table: Table, _: NoArguments) -> None:
    if not plan_underway(table):
        raise Denied("The group is not on a journey.")
    resume(table)


@action("halt", "Give up the journey", "stop", NoArguments, access="leader", holds="group")
def halt(table: Table, _: NoArguments) -> None:
    _set_plan(table, None, None)
    table.tell_group(f"{table.group.name} stays at {table.place.label}.")


@display("status")
def journey_card(scene: Scene, _: str) -> Iterator[Widget]:
    if plan := plan_underway(scene, HEADING if scene.state.partial else PLAN):
        again = Offer("travel", travel_on.title, "travel", plan.args, previews=True)
        offers = again if scene.state.partial else offer(scene, travel_on), offer(scene, halt)
        yield Card("journey", f"Heading for {plan.args['to']}", "travel", offers=offers, route=plan.route)


def overland_parts(book: Overland[T]) -> tuple[Part, ...]:
    """The `travel` action, and all that goes with it, under one book's prices."""
    on_hexes: dict[str, Any] = {"holds": "group", "maps": ("hex",)}
    travel = Action(
        "travel", "Go", "travel", book.args, partial(_travel, book), "leader", previews=True, summary=_wish, **on_hexes
    )
    leg = Action("leg", "Travel", "travel", Onward, partial(_onward, book), "follow-up", **on_hexes)

    def go_there(scene: Scene, target: str) -> Iterator[Widget]:
        place = Place.of(target)
        if not scene.runs_here(book.book, "hex") or place.map != scene.land.id or place == scene.place:
            return
        if scene.state.partial or scene.world.hex_at(place):
            fixed = {"to": place.label} | ({} if boats_for(scene) else {"boat": True})
            yield offer(scene, travel, fixed, style="open")

    def time_to_stop(scene: Scene, _: str) -> Iterator[Widget]:
        if not scene.runs_here(book.book, "hex"):
            return
        as_last_night = offer(scene, camp, title="Camp as last night")
        reason = book.day_is_done(scene)
        yield Card("camp", "Time to camp", "camp", text=reason, offers=(as_last_night,)) if reason else as_last_night

    return travel, leg, Display("place", go_there), Display("status", time_to_stop)


def _wish(args: Travel) -> str:
    usual = {name: each.field.value for name, each in arguments(type(args)).items()}
    unusual = [
        f"{name} {given}" for name, given in asdict(args).items() if name != "to" and given not in (usual[name], None)
    ]
    return f"travel to {args.to}" + (f" ({', '.join(unusual).replace('_', ' ')})" if unusual else "")


PARTS = (PLAN, HEADING, travel_on, halt, journey_card)
