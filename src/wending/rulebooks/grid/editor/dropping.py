"""The GM drops things on the map."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import fields

from wending.mapping.atlas import MapName, map_named, place_named
from wending.mapping.square.floor import Floor, square_cell
from wending.maps.square.map import SquareMap
from wending.procedures.supplies.loot import rolled_loot
from wending.procedures.supplies.packs import stow
from wending.rulebooks.grid.editor.doors import drop_door
from wending.rulebooks.grid.editor.ground import edit_square, square_offers
from wending.rulebooks.grid.light import flame
from wending.rulebooks.grid.marks import (
    CREATURE,
    FRIENDLY,
    HOUSE_MADE,
    THING,
    TRAP,
    TRIGGER,
    Creature,
    Thing,
    Trap,
)
from wending.rulebooks.grid.text import TEXT
from wending.sdk import (
    Card,
    Denied,
    Feature,
    FeatureSet,
    Glow,
    Offer,
    Option,
    Place,
    Scene,
    SquareMapSet,
    Table,
    Widget,
    about,
    action,
    display,
    line,
    offer,
    paragraph,
)

S = TypeVar("S", bound=Struct)

At = Annotated[str, line("Square")]
Size = Annotated[int, about("Size, in squares", "Large is 2, Huge 3, Gargantuan 4", ge=1, le=4)]
Hidden = Annotated[bool, about("Hidden until you reveal it", minor=True)]

READY_MADE = TEXT.tables["traps"].cells


def part_of(kind: type[S], args: Struct) -> S:
    return kind(**{field.name: getattr(args, field.name) for field in fields(kind)})


def _drop(table: Table, map: str, at: str, name: str, **facts: Any) -> Feature:
    place = place_named(Floor(table.world, map_named(table, map).id).land, at)
    table.record(FeatureSet(feature := Feature(table.new_id("dropped"), place, name, **facts)))
    table.tell_gm(f"Dropped {name} at {place.label}.")
    return feature


class DropCreature(Creature, frozen=True, kw_only=True):
    name: Annotated[str, line("Name", blank=False)]
    at: At
    map: MapName = ""
    size: Size = 1
    friendly: Annotated[bool, about("Friendly", minor=True)] = False
    hidden: Hidden = False
    gm_text: Annotated[str, paragraph("For the GM only", minor=True)] = ""


@action("creature", "Creature", "creature", DropCreature)
def drop_creature(table: Table, args: DropCreature) -> None:
    facts = {"icon": "creature", "kind": "creature", "extent": (args.size, args.size), "gm_text": args.gm_text}
    creature = _drop(table, args.map, args.at, args.name, visibility="secret" if args.hidden else "obvious", **facts)
    table.set_mark(CREATURE, creature, part_of(Creature, args))
    table.set_mark(FRIENDLY, creature, args.friendly)


class DropObject(Thing, frozen=True, kw_only=True):
    at: At
    map: MapName = ""
    sort: Annotated[Literal["chest", "barrel", "statue", "chair", "furniture"], about("What")] = "chest"
    name: Annotated[str, line("Name", minor=True)] = ""
    holds: Annotated[str, paragraph("To be found in it", "such as: 40 gp, brass key")] = ""
    text: Annotated[str, paragraph("Read aloud", minor=True)] = ""
    hidden: Hidden = False


@action("object", "Object", "chest", DropObject)
def drop_object(table: Table, args: DropObject) -> None:
    name, state = args.name or args.sort.capitalize(), "closed" if args.sort == "chest" else ""
    facts = {"icon": args.sort, "kind": "object", "state": state, "text": args.text}
    thing = _drop(table, args.map, args.at, name, visibility="secret" if args.hidden else "obvious", **facts)
    table.set_mark(THING, thing, part_of(Thing, args))
    for item in rolled_loot(table, args.holds) if args.holds else ():
        stow(table, thing.id, item)


class DropTrap(Struct, frozen=True):
    at: At
    name: Annotated[str, line("Trap")] = "Pit Trap"
    map: MapName = ""


@action("trap", "Trap", "trap", DropTrap)
def drop_trap(table: Table, args: DropTrap) -> None:
    name = next((name for name in READY_MADE if name.casefold() == args.name.casefold()), None)
    if name is None:
        raise Denied(f"Start from one of these, and then edit it: {', '.join(READY_MADE)}.")
    trap = _drop(table, args.map, args.at, name, icon="trap", kind="trap", visibility="hidden")
    row = {column: table.setting(cell) for column, cell in READY_MADE[name].items()}
    table.set_mark(HOUSE_MADE, trap, any(each.origin == "house" for each in row.values()))
    table.set_mark(TRIGGER, trap, row.pop("trigger").value)
    table.set_mark(TRAP, trap, Trap(**{column: each.value for column, each in row.items()}))


class DropLight(Struct, frozen=True):
    at: At
    sort: Annotated[Literal["torch", "candle", "lantern", "campfire"], about("What")] = "torch"
    map: MapName = ""
    feet: Annotated[int, about("Your own bright radius, in feet", ge=0, le=150, minor=True)] | None = None


@action("lamp", "Light", "lamp", DropLight)
def drop_light(table: Table, args: DropLight) -> None:
    """It burns until the GM removes it."""
    glow = flame(table, args.sort) if args.feet is None else Glow(args.feet, args.feet)
    icon = "fire" if args.sort == "campfire" else "lamp"
    _drop(table, args.map, args.at, args.sort.capitalize(), icon=icon, kind="light", glow=glow)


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
    """Its number is the GM's alone, since it would tell how many rooms there are."""
    number = 1 + len(Floor(table.world, map_named(table, args.map).id).each("room"))
    facts = {
        "icon": "pin",
        "kind": "room",
        "extent": (args.width, args.height),
        "text": args.text,
        "gm_text": args.gm_text,
    }
    _drop(table, args.map, args.at, args.name or "Room", gm_name=f"Room {number}", **facts)


class Darken(Struct, frozen=True):
    dark: Annotated[bool, about("Dark")] = True
    map: MapName = ""


@action("darken", "Darkness", "moon", Darken)
def darken(table: Table, args: Darken) -> None:
    land = Floor(table.world, map_named(table, args.map).id).land
    table.record(SquareMapSet(land.id, land.name, land.book, args.dark, land.pictured, land.picture))
    table.tell_gm(f"{land.name} is {'dark' if args.dark else 'lit throughout'}.")


def darkening(scene: Scene, land: SquareMap) -> Offer:
    title = "Light the whole map" if land.dark else "Darken the map"
    return offer(scene, darken, {"map": land.id, "dark": not land.dark}, title=title)


@display("place")
def things_to_drop(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    land = scene.world.map_as(SquareMap, place.map)
    if land is None or land.book != TEXT.id or scene.state.partial:
        return
    if (square := land.squares.get(square_cell(place.label))) is None:
        return
    where = {"at": place.label, "map": place.map}
    drops = (
        offer(scene, drop_creature, where),
        offer(scene, drop_object, where),
        offer(scene, drop_trap, where, options={"name": [Option(name, name) for name in READY_MADE]}),
        offer(scene, drop_light, where),
        offer(
            scene, drop_object, where, ask=["sort", "mimic", "hp"], values={"mimic": 15}, title="Mimic", icon="creature"
        ),
        offer(scene, drop_room, where),
        offer(scene, drop_door, where),
    )
    yield Card("drop", "Drop here", "add", offers=drops)
    yield from square_offers(scene, place, square)
    yield darkening(scene, land)


PARTS = (edit_square, drop_creature, drop_object, drop_trap, drop_light, drop_room, darken, things_to_drop)
