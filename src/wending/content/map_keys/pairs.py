"""Which of a map's features each entry of a key stands for, when the key has been brought in before."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from difflib import SequenceMatcher

from msgspec import Struct

from wending.content.map_keys.entries import Key, KeyEntry, keyed_on
from wending.content.map_keys.gazetteer import Gazetteer
from wending.engine.model.feature import Feature
from wending.engine.rules.command import derived_id
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene


class KeyedFrom(Struct, frozen=True):
    """The entry that a feature last took its words from, the name of that key, and whether the key `made` it."""

    key: str
    entry: KeyEntry
    made: bool


KEYED = Mark("common.keyed", KeyedFrom | None, None, on=Feature)

_MOST_COMPARED = 20
_ALIKE = 0.75


def _wording(entry: KeyEntry) -> tuple[str, str | None]:
    return entry.name.casefold(), entry.gm_text


def _corrects(new: KeyEntry, old: KeyEntry) -> bool:
    same_text = bool(new.gm_text) and new.gm_text == old.gm_text
    return same_text or SequenceMatcher(None, new.name.casefold(), old.name.casefold()).ratio() >= _ALIKE


class Pairs:
    """A key's entries, matched with the features that they stand for.

    `features` has the feature of each entry that has one, by the entry's index.

    `missing` are the features of an older copy that no entry stands for, and `earlier` says whether any key has been
    brought in for this map. The key `supersedes` the older copy if it is the same file, or is said to be whole. `name`
    is what it is remembered by.
    """

    def __init__(self, scene: Scene, places: Gazetteer, key: Key) -> None:
        self._entries = key.entries
        self._free = {each.id: each for each in keyed_on(scene.world, places.land.id)}
        self.origins = {id: origin for id, each in self._free.items() if (origin := scene.mark(KEYED, each))}
        self.earlier = bool(self.origins)
        self.places = [places.place(entry.given or entry.at) for entry in key.entries]
        self.features: dict[int, Feature] = {}
        self._pair_namesakes()
        copied = self._copied(key)
        self.supersedes = bool(key.whole) or key.name in copied - {""}
        self.name = key.name or min(copied, default=derived_id(*(f"{each.at} {each.name}" for each in key.entries)))
        older = {id: origin.entry for id, origin in self.origins.items() if origin.key in copied}
        if self.supersedes:
            self._pair(lambda _, new: new.name.casefold(), lambda old: [older[old.id].name.casefold()], older)
            self._pair(lambda _, new: new.at.casefold(), lambda old: [older[old.id].at.casefold()], older)
        else:
            self._pair(lambda _, new: _wording(new), lambda old: [_wording(older[old.id])], older)
            self._pair_corrections()
        unwritten = self._free.keys() - self.origins.keys()
        self._pair(lambda _, new: places.room(new.given or new.at), lambda old: [old], unwritten)
        self.missing = [each for each in self._free.values() if each.id in older]

    def _pair_namesakes(self) -> None:
        """Where a place has several of one name, those whose text is unchanged go first."""

        def as_written(entry: KeyEntry) -> tuple[str, str]:
            return entry.at.casefold(), entry.name.casefold()

        def names(old: Feature) -> list[str]:
            origin = self.origins.get(old.id)
            return [name.casefold() for name in (old.name, old.gm_name, origin.entry.name if origin else "") if name]

        self._pair(
            lambda index, new: (self.places[index], new.name, new.gm_text),
            lambda old: [(old.place, old.name, old.gm_text)],
        )
        self._pair(lambda _, new: as_written(new), lambda old: [as_written(self.origins[old.id].entry)], self.origins)
        self._pair(
            lambda index, new: (self.places[index], new.name.casefold()),
            lambda old: [(old.place, name) for name in names(old)],
        )

    def _pair_corrections(self) -> None:
        """Pair each entry with one at its place whose name it only corrects."""
        keyed_at = defaultdict(list)
        for id, origin in self.origins.items():
            keyed_at[origin.entry.at.casefold()].append(id)
        for index, entry in enumerate(self._entries):
            for id in keyed_at[entry.at.casefold()][:_MOST_COMPARED]:
                if index not in self.features and id in self._free and _corrects(entry, self.origins[id].entry):
                    self.features[index] = self._free.pop(id)

    def _copied(self, key: Key) -> set[str]:
        """The keys that this is a newer copy of: one of its name, or one of which it repeats half."""
        sizes = Counter(origin.key for origin in self.origins.values())
        repeated = Counter(origin.key for id, origin in self.origins.items() if id not in self._free)
        likely = {name for name, size in sizes.items() if name == key.name != "" or 2 * repeated[name] >= size}
        if key.whole:
            return likely or set(repeated) or set(sizes)
        return likely

    def _pair(
        self,
        sought: Callable[[int, KeyEntry], Hashable],
        known_as: Callable[[Feature], Iterable[Hashable]],
        among: Iterable[str] | None = None,
    ) -> None:
        waiting: dict[Hashable, deque[str]] = defaultdict(deque)
        ids = set(self._free if among is None else among)
        for feature in self._free.values():
            for name in known_as(feature) if feature.id in ids else ():
                waiting[name].append(feature.id)
        for index, entry in enumerate(self._entries):
            queue = waiting[sought(index, entry)]
            while queue and index not in self.features:
                if (id := queue.popleft()) in self._free:
                    self.features[index] = self._free.pop(id)
