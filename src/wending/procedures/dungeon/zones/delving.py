"""Moving through a zone map, one zone to a command, under a book's own procedure."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Struct, convert
from msgspec.structs import asdict, replace

from wending.common.text import TEXT
from wending.common.wording import counted
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.action import Action
from wending.engine.rules.arguments import ActionSignature, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import ON_ZONES, Part, only
from wending.engine.rules.scene import Display, Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.mapping.atlas import place_named
from wending.mapping.features import stop_to_look
from wending.mapping.zone.sight import Sketch, redraw, their_map
from wending.maps.zone.map import Link, ZoneMap
from wending.procedures.day.interruptions import Unfinished, carry_on
from wending.procedures.dungeon.zones.locks import has_key_to, unlock_with_key
from wending.procedures.dungeon.zones.perception import Sighting, light_here, unless_dark, zone_perception
from wending.procedures.travel.itinerary import HALT

ZONES = TEXT.rule("zone-maps")


class Delve(Struct, frozen=True, kw_only=True):
    """The arguments of a move between zones, which a book extends with its own."""

    to: Annotated[str, line("Zone")]


D = TypeVar("D", bound=Delve)


@dataclass(frozen=True)
class Threshold:
    """One step between zones, as it is handed to a book to play.

    - `link`: the link that the step goes through.
    - `to`: the zone beyond.
    - `been`: whether the group has been in that zone before.
    """

    link: Link
    to: Place
    been: bool


@dataclass(frozen=True)
class Delving(Generic[D]):
    """How a book moves a group through zones.

    - `book`: the book's id.
    - `args`: the struct of a move's arguments: `Delve`, or a subclass.
    - `enter`: plays one step, moving the group or not, and returns whether the move may go on.
    - `set_out`: played once before the first step, even if a lock then bars the way.
    - `passable`: whether a route may use a link. A route goes round any other, if it can.
    - `sighting`: what a character makes of a creature in their zone.
    """

    book: str
    args: type[D]
    enter: Callable[[Table, Threshold, D], bool]
    set_out: Callable[[Table, D], None] = lambda *_: None
    passable: Callable[[Scene, Link], bool] = lambda *_: True
    sighting: Sighting = unless_dark


class Onward(Struct, frozen=True):
    """The rest of a move: the keys of the `links` still to go through. The GM may have `forced` a way past locks."""

    links: tuple[str, ...]
    args: dict[str, Any]
    forced: bool = False


ZONE_STEP = ActionSignature("zone-step", Onward)
"""The follow-up that goes on into the next zone. Each book that runs zone maps has its own."""


def _way_to(land: ZoneMap, start: str, goal: str, usable: Callable[[Link, str], bool]) -> tuple[Link, ...] | None:
    return next((way for zone, way in land.spread(start, usable) if zone == goal), None)


def _known_locks(scene: Scene) -> set[str]:
    return {link.key for link in their_map(scene, scene.place.map).links if link.kind == "locked"}


def _route(book: Delving[D], scene: Scene, goal: str) -> tuple[Link, ...] | None:
    """The shortest way by exits that they have seen, or failing that by any, and only at last past a known bar."""
    seen, locks = {link.key for link in their_map(scene, scene.place.map).links}, _known_locks(scene)

    def an_exit(link: Link, zone: str) -> bool:
        return link.leaves(zone) and (link.kind != "secret" or link.key in seen)

    def unlocked(link: Link, zone: str) -> bool:
        return an_exit(link, zone) and link.key not in locks

    def clear(link: Link, zone: str) -> bool:
        return unlocked(link, zone) and book.passable(scene, link)

    def familiar(link: Link, zone: str) -> bool:
        return clear(link, zone) and link.key in seen

    way = partial(_way_to, scene.land_as(ZoneMap), scene.place.label, goal)
    return way(familiar) or way(clear) or way(unlocked) or way(an_exit)


def _delve(book: Delving[D], table: Table, args: D) -> None:
    planner, here = table.believed(), table.place.label
    goal = place_named(planner.land, args.to).label
    if goal == here:
        raise Denied(f"{table.group.name} is already in {goal}.")
    route = _route(book, planner, goal)
    any_route = route or _way_to(planner.land_as(ZoneMap), here, goal, lambda *_: True)
    if any_route is None:
        raise Denied(f"No links join {here} to {goal}.")
    keys = tuple(link.key for link in any_route)
    locked = not _known_locks(planner).isdisjoint(keys)
    table.require(route is not None, f"No way that they know of leads to {goal}.", ZONES)
    table.require(not locked, f"A locked door is in the way to {goal}.", ZONES)
    book.set_out(table, args)
    _step(book, table, Onward(keys, asdict(args), forced=route is None or locked))


def _step(book: Delving[D], table: Table, onward: Onward) -> None:
    land, here = table.land_as(ZoneMap), table.place.label
    link, rest = land.link(onward.links[0]), onward.links[1:]
    if link is None or here not in (link.a, link.b) or not (link.leaves(here) or onward.forced):
        table.tell_group("There is no way through.")
    elif link.kind == "locked" and not onward.forced and not has_key_to(table, link):
        table.tell_group("The door is locked.")
        redraw(table, table.minds, land, partial(Sketch.notice, link=link, zone=here, tried=True))
        table.interrupt("A locked door will stop them.")
    else:
        if link.kind == "locked" and has_key_to(table, link):
            unlock_with_key(table, link)
            link = replace(link, kind="door")
        goes_on = book.enter(table, _threshold(table, link), convert(onward.args, book.args))
        if goes_on and rest:
            _go_on(table, replace(onward, links=rest))


def _go_on(table: Table, onward: Onward) -> None:
    """Take the next step, or keep it for later if the group has halted or is interrupted. A preview goes on."""
    halt = table.mark(HALT, table.group)
    if halt and not table.rehearsing:
        table.set_mark(HALT, table.group, replace(halt, zone_step=asdict(onward)))
        table.interrupt("A secret place will stop them.")
    else:
        left = f"{counted(len(onward.links), 'zone')} to go."
        carry_on(table, Unfinished.of("The move", left, ZONE_STEP, onward))


def _threshold(scene: Scene, link: Link) -> Threshold:
    to = Place(scene.place.map, link.beyond(scene.place.label))
    zone = their_map(scene, to.map).zone(to.label)
    return Threshold(link, to, been=zone is not None and zone.fog == "visited")


def _in_the_gms_words(scene: Scene, args: Mapping[str, Any]) -> dict[str, Any]:
    """Restate a player's move for the GM. A player names an exit, and the GM the zone beyond it."""
    land = scene.group.place and scene.world.map_as(ZoneMap, scene.place.map)
    if not land:
        return dict(args)
    sketch = their_map(scene, land.id)
    return {**args, "to": sketch.beyond_exits(land).get(sketch.label(args["to"]) or "", args["to"])}


def described_and_lit(scene: Scene, feature: Feature) -> bool:
    """Whether a feature has text to read aloud, and there is light to see it by."""
    return bool(feature.text) and light_here(scene) != "dark"


def go_through(
    table: Table, threshold: Threshold, catches_the_eye: Callable[[Scene, Feature], bool] = described_and_lit
) -> None:
    """Move the group through a link, which it learns of even if the link was forced.

    The group's move stops if the zone has a new feature for which `catches_the_eye` is true.
    """
    redraw(
        table, table.minds, table.land_as(ZoneMap), partial(Sketch.notice, link=threshold.link, zone=table.place.label)
    )
    table.move_group(threshold.to)
    stop_to_look(table, threshold.to, catches_the_eye)


def delving_parts(book: Delving[D]) -> tuple[Part, ...]:
    """The `travel` action on zone maps, its offer, and the sight of each zone, under one book's procedure."""
    travel = Action(
        "travel",
        "Go",
        "walk",
        book.args,
        partial(_delve, book),
        "leader",
        holds="group",
        maps=("zone",),
        previews=True,
        summary=lambda args: f"go to {args.to}",
        restated=_in_the_gms_words,
    )
    step = Action(
        ZONE_STEP.name, "Go on", "walk", Onward, partial(_step, book), "follow-up", holds="group", maps=("zone",)
    )

    def go_there(scene: Scene, target: str) -> Iterator[Widget]:
        place = Place.of(target)
        if place.map == scene.place.map and place != scene.place:
            yield offer(scene, travel, {"to": place.label}, style="open")

    return travel, step, *only(ON_ZONES, Display("place", go_there)), zone_perception(book.book, book.sighting)
