"""Which of a map's features each entry of a key stands for, when the key has been brought in before."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from wending.content.map_keys.entries import KEYED, Key, KeyEntry, keyed_on
from wending.content.map_keys.gazetteer import Gazetteer
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.command import derived_id
from wending.engine.rules.scene import Scene
from wending.merging.matching import Matcher

_MOST_COMPARED = 20
"""Of the features at one place, how many an entry's name is compared with letter by letter."""
_ALIKE = 0.75


class _Placed(NamedTuple):
    entry: KeyEntry
    place: Place | None


class Pairs:
    """A key's entries, matched with the features that they stand for.

    - `places`: each entry's place, by the entry's index.
    - `features`: each matched entry's feature, by the entry's index.
    - `origins`: the entry that each feature came from, by the feature's id.
    - `missing`: the features from an older copy that no entry now stands for.
    - `earlier`: whether a key has been brought in for this map before.
    - `supersedes`: whether this key replaces the older copy, because it is the same file or is said to be whole.
    - `name`: the name under which this key is remembered.
    """

    def __init__(self, scene: Scene, gazetteer: Gazetteer, key: Key) -> None:
        keyed = keyed_on(scene.world, gazetteer.land.id)
        self.origins = {each.id: origin for each in keyed if (origin := scene.mark(KEYED, each))}
        self.earlier = bool(self.origins)
        self.places = [gazetteer.place(entry.given or entry.at) for entry in key.entries]
        self._matcher = Matcher(list(map(_Placed, key.entries, self.places)), keyed)

        self._match_namesakes()
        copied = self._copied(key)
        self.supersedes = bool(key.whole) or key.name in copied - {""}
        self.name = key.name or min(copied, default=derived_id(*(f"{each.at} {each.name}" for each in key.entries)))
        older = {id: origin.entry for id, origin in self.origins.items() if origin.key in copied}
        if self.supersedes:
            self._match_entries(older, lambda entry: entry.name.casefold())
            self._match_entries(older, lambda entry: entry.at.casefold())
        else:
            self._match_entries(older, lambda entry: (entry.name.casefold(), entry.gm_text))
            self._match_corrections()
        self._match_rooms(gazetteer)

        self.features = {entry: keyed[feature] for entry, feature in self._matcher.pairs.items()}
        self.missing = [each for each in self._matcher.unmatched if each.id in older]

    def _match_namesakes(self) -> None:
        """Match entries with features of their name at their place. Of several, those with the same text go first."""

        def by_each_name(old: Feature) -> Iterator[Hashable]:
            origin = self.origins.get(old.id)
            for name in (old.name, old.gm_name, origin.entry.name if origin else ""):
                if name:
                    yield old.place, name.casefold()

        self._matcher.match(
            lambda new: (new.place, new.entry.name, new.entry.gm_text), lambda old: [(old.place, old.name, old.gm_text)]
        )
        entries = {id: origin.entry for id, origin in self.origins.items()}
        self._match_entries(entries, lambda entry: (entry.at.casefold(), entry.name.casefold()))
        self._matcher.match(lambda new: (new.place, new.entry.name.casefold()), by_each_name)

    def _match_entries(self, written: Mapping[str, KeyEntry], sign: Callable[[KeyEntry], Hashable]) -> None:
        """Match entries with features whose earlier entries give the same `sign`.

        `written` has the candidates, by id.
        """
        self._matcher.match(
            lambda new: sign(new.entry), lambda old: [sign(written[old.id])] if old.id in written else []
        )

    def _match_corrections(self) -> None:
        """Match each entry with a feature at its place whose name it only corrects."""
        counts, compared = Counter[str](), {}
        for id, origin in self.origins.items():
            at = origin.entry.at.casefold()
            counts[at] += 1
            if counts[at] <= _MOST_COMPARED:
                compared[id] = [at]
        self._matcher.match(
            lambda new: new.entry.at.casefold(),
            lambda old: compared.get(old.id, []),
            only_if=lambda new, old: _corrects(new.entry, self.origins[old.id].entry),
        )

    def _match_rooms(self, gazetteer: Gazetteer) -> None:
        """Match entries with the numbered rooms that they name, where no key has yet written of those."""
        self._matcher.match(
            lambda new: gazetteer.room(new.entry.given or new.entry.at),
            lambda old: [] if old.id in self.origins else [old],
        )

    def _copied(self, key: Key) -> set[str]:
        """The names of the keys that this is a newer copy of: any with its name, or half of which it repeats."""
        unmatched = {each.id for each in self._matcher.unmatched}
        sizes = Counter(origin.key for origin in self.origins.values())
        repeated = Counter(origin.key for id, origin in self.origins.items() if id not in unmatched)
        likely = {name for name, size in sizes.items() if name == key.name != "" or 2 * repeated[name] >= size}
        if key.whole:
            return likely or set(repeated) or set(sizes)
        return likely


def _corrects(new: KeyEntry, old: KeyEntry) -> bool:
    same_text = bool(new.gm_text) and new.gm_text == old.gm_text
    return same_text or SequenceMatcher(None, new.name.casefold(), old.name.casefold()).ratio() >= _ALIKE
