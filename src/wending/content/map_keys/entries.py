"""The entries of a map's key, and the features that they stand for."""

from typing import Annotated

from msgspec import Meta, Struct

from wending.engine.model.feature import Feature, Visibility
from wending.engine.model.icons import PlaceIcon
from wending.engine.model.world import World
from wending.engine.rules.arguments import LONGEST_LINE, LONGEST_TEXT
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene

MOST_ENTRIES = 5000
UNNAMED = "Note"
UNTOLD = "Point of interest"
"""What players call an entry whose only name is the GM's."""

Words = Annotated[str, Meta(max_length=LONGEST_LINE)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]


class KeyEntry(Struct, frozen=True, omit_defaults=True):
    """One entry of a map's key. Whatever the key does not say is None.

    - `at`: the entry's place, as the key writes it.
    - `extent`: the size of a room, in squares. Only a room has one.
    - `line`: the entry's line in its file.
    - `given`: a place that the GM chose instead of `at`.
    - `private_name`: whether the name was taken from the GM's notes, for want of a better. If so, players never see it.
    - `note`: in a folder of notes, the note that the entry is in.
    """

    at: Words
    name: Words
    gm_text: Text | None = None
    text: Text | None = None
    gm_name: Words | None = None
    visibility: Visibility | None = None
    icon: PlaceIcon | None = None
    settlement: bool | None = None
    extent: tuple[Annotated[int, Meta(ge=1, le=999)], Annotated[int, Meta(ge=1, le=999)]] | None = None
    line: int = 0
    given: Words = ""
    private_name: bool = False
    note: Words = ""


class Key(Struct, frozen=True):
    """The entries of a file, to be keyed to a map.

    - `name`: the file's name, which is empty for pasted text.
    - `visibility`: how a new entry is found, unless the entry says.
    - `whole`: whether the GM says that this is the whole key, so that entries which only an earlier copy had are
      removed.
    """

    name: Words
    entries: Annotated[tuple[KeyEntry, ...], Meta(max_length=MOST_ENTRIES)]
    visibility: Visibility = "secret"
    whole: bool | None = None


def keyed_on(world: World, map: str) -> list[Feature]:
    """The features that make up a map's key, in the order of their places.

    Doors, traps and the like are the map's, and a bare pin is the players'.
    """
    return [
        each
        for each in world.features_on(map)
        if each.kind == "room" or (each.kind == "keyed" and (not each.is_note or each.gm_text or each.text))
    ]


def is_found(scene: Scene, feature: Feature) -> bool:
    """Whether anyone knows of a feature."""
    return any(feature.id in known.features for known in scene.state.minds.values())


def entry_of(feature: Feature) -> KeyEntry:
    """A feature as an entry that states every field, for a key that is written out."""
    return KeyEntry(
        feature.place.label,
        feature.name,
        feature.gm_text,
        feature.text,
        feature.gm_name,
        feature.visibility,
        feature.icon,
        feature.settlement,
        feature.extent if feature.kind == "room" else None,
    )


class KeyedFrom(Struct, frozen=True):
    """The record of where a feature's words last came from.

    - `key`: the name of the key.
    - `entry`: the entry as it then was.
    - `made`: whether the key created the feature.
    """

    key: str
    entry: KeyEntry
    made: bool


KEYED = Mark("common.keyed", KeyedFrom | None, None, on=Feature)
"""The last copy of a feature's entry, against which a newer key is merged."""
