"""What bringing in a key does to a map. What was discovered stays so, and what the GM has added since is kept."""

import re
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.content.map_keys.entries import UNNAMED, UNTOLD, Key, KeyEntry
from wending.content.map_keys.gazetteer import Gazetteer, room_number
from wending.content.map_keys.noted_treasure import as_plundered
from wending.content.map_keys.pairs import KEYED, KeyedFrom, Pairs
from wending.engine.model.feature import Feature, Place
from wending.engine.model.icons import PlaceIcon
from wending.engine.model.world import AnyMap
from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.rules.scene import Scene

Fate = Literal["new", "changed", "same", "stray", "removed", "kept"]
"""A stray matches no place. The last two befall what a newer copy no longer has."""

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
    """A feature as it was and as it will be. A new one has no id yet. `origin` is what to remember of the entry."""

    fate: Fate
    entry: KeyEntry
    before: Feature | None = None
    after: Feature | None = None
    origin: KeyedFrom | None = None


class Changes(Struct, frozen=True):
    """What a key does to each feature. It is `lacking` so many entries of an `earlier` copy."""

    each: tuple[Change, ...]
    lacking: int
    earlier: bool

    def count(self, *fates: Fate) -> int:
        return sum(change.fate in fates for change in self.each)


def changes(scene: Scene, land: AnyMap, key: Key) -> Changes:
    pairs = Pairs(scene, Gazetteer(scene.world, land), key)
    found = []
    for index, entry in enumerate(key.entries):
        place, old = pairs.places[index], pairs.features.get(index)
        if old:
            found.append(_again(scene, key, pairs, entry, place, old))
        elif place:
            found.append(Change("new", entry, None, _made(key, entry, place), _origin(pairs.name, entry, made=True)))
        else:
            found.append(Change("stray", entry))
    if not key.whole:
        return Changes(tuple(found), len(pairs.missing), pairs.earlier)
    for old in pairs.missing:
        origin = pairs.origins[old.id]
        kept = _matters(scene, old, origin)
        found.append(Change("kept" if kept else "removed", origin.entry, old, old if kept else None))
    return Changes(tuple(found), len(pairs.missing), pairs.earlier)


def _origin(key: str, entry: KeyEntry, *, made: bool) -> KeyedFrom:
    return KeyedFrom(key, replace(entry, line=0, given="", note=""), made)


def _said(entry: KeyEntry) -> dict[str, Any]:
    fields = ("gm_text", "text", "gm_name", "visibility", "icon", "settlement")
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
    feature = replace(Feature("", place, name, symbol, key.visibility), **_said(entry) | {"gm_name": gm_name})
    return replace(feature, kind="room", extent=entry.extent) if entry.extent else feature


def _again(scene: Scene, key: Key, pairs: Pairs, entry: KeyEntry, place: Place | None, old: Feature) -> Change:
    """Only what has changed in the key since the last copy is changed in the feature."""
    origin = pairs.origins.get(old.id)
    last = origin.entry if origin else KeyEntry(entry.at, "")
    made, moved = bool(origin and origin.made), bool(entry.given) or entry.at != last.at
    if moved and place is None:
        return Change("stray", entry)
    # A key that says how things are found was written out from a campaign, and so holds the GM's own notes already.
    complete = entry.visibility is not None
    if not (pairs.supersedes or complete):
        entry = replace(entry, gm_text=entry.gm_text or last.gm_text, text=entry.text or last.text)
    then = _said(last) if origin or not complete else {"gm_text": old.gm_text, "text": old.text}
    now = {field: "" for field in ("gm_text", "text") if field in _said(last)} | _said(entry)
    values = {field: value for field, value in now.items() if value != then.get(field)}
    for field in values.keys() & {"gm_text", "text"}:
        values[field] = _merged(then.get(field, ""), getattr(old, field), values[field])
    new = replace(old, **values, place=place if place and moved and made else old.place)
    renamed = entry.name != last.name and entry.name not in (new.name, new.gm_name)
    if renamed or (made and entry.private_name != last.private_name and not complete):
        new = _renamed(scene, new, entry, made=made, first=origin is None)
    of_key = origin.key if origin and not key.name else pairs.name
    remembered = origin if complete and new == old else _origin(of_key, entry, made=made)
    return Change("same" if new == old else "changed", entry, old, new, remembered)


def _merged(then: str, own: str, now: str) -> str:
    """The key said one thing `then` and another `now`, and the feature has its `own` text, perhaps edited."""
    then, now = as_plundered(then, now, own)
    if own == then or own in now:
        return now
    if then and then in own:
        return own.replace(then, now, 1).strip()
    return own if now in own else f"{now}\n{own}"


def _renamed(scene: Scene, feature: Feature, entry: KeyEntry, *, made: bool, first: bool) -> Feature:
    """A name that players have, or would get, is not changed under them: the new one is the GM's."""
    name = entry.name
    if not made and (number := room_number(feature)):
        return feature if name == UNNAMED else replace(feature, gm_name=f"{number[0]}: {name}"[:LONGEST_LINE])
    if first:
        return feature
    if made and not _is_found(scene, feature):
        if entry.private_name or feature.name == UNTOLD:
            public, private = _names(entry)
            return replace(feature, name=public, gm_name=private)
        if feature.visibility == "secret":
            return replace(feature, name=name)
    return replace(feature, gm_name=name)


def _is_found(scene: Scene, feature: Feature) -> bool:
    return any(feature.id in known.features for known in scene.state.minds.values())


def _matters(scene: Scene, feature: Feature, origin: KeyedFrom) -> bool:
    """Whether there is more to it than the key gave: it was found, edited, filled or joined to another map."""
    last = origin.entry
    words = (*_names(last), last.gm_text or "", last.text or "")
    edited = words != (feature.name, feature.gm_name, feature.gm_text, feature.text)
    marked = scene.world.marks.get(feature.id, {}).keys() - {KEYED.name}
    added_to = edited or bool(feature.leads_to or marked or scene.world.pack(feature.id))
    return not origin.made or added_to or _is_found(scene, feature)
