"""How two worlds differ, in a form that can be laid over a third."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from msgspec import Struct, convert, json
from msgspec.structs import replace

from wending.engine.character import Character, Group
from wending.engine.command import Denied
from wending.engine.events import (
    CharacterSet,
    Event,
    FeatureGone,
    FeatureSet,
    GroupSet,
    ItemSet,
    MarkSet,
    SettingSet,
    TableSet,
    WeatherSet,
)
from wending.engine.feature import Feature
from wending.engine.item import Item
from wending.engine.roll_table import RollTable
from wending.engine.weather import Spell, Weather
from wending.engine.world import World

Kind = Literal["character", "group", "item", "mark", "feature", "table", "setting", "weather"]

_AMOUNTS = ("hp", "max_hp", "level", "clock", "count")
_SETS = ("conditions", "members")


class Difference(Struct, frozen=True):
    """One thing, as plain data, or None where there is no such thing. Items, marks and weather have a `holder`."""

    kind: Kind
    holder: str
    id: str
    old: Any
    new: Any

    def reversed(self) -> "Difference":
        return Difference(self.kind, self.holder, self.id, self.new, self.old)


def differences(old: World, new: World) -> list[Difference]:
    """Raises `Denied` if the two differ in something that cannot be laid over another world."""
    if any(getattr(old, part).keys() != getattr(new, part).keys() for part in ("characters", "groups", "maps")):
        raise Denied("It changes which characters, groups or maps there are, which only recalculating can do.")
    if any(getattr(old, part) != getattr(new, part) for part in ("maps", "terrains", "calendar", "name", "books")):
        raise Denied("It redraws a map or changes the campaign itself, which only recalculating can do.")
    shelves: list[tuple[Kind, str]] = [
        *((kind, "") for kind in ("character", "group", "feature", "table", "setting")),
        *(("item", holder) for holder in sorted({*old.packs, *new.packs})),
        *(("mark", holder) for holder in sorted({*old.marks, *new.marks})),
        *(("weather", region) for region in sorted({*old.weather, *new.weather})),
    ]
    return [each for kind, holder in shelves for each in _on_shelf(old, new, kind, holder)]


def _on_shelf(old: World, new: World, kind: Kind, holder: str) -> Iterator[Difference]:
    was, now = _shelf(old, kind, holder), _shelf(new, kind, holder)
    if kind == "item":
        now = _under_old_ids(was, now)
    for id in sorted({*was, *now}) if was != now else ():
        if was.get(id) != now.get(id):
            yield Difference(kind, holder, id, _plain(was.get(id)), _plain(now.get(id)))


def _under_old_ids(was: Mapping[str, Item], now: Mapping[str, Item]) -> dict[str, Item]:
    """The `now` of a pack, in which a stack that has only changed its id has the old one, and so is not added twice."""
    gone, items = [item for id, item in was.items() if id not in now], []
    for item in now.values():
        old = next((each for each in gone if item.id not in was and each.sort == item.sort), None)
        if old:
            gone.remove(old)
        items.append(replace(item, id=old.id) if old else item)
    return {item.id: item for item in items}


def _shelf(world: World, kind: Kind, holder: str) -> Mapping[str, Any]:
    match kind:
        case "item":
            return {item.id: item for item in world.pack(holder)}
        case "mark":
            return world.marks.get(holder, {})
        case "weather":
            return {str(spell.since): spell.weather for spell in world.weather.get(holder, ())}
    shelf: Mapping[str, Any] = getattr(world, f"{kind}s")
    return shelf


def _plain(thing: Any) -> Any:
    """With every field spelt out, so that an amount at its default can still be added to."""
    if isinstance(thing, Struct):
        thing = {name: getattr(thing, name) for name in thing.__struct_fields__}
    return json.decode(json.encode(thing))


def laid_over(world: World, difference: Difference) -> Event | None:
    """Amounts move by as much as they differ. Anything else changes only if it is still as it was, or gives None."""
    kind, holder, id, old, new = (getattr(difference, name) for name in Difference.__struct_fields__)
    present = _plain(_shelf(world, kind, holder).get(id))
    if kind == "item":
        none = (old or new) | {"count": 0}
        present, old, new = present or none, old or none, new or none
    if present == old:
        value = new
    elif kind not in ("mark", "setting") and all(isinstance(each, dict) for each in (present, old, new)):
        value = {name: _merged(name, present[name], old.get(name), new.get(name)) for name in present}
    else:
        return None
    return _setting(kind, holder, id, value)


def _merged(name: str, present: Any, old: Any, new: Any) -> Any:
    if name in _AMOUNTS:
        return max(0, present + new - old)
    if name in _SETS:
        kept = [each for each in present if each in new or each not in old]
        return kept + [each for each in new if each not in old and each not in kept]
    return new if present == old else present


def _setting(kind: Kind, holder: str, id: str, value: Any) -> Event | None:
    match kind:
        case "character":
            return value and CharacterSet(convert(value | {"hp": min(value["hp"], value["max_hp"])}, Character))
        case "group":
            return value and GroupSet(convert(value, Group))
        case "item":
            return ItemSet(holder, convert(value, Item))
        case "mark":
            return MarkSet(holder, id, value)
        case "feature":
            return FeatureSet(convert(value, Feature)) if value else FeatureGone(id)
        case "table":
            return TableSet(id, value and convert(value, RollTable))
        case "setting":
            return SettingSet(id, value)
        case "weather":
            return value and WeatherSet(holder, Spell(int(id), convert(value, Weather)))
