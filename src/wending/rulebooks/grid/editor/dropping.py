"""The GM drops creatures, objects and traps on the map, each with this book's numbers."""

from typing import Annotated, TypeVar

from msgspec import Struct
from msgspec.structs import fields

from wending.mapping.atlas import MapName
from wending.procedures.dungeon.squares.editing.dropping import At, drop_light, drop_room, square_named
from wending.procedures.dungeon.squares.editing.ground import edit_square
from wending.procedures.dungeon.squares.editing.hanging_doors import drop_door
from wending.procedures.dungeon.squares.editing.palette import things_to_drop
from wending.procedures.dungeon.squares.editing.things import (
    Hidden,
    Holds,
    ObjectSort,
    Size,
    new_creature,
    new_object,
    new_trap,
    put_inside,
)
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
    Denied,
    Offer,
    Option,
    Scene,
    Table,
    about,
    action,
    line,
    offer,
    paragraph,
)

S = TypeVar("S", bound=Struct)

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
    place = square_named(table, args.map, args.at)
    creature = new_creature(table, place, args.name, args.size, args.gm_text, hidden=args.hidden)
    table.set_mark(CREATURE, creature, part_of(Creature, args))
    table.set_mark(FRIENDLY, creature, args.friendly)


class DropObject(Thing, frozen=True, kw_only=True):
    at: At
    map: MapName = ""
    sort: Annotated[ObjectSort, about("What")] = "chest"
    name: Annotated[str, line("Name", minor=True)] = ""
    holds: Holds = ""
    text: Annotated[str, paragraph("Read aloud", minor=True)] = ""
    hidden: Hidden = False


@action("object", "Object", "chest", DropObject)
def drop_object(table: Table, args: DropObject) -> None:
    place = square_named(table, args.map, args.at)
    thing = new_object(table, place, args.sort, args.name, args.text, hidden=args.hidden)
    table.set_mark(THING, thing, part_of(Thing, args))
    if args.holds:
        put_inside(table, thing, args.holds)


class DropTrap(Struct, frozen=True):
    at: At
    name: Annotated[str, line("Trap")] = "Pit Trap"
    map: MapName = ""


@action("trap", "Trap", "trap", DropTrap)
def drop_trap(table: Table, args: DropTrap) -> None:
    name = next((name for name in READY_MADE if name.casefold() == args.name.casefold()), None)
    if name is None:
        raise Denied(f"Start from one of these, and then edit it: {', '.join(READY_MADE)}.")
    trap = new_trap(table, square_named(table, args.map, args.at), name)
    row = {column: table.setting(cell) for column, cell in READY_MADE[name].items()}
    table.set_mark(HOUSE_MADE, trap, any(each.origin == "house" for each in row.values()))
    table.set_mark(TRIGGER, trap, row.pop("trigger").value)
    table.set_mark(TRAP, trap, Trap(**{column: each.value for column, each in row.items()}))


def _drops(scene: Scene, where: dict[str, str]) -> tuple[Offer, ...]:
    return (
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


PARTS = (edit_square, drop_creature, drop_object, drop_trap, things_to_drop(TEXT.id, _drops))
