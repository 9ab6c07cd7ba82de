"""What bringing in a key does to a map. What was discovered stays so, and what the GM has added since is kept."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.content.map_keys.entries import KEYED, UNNAMED, UNTOLD, Key, KeyedFrom, KeyEntry, is_found
from wending.content.map_keys.gazetteer import Gazetteer, room_number
from wending.content.map_keys.notes import merge_notes_in_place
from wending.content.map_keys.pairs import Pairs
from wending.engine.model.feature import Feature, Place
from wending.engine.model.icons import PlaceIcon
from wending.engine.model.world import AnyMap
from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.rules.scene import Scene
from wending.merging.three_way import merge_fields, take_new

Fate = Literal["new", "changed", "same", "stray", "removed", "kept"]
"""What becomes of an entry. A "stray" matches no place. An entry that a newer copy lacks is "removed" or "kept"."""

_TEXTS = ("gm_text", "text")
_SYMBOLS: dict[PlaceIcon, str] = {
    "village": "village hamlet",
    "town": "town",
    "city": "city",
    "castle": "castle keep fort",
    "tower": "tower watchtower",
    "ruin": "ruin",
    "cave": "cave cavern",
    "shrine": "shrine temple chapel",
    "camp": "camp",
    "mine": "mine",
    "stones": "stone",
    "tree": "tree oak",
    "tomb": "tomb barrow",
    "lair": "lair den",
    "mill": "mill windmill",
    "inn": "inn tavern",
}
_SYMBOL_FOR = {word: icon for icon, words in _SYMBOLS.items() for word in words.split()}


class Change(Struct, frozen=True):
    """What a key does to one feature.

    - `before`, `after`: the feature as it was and as it will be, where there is one. A new feature has no id yet.
    - `origin`: the record of the entry to keep on the feature, for merging a later copy.
    """

    fate: Fate
    entry: KeyEntry
    before: Feature | None = None
    after: Feature | None = None
    origin: KeyedFrom | None = None


class Changes(Struct, frozen=True):
    """What a key does to a map.

    - `each`: the change to each feature.
    - `lacking`: how many entries of an earlier copy this key lacks.
    - `earlier`: whether a key has been brought in for this map before.
    """

    each: tuple[Change, ...]
    lacking: int
    earlier: bool

    def count(self, *fates: Fate) -> int:
        return sum(change.fate in fates for change in self.each)


def changes(scene: Scene, land: AnyMap, key: Key) -> Changes:
    """Work out what a key would do to a map, without doing it."""
    pairs = Pairs(scene, Gazetteer(scene.world, land), key)
    found = []
    for index, entry in enumerate(key.entries):
        place, current = pairs.places[index], pairs.features.get(index)
        if current:
            found.append(_revised(scene, key, pairs, entry, place, current))
        elif place:
            found.append(Change("new", entry, None, _made(key, entry, place), _origin(pairs.name, entry, made=True)))
        else:
            found.append(Change("stray", entry))
    if key.whole:
        found += (_dropped(scene, feature, pairs.origins[feature.id]) for feature in pairs.missing)
    return Changes(tuple(found), len(pairs.missing), pairs.earlier)


def _origin(key: str, entry: KeyEntry, *, made: bool) -> KeyedFrom:
    return KeyedFrom(key, replace(entry, line=0, given="", note=""), made)


def _stated(entry: KeyEntry) -> dict[str, object]:
    """The fields of a feature to which an entry gives a value, other than its name and place."""
    fields = (*_TEXTS, "gm_name", "visibility", "icon", "settlement")
    return {field: value for field in fields if (value := getattr(entry, field)) is not None}


def _names(entry: KeyEntry) -> tuple[str, str]:
    """The name that players may have, and the GM's own."""
    if entry.private_name:
        return UNTOLD, entry.gm_name or entry.name
    return entry.name, entry.gm_name or ""


def _made(key: Key, entry: KeyEntry, place: Place) -> Feature:
    name, gm_name = _names(entry)
    words = (word.removesuffix("s") for word in reversed(re.findall(r"\w+", name.casefold())))
    symbol: PlaceIcon = next((_SYMBOL_FOR[word] for word in words if word in _SYMBOL_FOR), "landmark")
    feature = replace(Feature("", place, name, symbol, key.visibility), **_stated(entry) | {"gm_name": gm_name})
    return replace(feature, kind="room", extent=entry.extent) if entry.extent else feature


def _revised(scene: Scene, key: Key, pairs: Pairs, entry: KeyEntry, place: Place | None, current: Feature) -> Change:
    """What an entry does to the feature that it stands for."""
    origin = pairs.origins.get(current.id)
    last = origin.entry if origin else KeyEntry(entry.at, "")
    made, moved = bool(origin and origin.made), bool(entry.given) or entry.at != last.at
    if moved and place is None:
        return Change("stray", entry)
    # A key that says how things are found was written out from a campaign, and so holds the GM's own notes already.
    exported = entry.visibility is not None
    if not (pairs.supersedes or exported):
        entry = replace(entry, gm_text=entry.gm_text or last.gm_text, text=entry.text or last.text)
    new = _merged(last, entry, current, overwriting=exported and origin is None)
    if place and moved and made:
        new = replace(new, place=place)
    renamed = entry.name != last.name and entry.name not in (new.name, new.gm_name)
    if renamed or (made and entry.private_name != last.private_name and not exported):
        new = _renamed(scene, new, entry, made=made, first=origin is None)
    of_key = origin.key if origin and not key.name else pairs.name
    remembered = origin if exported and new == current else _origin(of_key, entry, made=made)
    return Change("same" if new == current else "changed", entry, current, new, remembered)


def _merged(last: KeyEntry, new: KeyEntry, current: Feature, *, overwriting: bool) -> Feature:
    """Merge an entry into its feature. The key wins a conflict, except that texts keep both sides' words.

    A text that the entry no longer has is taken out. With `overwriting`, the entry's texts replace the feature's.
    """
    then = dict.fromkeys(_TEXTS, "") | _stated(last)
    if overwriting:
        then |= {"gm_text": current.gm_text, "text": current.text}
    now = {text: "" for text in _TEXTS if text in _stated(last)} | _stated(new)
    present = {field: value for field, value in asdict(current).items() if field in now}
    return replace(current, **merge_fields(then, now, present, take_new, dict.fromkeys(_TEXTS, merge_notes_in_place)))


def _renamed(scene: Scene, feature: Feature, entry: KeyEntry, *, made: bool, first: bool) -> Feature:
    """The feature under an entry's new name. If players have, or would get, another name, only the GM's changes."""
    name = entry.name
    if not made and (number := room_number(feature)):
        return feature if name == UNNAMED else replace(feature, gm_name=f"{number[0]}: {name}"[:LONGEST_LINE])
    if first:
        return feature
    if made and not is_found(scene, feature):
        if entry.private_name or feature.name == UNTOLD:
            public, private = _names(entry)
            return replace(feature, name=public, gm_name=private)
        if feature.visibility == "secret":
            return replace(feature, name=name)
    return replace(feature, gm_name=name)


def _dropped(scene: Scene, feature: Feature, origin: KeyedFrom) -> Change:
    """What becomes of a feature whose entry is gone.

    It is kept if there is more to it than the key gave: it was found, edited, filled or joined to another map.
    """
    last = origin.entry
    words = (*_names(last), last.gm_text or "", last.text or "")
    edited = words != (feature.name, feature.gm_name, feature.gm_text, feature.text)
    marked = scene.world.marks.get(feature.id, {}).keys() - {KEYED.name}
    added_to = edited or feature.leads_to or marked or scene.world.pack(feature.id)
    if not origin.made or added_to or is_found(scene, feature):
        return Change("kept", last, feature, feature)
    return Change("removed", last, feature)
