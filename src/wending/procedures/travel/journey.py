"""Travel across a hex map: a plan, played one leg to a command until it ends or something needs a person."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import asdict

from wending.engine.model.feature import Place
from wending.engine.rules.action import Action
from wending.engine.rules.arguments import arguments
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import Part
from wending.engine.rules.scene import Display, Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Widget
from wending.mapping.atlas import hex_cell
from wending.mapping.hex.sight import see_hexes
from wending.maps.hex.grid import label_of
from wending.maps.hex.map import HexMap, Step
from wending.procedures.day.interruptions import forget_all_unfinished
from wending.procedures.day.night import get_up, unfinished_night, unfinished_sleep
from wending.procedures.travel.boats import boats_for, leave_boat, take_up_boat
from wending.procedures.travel.forecasting import foresight
from wending.procedures.travel.going import TERRAIN, by_boat, on_foot
from wending.procedures.travel.itinerary import PLAN, Plan, set_plan
from wending.procedures.travel.lost import check_the_map
from wending.procedures.travel.overland import Leg, Overland, T, Travel, goal_of

LONGEST_ROUTE = 600
_TOO_FAR = f"A journey is at most {LONGEST_ROUTE} hexes. Go part of the way first."


class Onward(Struct, frozen=True):
    """The group stands at `index` in its route."""

    index: int
    rested: bool = False


def _travel(book: Overland[T], table: Table, args: T) -> None:
    goal = goal_of(table, args)
    planner = table.believed()
    if goal == planner.place.label:
        raise Denied(f"{table.group.name} is already at {goal}.")
    if planner.land_as(HexMap).grid.distance(hex_cell(planner.place.label), hex_cell(goal)) >= LONGEST_ROUTE:
        raise Denied(_TOO_FAR)
    route, forced = book.route(planner, hex_cell(goal), args), False
    if route is None:
        table.require(False, f"{goal} {_why_not(book, planner, goal)}.", TERRAIN)
        route, forced = book.route(planner, hex_cell(goal), args, forced=True), True
    if route is None:
        raise Denied(f"No run of hexes joins {planner.place.label} to {goal}.")
    if len(route) > LONGEST_ROUTE:
        raise Denied(_TOO_FAR)
    labels = tuple(planner.world.reckoned(planner.group, Place(table.land.id, label_of(cell))).label for cell in route)
    plan = Plan(table.land.id, labels, asdict(args) | {"to": labels[-1]}, forced)
    public = {name: given for name, given in plan.args.items() if not arguments(book.args)[name].gm}
    knows_where = table.by or table.known.hex_at(Place(plan.map, labels[-1]))
    forget_all_unfinished(table)
    set_plan(table, plan, Plan(plan.map, labels if table.by else (), public) if knows_where else None)
    _play_leg(book, table, plan, Onward(0, rested=len(route) == 2 or args.nights == "stop"))


def _why_not(book: Overland[T], scene: Scene, goal: str) -> str:
    there = scene.world.hex_at(Place(scene.land.id, goal))
    return (
        there and book.barred(scene, on_foot(scene, Step(None, there.terrain)))
    ) or "cannot be reached: no way there was found"


def _onward(book: Overland[T], table: Table, onward: Onward) -> None:
    plan = table.mark(PLAN, table.group)
    if plan is None or plan.route[onward.index : onward.index + 1] != (table.where,):
        raise Denied("The journey has ended, as the group is no longer on its route.")
    _play_leg(book, table, plan, onward)


def _reason_to_stop(book: Overland[T], scene: Scene, args: T) -> str | None:
    return "The night is not over." if unfinished_night(scene) else book.day_is_done(scene, args)


def _play_leg(book: Overland[T], table: Table, plan: Plan, onward: Onward) -> None:
    args = convert(plan.args, book.args)
    if not onward.rested and args.nights != "press_on" and (reason := _reason_to_stop(book, table, args)):
        if args.nights == "camp":
            table.then("camp")
            table.then("leg", index=onward.index, rested=True)
        else:
            table.tell_group(f"{reason} The journey stops at {table.where}.")
        return
    get_up(table)
    leg = _set_out(book, table, plan.route[onward.index + 1], args, plan.forced)
    crossed = book.cross(table, leg, args) if leg else None
    if crossed is None or (crossed == "arrived" and onward.index + 2 == len(plan.route)):
        set_plan(table, None)
        if (reason := book.day_is_done(table, None)) and reason not in book.foretold:
            table.warn(f"{reason} It will be time to camp.")
    elif crossed != "stuck" and not table.interrupted and table.mark(PLAN, table.group):
        table.then("leg", index=onward.index + (crossed == "arrived"))


def _set_out(book: Overland[T], table: Table, label: str, args: Travel, forced: bool) -> Leg | None:
    """Take up or leave the boat for the next step. None if the step proves impossible, which the group then learns."""
    land = table.land_as(HexMap)
    to = table.world.truly(table.group, Place(land.id, label))
    start, end = hex_cell(table.place.label), hex_cell(to.label)
    if check_the_map(table, [end]):
        return None
    step = land.step(start, land.grid.side_towards(start, end) or 0)
    if step.entering is None and not table.state.partial:
        table.tell_group(f"There is no way on into {label}.")
        table.interrupt("The way will prove impassable.")
        return None
    afloat = by_boat(table, step) if args.boat and table.place in boats_for(table) else None
    going = afloat or on_foot(table, step)
    if not forced and (reason := book.barred(table, going)):
        see_hexes(table, table.group, land, {end: "seen"})
        table.tell_group(f"The way is barred: {label} {reason}.")
        table.interrupt("The way will prove impassable.")
        return None
    if afloat:
        take_up_boat(table)
    else:
        leave_boat(table)
    table.guessed |= step.entering is None or step.leaving is None
    return Leg(to, label, going, " by boat" if afloat else f" by {going.way}" if going.way else "", step.entering)


def overland_parts(book: Overland[T]) -> tuple[Part, ...]:
    """The `travel` action, and all that goes with it, under one book's prices."""
    on_hexes: dict[str, Any] = {"holds": "group", "maps": ("hex",)}
    proposed: dict[str, Any] = {"access": "leader", "summary": _wish, "restated": _truly, "foresight": foresight(book)}
    travel = Action("travel", "Go", "travel", book.args, partial(_travel, book), previews=True, **proposed, **on_hexes)
    leg = Action("leg", "Travel", "travel", Onward, partial(_onward, book), "follow-up", **on_hexes)

    def go_there(scene: Scene, target: str) -> Iterator[Widget]:
        place = Place.of(target)
        if not scene.runs_here(book.book, "hex") or place.map != scene.land.id or place == scene.place:
            return
        if scene.state.partial or scene.world.hex_at(place):
            fixed = {"to": place.label} | ({} if boats_for(scene) else {"boat": True})
            fixed |= {} if book.safe_price else {"route": "quickest"}
            yield offer(scene, travel, fixed, style="open")

    def time_to_stop(scene: Scene, _: str) -> Iterator[Widget]:
        if not scene.runs_here(book.book, "hex") or unfinished_sleep(scene):
            return
        as_last_night = offer(scene, book.camp, ask=[], title="Camp as last night")
        reason = book.day_is_done(scene, None)
        yield Card("camp", "Time to camp", "camp", text=reason, offers=(as_last_night,)) if reason else as_last_night

    return travel, leg, book.camp, Display("place", go_there), Display("status", time_to_stop)


def _truly(scene: Scene, args: Mapping[str, Any]) -> Mapping[str, Any]:
    """Where a player's directions really lead."""
    believed = Place(scene.land.id, scene.land.label(args["to"]) or args["to"])
    return {**args, "to": scene.world.truly(scene.group, believed).label}


def _wish(args: Travel) -> str:
    unusual = [
        f"{each.field.label}: {each.words(given)}"
        for name, each in arguments(type(args)).items()
        if name != "to" and (given := getattr(args, name)) not in (each.field.value, None)
    ]
    return f"travel to {args.to}" + (f" ({'; '.join(unusual)})" if unusual else "")
