"""Travel across a hex map: a plan, played one leg to a command until it ends or something needs a person."""

from msgspec import convert
from msgspec.structs import asdict

from wending.engine.model.feature import Place
from wending.engine.rules.arguments import ActionSignature, NoArguments, arguments
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import SettingOut
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import hex_cell
from wending.mapping.hex.sight import see_hexes
from wending.maps.hex.grid import label_of
from wending.maps.hex.map import HexMap, Step
from wending.procedures.day.interruptions import forget_all_unfinished
from wending.procedures.day.night import get_up, unfinished_night
from wending.procedures.travel.boats import boats_for, leave_boat, take_up_boat
from wending.procedures.travel.dead_ends import dead_ends, note_dead_end
from wending.procedures.travel.going import TERRAIN, by_boat, on_foot
from wending.procedures.travel.itinerary import LEG, PLAN, Onward, Plan, set_plan
from wending.procedures.travel.leg import Leg
from wending.procedures.travel.lost import check_the_map
from wending.procedures.travel.overland import Overland, T, Travel, goal_of

LONGEST_ROUTE = 600
_TOO_FAR = f"A journey is at most {LONGEST_ROUTE} hexes. Go part of the way first."


_CAMP = ActionSignature("camp", NoArguments)


def begin_journey(book: Overland[T], table: Table, args: T) -> None:
    """Plan a route on what the sender believes, and play its first leg."""
    book.check(table, args)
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
    plan = Plan(table.land.id, labels, asdict(args) | {"to": labels[-1]}, forced, goal)
    public = {name: given for name, given in plan.args.items() if not arguments(book.args)[name].gm}
    heading = None
    if table.by:
        heading = Plan(plan.map, labels, public)
    elif table.known.hex_at(Place(plan.map, labels[-1])):
        heading = Plan(plan.map, (), public)
    forget_all_unfinished(table)
    set_plan(table, plan, heading)
    _play_leg(book, table, plan, Onward(0, rested=len(route) == 2 or args.nights == "stop"))


def _why_not(book: Overland[T], scene: Scene, goal: str) -> str:
    if hex_cell(goal) in dead_ends(scene):
        return "has been tried, and there is no way on into it"
    there = scene.world.hex_at(Place(scene.land.id, goal))
    if there and (reason := book.barred(scene, on_foot(scene, Step(None, there.terrain)))):
        return reason
    return "cannot be reached: no way there was found"


def go_onward(book: Overland[T], table: Table, onward: Onward) -> None:
    """Play the next leg of the journey that is under way."""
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
            table.then(_CAMP)
            table.then(LEG, Onward(onward.index, rested=True))
        else:
            table.tell_group(f"{reason} The journey stops at {table.where}.")
        return
    get_up(table)
    leg = _set_out(book, table, plan.route[onward.index + 1], args, plan.forced)
    table.announce(SettingOut())
    crossed = book.cross(table, leg, args) if leg else None
    if crossed is None or (crossed == "arrived" and onward.index + 2 == len(plan.route)):
        set_plan(table, None)
        if (reason := book.day_is_done(table, None)) and reason not in book.foretold:
            table.warn(f"{reason} It will be time to camp.")
    elif crossed != "stuck" and not table.interrupted and table.mark(PLAN, table.group):
        table.then(LEG, Onward(onward.index + 1 if crossed == "arrived" else onward.index))


def _set_out(book: Overland[T], table: Table, label: str, args: Travel, forced: bool) -> Leg | None:
    """Make the next leg, taking up or leaving the boat. None if the step proves impossible, as the group learns."""
    land = table.land_as(HexMap)
    to = table.world.truly(table.group, Place(land.id, label))
    start, end = hex_cell(table.place.label), hex_cell(to.label)
    if check_the_map(table, [end]):
        return None
    step = land.step(start, land.grid.side_towards(start, end) or 0)
    if step.entering is None and not table.state.partial:
        note_dead_end(table, label)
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
        manner = " by boat"
    else:
        leave_boat(table)
        manner = f" by {going.way}" if going.way else ""
    table.guessed |= step.entering is None or step.leaving is None
    return Leg(to, label, going, manner, step.entering)
