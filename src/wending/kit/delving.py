"""Moving through a zone map, one zone to a command, under a book's own procedure."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Struct, convert
from msgspec.structs import asdict

from wending.engine.arguments import line
from wending.engine.command import Denied
from wending.engine.feature import Place
from wending.engine.offers import offer
from wending.engine.rulebook import Action, Display, Part
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.engine.widgets import Widget
from wending.kit.atlas import place_named
from wending.kit.text import TEXT
from wending.kit.zone_sight import Sketch, label_for_them, redraw
from wending.maps.zones import Link, ZoneMap

ZONES = TEXT.rule("zone-maps")


class Delve(Struct, frozen=True, kw_only=True):
    """A book extends this with its own arguments."""

    to: Annotated[str, line("Zone")]


D = TypeVar("D", bound=Delve)


@dataclass(frozen=True)
class Threshold:
    """A step through `link` into a zone that the group has, or has not, `been` in."""

    link: Link
    to: Place
    been: bool


@dataclass(frozen=True)
class Delving(Generic[D]):
    """`enter` plays one step, moving the group or not. It gives whether the move may go on."""

    book: str
    args: type[D]
    enter: Callable[[Table, Threshold, D], bool]


class Onward(Struct, frozen=True):
    """`links` are the keys of those still to go through. The GM may have `forced` a way past locks."""

    links: tuple[str, ...]
    args: dict[str, Any]
    forced: bool = False


def _route(scene: Scene, goal: str, *, forced: bool = False) -> tuple[Link, ...] | None:
    """The shortest way that shuns secret links not yet found, and locks if it can."""
    land, known = scene.land_as(ZoneMap), scene.known.map_as(ZoneMap, scene.place.map)

    def usable(past_locks: bool, link: Link, zone: str) -> bool:
        found = link.kind != "secret" or bool(known and known.link(link.key))
        return forced or (link.leaves(zone) and found and (past_locks or link.kind != "locked"))

    ways = (
        way
        for locks in (False, True)
        for zone, way in land.spread(scene.place.label, partial(usable, locks))
        if zone == goal
    )
    return next(ways, None)


def _delve(book: Delving[D], table: Table, args: D) -> None:
    planner = table.believed()
    goal = place_named(planner.land, args.to).label
    if goal == table.place.label:
        raise Denied(f"{table.group.name} is already in {goal}.")
    route = _route(planner, goal)
    known = table.known.map_as(ZoneMap, table.place.map)
    locked = any(known and (believed := known.link(link.key)) and believed.kind == "locked" for link in route or ())
    table.require(route is not None, f"No way that they know of leads to {goal}.", ZONES)
    table.require(not locked, f"A locked door is in the way to {goal}.", ZONES)
    forced = route is None or locked
    if (route := route or _route(planner, goal, forced=True)) is None:
        raise Denied(f"No links join {table.place.label} to {goal}.")
    _step(book, table, Onward(tuple(link.key for link in route), asdict(args), forced))


def _step(book: Delving[D], table: Table, onward: Onward) -> None:
    land, here = table.land_as(ZoneMap), table.place.label
    link = land.link(onward.links[0])
    if link is None or here not in (link.a, link.b) or not (link.leaves(here) or onward.forced):
        table.tell_group("There is no way through.")
    elif link.kind == "locked" and not onward.forced:
        table.tell_group(f"The door to {label_for_them(table, link).label} is locked.")
        redraw(table, table.minds, land, partial(Sketch.notice, link=link, zone=here, tried=True))
        table.interrupt("A locked door will stop them.")
    elif _through(book, table, link, convert(onward.args, book.args)) and onward.links[1:] and not table.interrupted:
        table.then("zone-step", links=onward.links[1:], args=onward.args, forced=onward.forced)


def _through(book: Delving[D], table: Table, link: Link, args: D) -> bool:
    to, known = Place(table.place.map, link.beyond(table.place.label)), table.known.map_as(ZoneMap, table.place.map)
    zone = known.zone(to.label) if known else None
    return book.enter(table, Threshold(link, to, been=zone is not None and zone.fog == "visited"), args)


def go_through(table: Table, threshold: Threshold) -> None:
    """Move the group. It learns of the link, even one that the GM forced it through."""
    redraw(
        table, table.minds, table.land_as(ZoneMap), partial(Sketch.notice, link=threshold.link, zone=table.place.label)
    )
    table.move_group(threshold.to)


def delving_parts(book: Delving[D]) -> tuple[Part, ...]:
    """The `travel` action on zone maps, under one book's procedure."""
    in_zones: dict[str, Any] = {"holds": "group", "maps": ("zone",)}
    travel = Action(
        "travel",
        "Go",
        "walk",
        book.args,
        partial(_delve, book),
        "leader",
        previews=True,
        summary=lambda args: f"go to {args.to}",
        **in_zones,
    )
    step = Action("zone-step", "Go on", "walk", Onward, partial(_step, book), "follow-up", **in_zones)

    def go_there(scene: Scene, target: str) -> Iterator[Widget]:
        place = Place.of(target)
        if scene.runs_here(book.book, "zone") and place.map == scene.place.map and place != scene.place:
            yield offer(scene, travel, {"to": place.label}, style="open")

    return travel, step, Display("place", go_there)
