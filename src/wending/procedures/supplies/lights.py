"""Lights that burn on the clock."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.model.calendar import MINUTE, duration, time_of
from wending.engine.model.events import ItemSet
from wending.engine.model.item import Item
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import TimePassed
from wending.engine.rules.rulebook import Alarm, action, display, reaction
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.offers import offer
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.procedures.supplies.loot_text import worded
from wending.procedures.supplies.packs import LANTERNS, everyone, stow, take
from wending.procedures.text import TEXT
from wending.procedures.wording import listing

LIGHT = TEXT.rule("light")
_BURN_MINUTES = {sort: TEXT.setting(f"{sort}_minutes", int) for sort in ("torch", "candle", "lantern")}
WARNING_MINUTES = TEXT.setting("light_warning", int)


def sort_of(light: Item) -> str:
    """Torch, candle or lantern."""
    return next((sort for sort in _BURN_MINUTES if sort in light.name.lower()), "torch")


def burning(scene: Scene) -> list[tuple[str, Item, int]]:
    """The group's lit lights, each with its holder and the moment at which it dies."""
    return [
        (who, item, item.until) for who in everyone(scene) for item in scene.world.pack(who) if item.until is not None
    ]


def doused(scene: Scene, item: Item) -> Item:
    return item if item.until is None else replace(item, burn=item.until - scene.clock, until=None)


class Light(Struct, frozen=True):
    who: str = ""
    item: Annotated[str, line("Light")] = ""


@action("light", "Light a torch", "light", Light, access="player")
def light(table: Table, args: Light) -> None:
    """A stub is used before a fresh one, and the bearer's own before the pool's."""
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
    lantern = next((item for item in pack if _is_empty_lantern(item) and wanted in (item.id, item.name)), None)
    if lantern:
        oil = next((item for item in pack if "oil" in item.name.lower().split()), None)
        table.require(oil is not None, f"The {lantern.name} is empty, and there is no oil in that pack.", LIGHT)
        if oil:
            take(table, who, oil, 1)
        table.record(ItemSet(who, replace(lantern, kind="light")))


def _is_empty_lantern(item: Item) -> bool:
    return item.kind == "gear" and item.name.lower() in LANTERNS


@action("douse", "Put out the light", "hide", Light, access="player")
def douse(table: Table, args: Light) -> None:
    bearer = table.character(args.who)
    lit = [item for who, item, _ in burning(table) if who == bearer.id and args.item in ("", item.id, item.name)]
    if not lit:
        raise Denied(f"{bearer.name} holds no burning light.")
    for item in lit:
        stow(table, bearer.id, doused(table, take(table, bearer.id, item, item.count)))
    counts = Counter(item.name for item in lit for _ in range(item.count))
    put_out = (f"the {name}" if count == 1 else _several(name, count) for name, count in counts.items())
    table.tell_group(f"{bearer.name} puts out {listing(put_out)}.")


def _several(name: str, count: int) -> str:
    return worded(Item("", name, count=count))


def _moments(scene: Scene) -> Iterator[int]:
    for _, _, until in burning(scene):
        yield from (until - scene.setting(WARNING_MINUTES).value * MINUTE, until)


@reaction(TimePassed)
def burn_down(table: Table, passed: TimePassed) -> None:
    warning = table.setting(WARNING_MINUTES)
    for who, item, until in burning(table):
        whose = f"{table.world.characters[who].name}'s" if who in table.world.characters else "The"
        if item.count == 1:
            goes_out, gutters = f"{item.name} goes out", f"{item.name} gutters"
        else:
            goes_out, gutters = (f"{_several(item.name, item.count)} {verb}" for verb in ("go out", "gutter"))
        if until <= passed.until:
            empty = replace(item, until=None, burn=0, kind="gear")
            table.record(ItemSet(who, empty if sort_of(item) == "lantern" else replace(item, count=0)))
            table.tell_group(f"{whose} {goes_out} at {time_of(until)}.")
        elif until - warning.value * MINUTE == passed.until:
            why = warning.why(f"A light warns {warning.value} min before it dies")
            table.tell_group(f"{whose} {gutters} at {time_of(passed.until)}.", why)


def _left(scene: Scene, label: str, until: int) -> Readout:
    left = until - scene.clock
    return Readout("light", label, f"{duration(left)} left", warn=left <= scene.setting(WARNING_MINUTES).value * MINUTE)


@display("status")
def longest_light(scene: Scene, _: str) -> Iterator[Widget]:
    if lit := burning(scene):
        yield _left(scene, "Light", max(until for _, _, until in lit))
    if scene.by:
        yield from light_switch.widgets(scene, scene.by)


@display("member")
def lights_held(scene: Scene, who: str) -> Iterator[Widget]:
    yield from (_left(scene, item.name.capitalize(), until) for holder, item, until in burning(scene) if holder == who)


@display("character")
def light_switch(scene: Scene, who: str) -> Iterator[Widget]:
    if who in scene.group.members and scene.acts_for(scene.world.characters[who]):
        yield offer(scene, light, {"who": who}, ask=[])
        others = (item for item in scene.world.pack(who) if item.until is None and item.name != "torch")
        for name in dict.fromkeys(item.name for item in others if item.kind == "light" or _is_empty_lantern(item)):
            yield offer(scene, light, {"who": who, "item": name}, title=f"Light the {name}")
        if any(holder == who for holder, _, _ in burning(scene)):
            yield offer(scene, douse, {"who": who}, ask=[])


PARTS = (light, douse, Alarm(_moments), burn_down, longest_light, lights_held, light_switch)
