"""The GM drops lights and room notes on a square map, or darkens it."""

from typing import Annotated, Literal

from msgspec import Struct

from wending.engine.model.events import FeatureSet, SquareMapSet
from wending.engine.model.feature import Feature, Glow, Place
from wending.engine.model.icons import PlaceIcon
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line, paragraph
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Offer
from wending.mapping.atlas import MapName, map_named, place_named
from wending.mapping.square.floor import Floor
from wending.maps.square.map import SquareMap
from wending.procedures.dungeon.squares.walking import walking, walking_on

At = Annotated[str, line("Square")]


def square_named(scene: Scene, map: str, at: str) -> Place:
    """The square with this label on the map with this name. Raises `Denied` if there is none."""
    return place_named(Floor(scene.world, map_named(scene, map).id).land, at)


def drop(table: Table, feature: Feature) -> None:
    """Put a new feature on its map, and tell the GM."""
    table.record(FeatureSet(feature))
    table.tell_gm(f"Dropped {feature.name} at {feature.place.label}.")


class DropLight(Struct, frozen=True):
    at: At
    sort: Annotated[Literal["torch", "candle", "lantern", "campfire"], about("What")] = "torch"
    map: MapName = ""
    feet: Annotated[int, about("Your own bright radius, in feet", ge=0, le=150, minor=True)] | None = None


@action("lamp", "Light", "lamp", DropLight)
def drop_light(table: Table, args: DropLight) -> None:
    """Drop a light that burns until the GM removes it."""
    place = square_named(table, args.map, args.at)
    book = walking_on(table, place.map) or walking(table)
    glow = book.sight.flame(table, args.sort) if args.feet is None else Glow(args.feet, args.feet)
    icon: PlaceIcon = "fire" if args.sort == "campfire" else "lamp"
    drop(table, Feature(table.new_id("dropped"), place, args.sort.capitalize(), icon, kind="light", glow=glow))


class DropRoom(Struct, frozen=True):
    at: At
    gm_text: Annotated[str, paragraph("For the GM only")] = ""
    text: Annotated[str, paragraph("Read aloud", "players get this on entering")] = ""
    width: Annotated[int, about("Squares to the right", ge=1, le=200)] = 3
    height: Annotated[int, about("Squares down", ge=1, le=200)] = 3
    name: Annotated[str, line("Name", minor=True)] = ""
    map: MapName = ""


@action("room", "Room note", "note", DropRoom)
def drop_room(table: Table, args: DropRoom) -> None:
    """Drop a room's note. Only the GM is told its number, which would give away how many rooms there are."""
    place = square_named(table, args.map, args.at)
    number = 1 + len(Floor(table.world, place.map).each("room"))
    room = Feature(
        table.new_id("dropped"),
        place,
        args.name or "Room",
        "pin",
        text=args.text,
        gm_name=f"Room {number}",
        gm_text=args.gm_text,
        kind="room",
        extent=(args.width, args.height),
    )
    drop(table, room)


class Darken(Struct, frozen=True):
    dark: Annotated[bool, about("Dark")] = True
    map: MapName = ""


@action("darken", "Darkness", "moon", Darken)
def darken(table: Table, args: Darken) -> None:
    land = Floor(table.world, map_named(table, args.map).id).land
    table.record(SquareMapSet(land.id, land.name, land.book, args.dark, land.pictured, land.picture))
    table.tell_gm(f"{land.name} is {'dark' if args.dark else 'lit throughout'}.")


def darkening(scene: Scene, land: SquareMap) -> Offer:
    """The offer to darken a lit map, or to light a dark one."""
    title = "Light the whole map" if land.dark else "Darken the map"
    return offer(scene, darken, {"map": land.id, "dark": not land.dark}, title=title)
