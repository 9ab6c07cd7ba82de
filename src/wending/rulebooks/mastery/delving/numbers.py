"""What the GM keys to a zone and the things in it, for this book."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.mapping.atlas import MapName, map_named, place_named
from wending.mapping.features import feature_named
from wending.procedures.dungeon.zones.traps import DAMAGE, set_damage
from wending.rulebooks.mastery.experience import Location
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import USUAL_DC
from wending.sdk import (
    CHOSEN,
    AnyMap,
    Entered,
    Feature,
    Group,
    Mark,
    Place,
    Scene,
    Table,
    Widget,
    about,
    action,
    display,
    line,
    offer,
    reaction,
)


class ZoneNumbers(Struct, frozen=True, kw_only=True):
    """What the GM has keyed to a zone."""

    rounds: Annotated[int, about("Rounds to explore it", ge=1, le=48)] = 1
    room: Annotated[
        Literal["as_it_is", "none", "empty", "occupied", "secret"], about("For experience, the room is")
    ] = "as_it_is"
    haze: Annotated[int, about("Haze, in feet of sight", "0 for none", ge=0, le=1000)] = 0
    dc: Annotated[int, about("DC of its locks and secret ways", "the usual, if left empty", ge=0, le=40)] | None = None


class FeatureNumbers(Struct, frozen=True, kw_only=True):
    """What the GM has keyed to a trap, a treasure or a creature."""

    dc: Annotated[int, about("DC to find or disarm it", "the usual, if left empty", ge=0, le=40)] | None = None
    magic_items: Annotated[int, about("Magic items among it", ge=0, le=99)] = 0
    treasure: Annotated[bool, about("There is ordinary treasure too")] = True
    distance: Annotated[int, about("Feet away", ge=0, le=1000)] = 20
    direction: Annotated[str, line("Direction")] = "ahead"
    light: Annotated[Literal["as_the_zone", "light", "ambient", "dark_edge", "dark"], about("The light on it")] = (
        "as_the_zone"
    )
    stealth: Annotated[int, about("Stealth level", ge=1, le=7)] = 3


AREA = Mark("mastery.area", ZoneNumbers, ZoneNumbers(), on=Place)
THING = Mark("mastery.thing", FeatureNumbers, FeatureNumbers(), on=Feature)

LOCATION: Mark[Location, AnyMap] = Mark("mastery.location", Location, "new", on=AnyMap)

ROUNDS_HERE = Mark("mastery.rounds_here", int, 1, on=Group, seen_by="group", shared=CHOSEN)
"""The rounds that a group's zone takes to explore. It can see that much, though not the rest of `AREA`."""

_EMPTIED = {"dc": None}
"""A fixed argument that clears the DC. A form leaves out an empty field, which would otherwise keep the old one."""

K = TypeVar("K", ZoneNumbers, FeatureNumbers)
H = TypeVar("H", Place, Feature)


def dc_of(scene: Scene, feature: Feature | None) -> int:
    """A feature's DC, or with None that of the locks and secret ways of the group's zone."""
    own = scene.mark(THING, feature).dc if feature else scene.mark(AREA, scene.place).dc
    return scene.setting(USUAL_DC).value if own is None else own


def rounds_here(scene: Scene) -> int:
    """The rounds that the group's zone takes to explore."""
    return scene.mark(ROUNDS_HERE, scene.group) if scene.state.partial else scene.mark(AREA, scene.place).rounds


def _note_rounds(table: Table, place: Place) -> None:
    for group in (each for each in table.world.groups.values() if each.place == place):
        table.set_mark(ROUNDS_HERE, group, table.mark(AREA, place).rounds)


@reaction(Entered)
def on_entering(table: Table, entered: Entered) -> None:
    _note_rounds(table, entered.place)


def _amend(table: Table, mark: Mark[K, H], holder: H, args: K) -> None:
    """Set the fields of a mark that the command gives, and leave the others as they were."""
    given = {name: getattr(args, name) for name in asdict(mark.default) if name in table.command.args}
    table.set_mark(mark, holder, replace(table.mark(mark, holder), **given))


class SetArea(ZoneNumbers, frozen=True, kw_only=True):
    at: str
    map: MapName = ""
    location: Annotated[Location, about("The whole site is a location that is")] | None = None


@action("area", "The zone's numbers", "edit", SetArea)
def set_area(table: Table, args: SetArea) -> None:
    land = map_named(table, args.map)
    place = place_named(land, args.at)
    _amend(table, AREA, place, args)
    _note_rounds(table, place)
    table.set_mark(LOCATION, land, args.location or table.mark(LOCATION, land))
    table.tell_gm(f"Set how {place.label} is to explore.")


class SetThing(FeatureNumbers, frozen=True, kw_only=True):
    feature: str
    damage: Annotated[str, line("Damage", "dice such as 2d6")] | None = None


@action("thing", "Its numbers", "edit", SetThing)
def set_thing(table: Table, args: SetThing) -> None:
    feature = feature_named(table, args.feature)
    if args.damage is not None:
        set_damage(table, feature, args.damage)
    _amend(table, THING, feature, args)
    table.tell_gm(f"Edited {feature.name}.")


@display("place")
def area_offer(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    land = scene.world.maps[place.map]
    if land.book == TEXT.id and land.kind == "zone":
        values = asdict(scene.mark(AREA, place)) | {"location": scene.mark(LOCATION, land)}
        yield offer(
            scene,
            set_area,
            {"at": place.label, "map": place.map, **_EMPTIED},
            ask=[*values],
            values=values,
            importance="editing",
        )


def _fields_for(feature: Feature) -> list[str]:
    if feature.kind == "trap":
        return ["dc", "damage"]
    to_find = ["dc"] if feature.visibility == "hidden" else []
    if feature.kind == "creature":
        return ["distance", "direction", "light", "stealth", *to_find]
    return [*to_find, "magic_items", "treasure"] if feature.role == "chest" else to_find


@display("feature")
def thing_offer(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features[id]
    asked = _fields_for(feature)
    if asked and scene.world.maps[feature.place.map].book == TEXT.id:
        values = asdict(scene.mark(THING, feature)) | {"damage": scene.mark(DAMAGE, feature)}
        fixed: dict[str, object] = {"feature": id}
        if "dc" in asked:
            fixed |= _EMPTIED
        yield offer(scene, set_thing, fixed, ask=asked, values=values, importance="editing")


PARTS = (AREA, THING, LOCATION, ROUNDS_HERE, on_entering, set_area, set_thing, area_offer, thing_offer)
