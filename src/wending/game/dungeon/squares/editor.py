"""The GM furnishes a square map: creatures, objects, traps and locks."""

from collections.abc import Iterator
from typing import Annotated, get_args

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Numbers
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line, paragraph
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Offer, Paint, Tool, Widget
from wending.game.dungeon.numbers import NUMBERS, Damage, OnOpening, OpenDc, Sign, dcs_in_play
from wending.game.text import TEXT
from wending.mapping.atlas import MapName
from wending.mapping.common_tools import paints
from wending.mapping.features import GmText, OneFeature
from wending.maps.square.map import SquareMap
from wending.procedures.dungeon.squares.arms_length import thing_named
from wending.procedures.dungeon.squares.editing import things
from wending.procedures.dungeon.squares.editing.dropping import At, darkening, drop_light, drop_room, square_named
from wending.procedures.dungeon.squares.editing.ground import edit_square
from wending.procedures.dungeon.squares.editing.hanging_doors import drop_door
from wending.procedures.dungeon.squares.editing.palette import door_tool, light_tool, room_tool, things_to_drop
from wending.procedures.dungeon.squares.marks import walking_marks
from wending.procedures.dungeon.zones.traps import set_damage

FRIENDLY = walking_marks(TEXT.id).friendly

Friendly = Annotated[bool, about("Friendly", "the group can pass through its squares")]


class DropCreature(Struct, frozen=True):
    name: Annotated[str, line("Name", blank=False)]
    at: At
    map: MapName = ""
    size: things.Size = 1
    friendly: Friendly = False
    hidden: things.Hidden = False
    gm_text: GmText = ""


@action("creature", "Creature", "creature", DropCreature)
def drop_creature(table: Table, args: DropCreature) -> None:
    place = square_named(table, args.map, args.at)
    creature = things.new_creature(table, place, args.name, args.size, args.gm_text, hidden=args.hidden)
    table.set_mark(FRIENDLY, creature, args.friendly)


class Befriend(OneFeature, frozen=True):
    friendly: Friendly = True


@action("befriend", "It lets them pass", "creature", Befriend)
def befriend(table: Table, args: Befriend) -> None:
    creature = thing_named(table, args.feature, "creature")
    table.set_mark(FRIENDLY, creature, args.friendly)
    table.tell_gm(f"{creature.name} {'lets them pass' if args.friendly else 'bars the way'}.")


class DropObject(Struct, frozen=True):
    at: At
    map: MapName = ""
    sort: Annotated[things.ObjectSort, about("What")] = "chest"
    name: Annotated[str, line("Name", minor=True)] = ""
    holds: things.Holds = ""
    text: Annotated[str, paragraph("Read aloud", minor=True)] = ""
    hidden: things.Hidden = False


@action("object", "Object", "chest", DropObject)
def drop_object(table: Table, args: DropObject) -> None:
    place = square_named(table, args.map, args.at)
    thing = things.new_object(table, place, args.sort, args.name, args.text, hidden=args.hidden)
    if args.holds:
        things.put_inside(table, thing, args.holds)


class DropTrap(Struct, frozen=True):
    at: At
    name: Annotated[str, line("Name", blank=False)] = "Trap"
    map: MapName = ""
    damage: Damage = "1d6"
    sign: Sign = ""
    on_opening: OnOpening = False


@action("trap", "Trap", "trap", DropTrap)
def drop_trap(table: Table, args: DropTrap) -> None:
    trap = things.new_trap(table, square_named(table, args.map, args.at), args.name, args.sign)
    table.set_mark(NUMBERS, trap, Numbers(on_opening=args.on_opening))
    set_damage(table, trap, args.damage)


class SetLock(OneFeature, frozen=True):
    """Changes to a lock. A `key` or a `dc` that is left out stays as it was."""

    locked: Annotated[bool, about("Locked")] = True
    key: Annotated[str, line("Its key", "the name of the item that opens it")] | None = None
    dc: OpenDc | None = None


@action("lock", "Lock", "lock", SetLock)
def set_lock(table: Table, args: SetLock) -> None:
    """Lock or unlock a door or an object. Locking a thing shuts it."""
    thing = thing_named(table, args.feature, "door", "object")
    key, state = thing.opened_by if args.key is None else args.key, "closed" if args.locked else thing.state
    table.record(FeatureSet(replace(thing, locked=args.locked, state=state, opened_by=key)))
    if args.dc is not None:
        table.set_mark(NUMBERS, thing, replace(table.mark(NUMBERS, thing), open=args.dc))
    table.tell_gm(f"{thing.name} at {thing.place.label} is {'locked' if args.locked else 'unlocked'}.")


def lock_fields(scene: Scene) -> list[str]:
    """What to ask about a lock: its key, and its DC if the procedure uses one."""
    return ["key", "dc"] if dcs_in_play(scene, "open") else ["key"]


def palette(scene: Scene, land: SquareMap) -> Iterator[Widget]:
    """The shared tools, with those for objects, locks, traps and creatures among them."""
    on = {"map": land.id}
    locks = Paint("Locked", {"locked": True}), Paint("Unlocked", {"locked": False})
    triggers = Paint("Underfoot", {"on_opening": False}), Paint("On a chest or door", {"on_opening": True})
    yield door_tool(scene, land)
    yield Tool(
        offer(scene, drop_object, on, ask=["holds", "name", "text", "hidden"]),
        "tap",
        "Tap a square to put one there.",
        paints("sort", *get_args(things.ObjectSort)),
    )
    locking = offer(scene, set_lock, ask=lock_fields(scene))
    yield Tool(locking, "thing", "Tap a door or a chest.", locks, kinds=("door", "object"))
    trapping = offer(scene, drop_trap, on, ask=["name", "damage", "sign"])
    yield Tool(trapping, "tap", "Tap a square. It stays hidden until it is found or sprung.", triggers)
    yield light_tool(scene, land)
    yield Tool(offer(scene, drop_creature, on, ask=["name", "size", "hidden"]), "tap", "Name it, and tap a square.")
    yield room_tool(scene, land)
    yield darkening(scene, land)


def _drops(scene: Scene, where: dict[str, str]) -> tuple[Offer, ...]:
    actions = drop_creature, drop_object, drop_trap, drop_light, drop_room, drop_door
    return tuple(offer(scene, each, where) for each in actions)


PARTS = (
    drop_creature,
    befriend,
    drop_object,
    things.fill,
    drop_trap,
    set_lock,
    edit_square,
    things_to_drop(TEXT.id, _drops),
)
