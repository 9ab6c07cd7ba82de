"""Lights that burn on the clock."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.engine.knowledge.state import Notice
from wending.engine.model.calendar import MINUTE, duration, time_of
from wending.engine.model.citation import Why
from wending.engine.model.events import ItemSet
from wending.engine.model.item import Item
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.remembering import remembered
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.procedures.supplies.loot_text import worded
from wending.procedures.supplies.packs import LANTERNS, everyone, stow, take

LIGHT = TEXT.rule("light")
_BURN_MINUTES = {sort: TEXT.setting(f"{sort}_minutes", int) for sort in ("torch", "candle", "lantern")}


def sort_of(light: Item) -> str:
    """Whether a light burns as a "torch", a "candle" or a "lantern"."""
    return next((sort for sort in _BURN_MINUTES if sort in light.name.lower()), "torch")


@remembered
def burning(scene: Scene) -> list[tuple[str, Item, int]]:
    """The group's lit lights, each with its holder and the moment at which it dies."""
    return [
        (who, item, item.until) for who in everyone(scene) for item in scene.world.pack(who) if item.until is not None
    ]


def doused(scene: Scene, item: Item) -> Item:
    """An item put out, if it is burning, with the time that it has left."""
    return item if item.until is None else replace(item, burn=item.until - scene.clock, until=None)


def light_does(scene: Scene, who: str, item: Item, one: str, several: str) -> str:
    """A light and what it does, as in "Ada's torch goes out". The verb is for `one` light, or for `several`."""
    whose = f"{scene.world.characters[who].name}'s" if who in scene.world.characters else "The"
    if item.count == 1:
        return f"{whose} {item.name} {one}"
    return f"{whose} {worded(Item('', item.name, count=item.count))} {several}"


def burn_out(table: Table, who: str, item: Item, moment: int, *why: Why) -> None:
    """Have a light die. A lantern is left empty, and anything else is gone."""
    empty = replace(item, until=None, burn=0, kind="gear")
    table.record(ItemSet(who, empty if sort_of(item) == "lantern" else replace(item, count=0)))
    text = f"{light_does(table, who, item, 'goes out', 'go out')} at {time_of(moment)}."
    table.notify(Notice(table.minds, text, why, weight="urgent"))


def burn_lights_down(table: Table, seconds: int | None, why: Why) -> None:
    """Take so many seconds from every lit light, or with None all that it has."""
    for who, item, until in burning(table):
        if seconds is None or until - seconds <= table.clock:
            burn_out(table, who, item, table.clock, why)
        else:
            table.record(ItemSet(who, replace(item, until=until - seconds)))
            table.tell_group(f"{light_does(table, who, item, 'burns', 'burn')} down by {duration(seconds)}.", why)


class Light(Struct, frozen=True):
    """Whose light to light or put out, and which. With no `item`, any will do."""

    who: str = ""
    item: Annotated[str, line("Light")] = ""


@action("light", "Light a torch", "light", Light, access="player")
def light(table: Table, args: Light) -> None:
    """Light something from the packs. A stub is used before a fresh one, and the bearer's own before the pool's."""
    bearer = table.character(args.who)
    _refill(table, bearer.id, args.item)
    spare = [
        (holder, item)
        for holder in (bearer.id, table.group.id)
        for item in sorted(table.world.pack(holder), key=lambda item: item.name != "torch" or not item.burn)
        if item.kind == "light" and item.until is None and args.item in ("", item.id, item.name)
    ]
    table.require(bool(spare), f"{bearer.name} has nothing left to light.", LIGHT)
    item = take(table, *spare[0], 1) if spare else Item("", "torch", kind="light")
    minutes = table.setting(_BURN_MINUTES[sort_of(item)])
    seconds = item.burn or minutes.value * MINUTE
    stow(table, bearer.id, replace(item, until=table.clock + seconds, private=False))
    why = f"It burns for {duration(seconds)}"
    table.tell_group(f"{bearer.name} lights a {item.name}.", LIGHT.rules(why) if item.burn else minutes.why(why))


def _refill(table: Table, who: str, wanted: str) -> None:
    """Fill an empty lantern, if that is the light that is wanted."""
    pack = table.world.pack(who)
    lantern = next((item for item in pack if is_empty_lantern(item) and wanted in (item.id, item.name)), None)
    if lantern:
        oil = next((item for item in pack if "oil" in item.name.lower().split()), None)
        table.require(oil is not None, f"The {lantern.name} is empty, and there is no oil in that pack.", LIGHT)
        if oil:
            take(table, who, oil, 1)
        table.record(ItemSet(who, replace(lantern, kind="light")))


def is_empty_lantern(item: Item) -> bool:
    return item.kind == "gear" and item.name.lower() in LANTERNS
