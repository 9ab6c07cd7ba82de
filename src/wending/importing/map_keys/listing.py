"""A map's key as it now stands: to read in the browser, or as a file that can be brought in again."""

import re

from msgspec import Struct

from wending.content.map_keys.entries import entry_of, is_found, keyed_on
from wending.engine.model.feature import Feature, Visibility
from wending.engine.model.world import AnyMap, World
from wending.engine.widgets.notes import Note
from wending.formats.map_keys import in_columns
from wending.views.notes.links import linked_note
from wending.views.viewpoint import Viewpoint


class KeyedPlace(Struct, frozen=True):
    """An entry of a map's key. `ground` is a hex's terrain, and is empty on other maps."""

    id: str
    place: str
    ground: str
    name: str
    gm_text: str
    text: str
    visibility: Visibility
    found: bool
    text_note: Note | None
    gm_note: Note | None


def keyed_places(viewpoint: Viewpoint, land: AnyMap) -> list[KeyedPlace]:
    return [_keyed_place(viewpoint, each) for each in _in_order(viewpoint.scene.world, land)]


def key_as_csv(world: World, land: AnyMap) -> bytes:
    return in_columns.write(land.kind, map(entry_of, _in_order(world, land)))


def _keyed_place(viewpoint: Viewpoint, feature: Feature) -> KeyedPlace:
    scene, map = viewpoint.scene, feature.place.map
    hex = scene.world.hex_at(feature.place)
    return KeyedPlace(
        id=feature.id,
        place=feature.place.label,
        ground=hex.terrain if hex else "",
        name=feature.true_name,
        gm_text=feature.gm_text,
        text=feature.text,
        visibility=feature.visibility,
        found=is_found(scene, feature),
        text_note=linked_note(viewpoint, feature.text, map=map),
        gm_note=linked_note(viewpoint, feature.gm_text, secret=True, map=map),
    )


def _in_order(world: World, land: AnyMap) -> list[Feature]:
    """A map's keyed features as a reader looks for them: hexes and zones by place, and rooms by number."""

    def order(feature: Feature) -> list[str | int]:
        title = feature.true_name if feature.kind == "room" else f"~{feature.place.label}"
        return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"([0-9]+)", title.casefold()))]

    return sorted(keyed_on(world, land.id), key=order)
