"""Changing how all the entries of a map's key are found."""

from msgspec import Struct
from msgspec.structs import replace

from wending.content.map_keys.entries import KEYED, UNNAMED, keyed_on
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature, Visibility
from wending.engine.rules.action import action
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, map_named
from wending.mapping.features import HowFound

_FOUND: dict[Visibility, str] = {"obvious": "on arrival", "hidden": "by a search", "secret": "when you reveal them"}


class KeyVisibility(Struct, frozen=True):
    visibility: HowFound
    map: MapName = ""


def is_plain_note(scene: Scene, feature: Feature) -> bool:
    """Whether a feature is a note or a pin that no key has since made into a named place."""
    return feature.is_note and (feature.true_name == UNNAMED or scene.mark(KEYED, feature) is None)


def _is_entry(scene: Scene, feature: Feature) -> bool:
    """Whether a feature is a place of the key, unlike notes, treasure, bare ways between maps and what groups left."""
    if is_plain_note(scene, feature) or feature.state == "emptied":
        return False
    if scene.mark(KEYED, feature):
        return True
    return not feature.is_treasure and feature.role not in ("stairs", "cache", "boat")


@action("key-visibility", "Change how a whole key is found", "reveal", KeyVisibility)
def key_visibility(table: Table, args: KeyVisibility) -> None:
    """Set how every entry of a map's key is found. What players have already found stays found."""
    land = map_named(table, args.map)
    changed = [
        each for each in keyed_on(table.world, land.id) if _is_entry(table, each) and each.visibility != args.visibility
    ]
    table.record(*(FeatureSet(replace(each, visibility=args.visibility)) for each in changed))
    table.tell_gm(f"Entries in the key to {land.name} are now found {_FOUND[args.visibility]}: {len(changed)} changed.")


PARTS = (key_visibility,)
