"""How two worlds differ, in a form that can be laid over a third."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from msgspec import Struct, convert, json
from msgspec.structs import replace

from wending.engine.model.character import Character, Group
from wending.engine.model.coins import WORTH
from wending.engine.model.events import (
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
from wending.engine.model.feature import Feature
from wending.engine.model.item import Item
from wending.engine.model.roll_table import RollTable
from wending.engine.model.weather import Weather, WeatherSpell
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.merging.three_way import MergeRule, keep_current, merge_amount, merge_fields, merge_members

Kind = Literal["character", "group", "item", "mark", "feature", "table", "setting", "weather"]

_COUNTS = ("hp", "max_hp", "level", "clock", "count", "unclaimed")
_AMOUNTS = (*_COUNTS, "loose")
_SETS = ("conditions", "members")


def _merge_coins(last: dict[str, int], new: dict[str, int], current: dict[str, int]) -> dict[str, int]:
    return {kind: merge_amount(last.get(kind, 0), new.get(kind, 0), current.get(kind, 0)) for kind in WORTH}


_FIELD_RULES: dict[str, MergeRule] = {
    **dict.fromkeys(_COUNTS, merge_amount),
    **dict.fromkeys(_SETS, merge_members),
    "loose": _merge_coins,
}
_WHOLE = ("mark", "setting")
"""The kinds that are never merged field by field."""


class Difference(Struct, frozen=True):
    """How one thing differs between two worlds.

    `old` and `new` are plain data, or None where there is no such thing. Items, marks and weather have a `holder`.

    A mark or a setting is `overtaken` if play has set it again since, even back to what it was.
    """

    kind: Kind
    holder: str
    id: str
    old: Any
    new: Any
    overtaken: bool = False

    def reversed(self) -> "Difference":
        return replace(self, old=self.new, new=self.old)


def differences(old: World, new: World) -> list[Difference]:
    """All that differs between two worlds. Raises `Denied` if some of it cannot be laid over another world."""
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
    if was == now:
        return
    for id in sorted({*was, *now}):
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
    """A thing as plain data, with every field spelt out, so that an amount at its default can still be added to."""
    if isinstance(thing, Struct):
        thing = {name: getattr(thing, name) for name in thing.__struct_fields__}
    return json.decode(json.encode(thing))


def outlasting(difference: Difference, before: World, after: World) -> Difference:
    """What is left of a difference once a later command has turned `before` into `after`.

    Whatever that command set is no longer the difference's to change. Amounts still are, since they add up.
    """
    was, now = (_shelf(world, difference.kind, difference.holder).get(difference.id) for world in (before, after))
    if was == now:
        return difference
    if difference.kind in _WHOLE:
        return replace(difference, overtaken=True)
    if any(each is None for each in (was, now, difference.old, difference.new)):
        return difference
    was, now, old, new = _plain(was), _plain(now), difference.old, dict(difference.new)
    for name in (name for name in new if name not in _AMOUNTS and was[name] != now[name]):
        if name in _SETS:
            changed = set(was[name]) ^ set(now[name])
            kept = [each for each in new[name] if each not in changed]
            new[name] = kept + [each for each in old[name] if each in changed]
        else:
            new[name] = old[name]
    return replace(difference, new=new)


def can_be_overtaken(difference: Difference) -> bool:
    """Whether a later command could leave less of it."""
    old, new = difference.old, difference.new
    if difference.kind in _WHOLE:
        return not difference.overtaken
    return bool(old and new) and any(old[name] != new[name] for name in new if name not in _AMOUNTS)


def laid_over(world: World, difference: Difference) -> Event | None:
    """The event that merges a difference into a world, or None if play has since changed the whole thing.

    The world wins a conflict, except that amounts move by as much as they differ.
    """
    if difference.overtaken:
        return None
    kind, holder, id, old, new = difference.kind, difference.holder, difference.id, difference.old, difference.new
    present = _plain(_shelf(world, kind, holder).get(id))
    if kind == "item":
        # A difference that was saved before items gained a field does not spell that field out.
        old, new = (each and _plain(convert(each, Item)) for each in (old, new))
        none = (old or new) | {"count": 0, "unclaimed": 0, "loose": {}}
        present, old, new = present or none, old or none, new or none
    if present == old:
        value = new
    elif kind not in _WHOLE and all(isinstance(each, dict) for each in (present, old, new)):
        value = merge_fields(old, new, present, keep_current, _FIELD_RULES)
    else:
        return None
    return _event_for(kind, holder, id, value)


def _event_for(kind: Kind, holder: str, id: str, value: Any) -> Event | None:
    match kind:
        case "character" | "group" | "weather" if not value:
            return None
        case "character":
            return CharacterSet(convert(value | {"hp": min(value["hp"], value["max_hp"])}, Character))
        case "group":
            return GroupSet(convert(value, Group))
        case "item":
            return ItemSet(holder, convert(value, Item).trimmed())
        case "mark":
            return MarkSet(holder, id, value)
        case "feature":
            return FeatureSet(convert(value, Feature)) if value else FeatureGone(id)
        case "table":
            return TableSet(id, convert(value, RollTable) if value else None)
        case "setting":
            return SettingSet(id, value)
        case "weather":
            return WeatherSet(holder, WeatherSpell(int(id), convert(value, Weather)))
