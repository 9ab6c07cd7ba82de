"""The GM drops creatures, objects and traps on the map, each with this book's numbers."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import fields

from wending.mapping.atlas import MapName
from wending.mapping.square.floor import square_cell
from wending.maps.square.map import SquareMap
from wending.procedures.dungeon.squares.editing.dropping import At, darkening, drop, drop_light, drop_room, square_named
from wending.procedures.dungeon.squares.editing.hanging_doors import drop_door
from wending.procedures.supplies.loot import rolled_loot
from wending.procedures.supplies.packs import stow
from wending.rulebooks.grid.editor.ground import edit_square, square_offers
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
    Option,
    Place,
    Scene,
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

Size = Annotated[int, about("Size, in squares", "Large is 2, Huge 3, Gargantuan 4", ge=1, le=4)]
Hidden = Annotated[bool, about("Hidden until you reveal it", minor=True)]

READY_MADE = TEXT.tables["traps"].cells


def part_of(kind: type[S], args: Struct) -> S:
    """The fields of an action's arguments that belong to one of their base classes, as a value of that class."""
    return kind(**{field.name: getattr(args, field.name) for field in fields(kind)})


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
    creature = Feature(
        table.new_id("dropped"),
        square_named(table, args.map, args.at),
        args.name,
        "creature",
        "secret" if args.hidden else "obvious",
        gm_text=args.gm_text,
        kind="creature",
        extent=(args.size, args.size),
    )
    drop(table, creature)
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
    thing = Feature(
        table.new_id("dropped"),
        square_named(table, args.map, args.at),
        args.name or args.sort.capitalize(),
        args.sort,
        "secret" if args.hidden else "obvious",
        text=args.text,
        kind="object",
        state="closed" if args.sort == "chest" else "",
    )
    drop(table, thing)
    table.set_mark(THING, thing, part_of(Thing, args))
    if args.holds:
        for item in rolled_loot(table, args.holds):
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
    trap = Feature(table.new_id("dropped"), square_named(table, args.map, args.at), name, "trap", "hidden", kind="trap")
    drop(table, trap)
    row = {column: table.setting(cell) for column, cell in READY_MADE[name].items()}
    table.set_mark(HOUSE_MADE, trap, any(each.origin == "house" for each in row.values()))
    table.set_mark(TRIGGER, trap, row.pop("trigger").value)
    table.set_mark(TRAP, trap, Trap(**{column: each.value for column, each in row.items()}))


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


PARTS = (edit_square, drop_creature, drop_object, drop_trap, things_to_drop)
