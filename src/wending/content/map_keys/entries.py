"""A map's key: what the GM has written of each place."""

from typing import Annotated

from msgspec import Meta, Struct

from wending.engine.model.feature import Feature, Visibility
from wending.engine.model.icons import PlaceIcon
from wending.engine.model.world import World
from wending.engine.rules.arguments import LONGEST_LINE, LONGEST_TEXT

MOST_ENTRIES = 5000
UNNAMED = "Note"
UNTOLD = "Point of interest"
"""What players call an entry whose only name is the GM's."""

Words = Annotated[str, Meta(max_length=LONGEST_LINE)]
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]


class KeyEntry(Struct, frozen=True, omit_defaults=True):
    """One entry of a key.

    `at` is its place as the key writes it, and `given` one that the GM chose instead.

    Whatever the key does not say is None. An entry with an `extent` is a room. A `private_name` was taken from the GM's
    notes, for want of a better, and is never given to players. In a folder, its `line` is in that `note`.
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

    New entries that do not say how they are found get its `visibility`.

    Pasted text has no `name`. If the GM says that it is `whole`, it removes what an earlier copy had and it lacks.
    """

    name: Words
    entries: Annotated[tuple[KeyEntry, ...], Meta(max_length=MOST_ENTRIES)]
    visibility: Visibility = "secret"
    whole: bool | None = None


def keyed_on(world: World, map: str) -> list[Feature]:
    """In the order of their places. Doors, traps and the like are the map's, and a bare pin is the players'."""
    return [
        each
        for each in world.features_on(map)
        if each.kind == "room" or (each.kind == "keyed" and (not each.is_note or each.gm_text or each.text))
    ]


def entry_of(feature: Feature) -> KeyEntry:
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
