"""Loot: rolling it, and putting it in a pack or a cache."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.dice.readings import TOTAL
from wending.engine.knowledge.incident import Incident
from wending.engine.model.calendar import FIRST_MORNING
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature
from wending.engine.model.item import Item
from wending.engine.rules.action import action
from wending.engine.rules.arguments import paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.questions import Check
from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.finding import as_met, show_feature
from wending.naming import listing
from wending.procedures.checks.called_rolls import dice_named
from wending.procedures.supplies.lights import doused
from wending.procedures.supplies.loot_text import dice_and_thing, read_loot, worded
from wending.procedures.supplies.money import MONEY
from wending.procedures.supplies.packs import everyone, stow
from wending.procedures.supplies.settlements import settlement_here

POOL = "pool"


def packs_at_hand(scene: Scene) -> dict[str, str]:
    """The holders whose packs the group can open, with their names: its own, and those that it knows to lie here."""
    known = scene.known
    place = scene.group.place
    caches = [each for each in scene.world.features_at(scene.here) if each.kind == "keyed"] if place else []
    return {
        scene.group.id: "The pool",
        **{member.id: member.name for member in scene.members},
        **{
            each.id: f"{each.name} ({each.fate})"
            for each in scene.world.characters.values()
            if each.fate not in (None, "home") and scene.world.is_with(scene.group, each.place)
        },
        **{each.id: each.name for each in caches if each.id in known.features},
    }


def holder_named(scene: Scene, name: str) -> str:
    """The id of the member with this name, or of the group for its pool."""
    holders = {id: called for id, called in packs_at_hand(scene).items() if id in everyone(scene)}
    found = next((id for id, called in holders.items() if name.casefold() in (id, called.casefold())), None)
    if found is None and name != POOL:
        raise Denied(f"Nobody called “{name}” is with the group.")
    return found or scene.group.id


def rolled_loot(table: Table, text: str) -> list[Item]:
    """The items in the GM's text, with any dice in it rolled."""
    numbers = count()

    def roll(piece: str) -> int:
        dice, thing = dice_and_thing(piece)
        key = f"loot/{table.numbered_id('loot dice', thing.casefold())}"
        former_key = f"loot/{next(numbers)}"
        return table.roll(Check(key, MONEY.rules("Loot"), dice_named(dice), TOTAL, 1, former_key=former_key))

    return read_loot(text, roll)


@dataclass(frozen=True)
class TreasureRule(BasePart):
    """A part that is handed each thing that the group finds, and gives it back as it is to be carried."""

    rule: Callable[[Table, Item], Item]


def as_treasure(table: Table, item: Item) -> Item:
    """A thing that the group has just found, as the books would have it carried."""
    for each in table.parts(TreasureRule):
        item = each.rule(table, item)
    return item


def _is_a_find(scene: Scene, holder: str) -> bool:
    """Whether loot that the GM adds is treasure. It is not in a settlement, nor in a pack before play has begun."""
    if scene.group.place is None or settlement_here(scene):
        return False
    return holder == scene.group.id or scene.clock > FIRST_MORNING


class Loot(Struct, frozen=True):
    text: Annotated[
        str, paragraph("Loot", "such as: 340 gp, 3 rations, silver idol | a note for you alone", blank=False)
    ]
    to: str = POOL


@action("loot", "Add loot", "coins", Loot)
def loot(table: Table, args: Loot) -> None:
    holder = holder_named(table, args.to)
    items = rolled_loot(table, args.text)
    if _is_a_find(table, holder):
        items = [as_treasure(table, item) for item in items]
    for item in items:
        # Its id leaves out the holder, so that later acts still find it if the loot is amended to go to someone else.
        stow(table, holder, replace(item, id=table.numbered_id("loot", item.name.casefold())))
    owner, haul = packs_at_hand(table)[holder], listing(map(worded, items))
    incident = Incident("took", (owner,) if holder in table.world.characters else (), haul)
    table.tell_group(f"{owner} gains {haul}.", topic="find", incident=incident)


def put_in_cache(table: Table, item: Item) -> None:
    """Put an item in the group's cache here. A new cache is hidden: another group finds it only by searching."""
    ours = (
        each for each in table.world.features_at(table.here) if each.role == "cache" and each.id in table.known.features
    )
    hoard = next(ours, None) or Feature(table.new_id("cache"), table.here, "Cache", "cache", "hidden")
    table.record(FeatureSet(hoard))
    met = as_met(table.world, table.group, hoard)
    show_feature(table, table.minds, met)
    stow(table, hoard.id, doused(table, item))
    table.tell_group(f"Cached at {met.place.label}: {worded(item)}.")
