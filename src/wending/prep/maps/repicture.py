"""A newer picture for a map that is in play. All that was painted, keyed and found there stays.

Nobody is told: a player gets each hex or square of it when they next see that place.
"""

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import counted
from wending.content.maps.draft import HexMapDraft, SquareMapDraft
from wending.content.maps.picture_marks import ALIGNMENT
from wending.engine.model.events import HexesSet, PictureSet, SquaresSet
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, map_named
from wending.maps.hex.map import HexMap
from wending.maps.square.map import SquareMap


class Repicture(Struct, frozen=True):
    """Of the draft, it takes the picture and any places that the map lacks."""

    draft: HexMapDraft | SquareMapDraft
    map: MapName = ""


@action("repicture", "Replace the picture", "edit", Repicture)
def repicture(table: Table, args: Repicture) -> None:
    land, draft = map_named(table, args.map), args.draft
    if isinstance(land, HexMap) and isinstance(draft, HexMapDraft):
        news = _patch_hexes(table, land, draft)
    elif isinstance(land, SquareMap) and isinstance(draft, SquareMapDraft) and draft.picture:
        news = _cover_squares(table, land, draft)
    else:
        raise Denied(f"{land.name} is a {land.kind} map, so it cannot take this picture.")
    table.set_mark(ALIGNMENT, land, draft.alignment)
    table.tell_gm(f"{land.name} has its new picture: {news}.")


def _patch_hexes(table: Table, land: HexMap, draft: HexMapDraft) -> str:
    if draft.grid != land.grid:
        raise Denied(f"These hexes do not lie as those of {land.name} do. Check their shape, stagger and first number.")
    patches = {cell: new.patch for cell, new in draft.hexes}
    changed = tuple(
        (cell, replace(old, patch=patch))
        for cell, old in land.hexes.items()
        if (patch := patches.get(cell, "")) != old.patch
    )
    added = tuple((cell, new) for cell, new in draft.hexes if land.hexes.get(cell) is None)
    table.record(HexesSet(land.id, changed + added))
    return f"{counted(len(changed), 'hex', 'hexes')} changed, {len(added):,} added"


def _cover_squares(table: Table, land: SquareMap, draft: SquareMapDraft) -> str:
    added = tuple((cell, new) for cell, new in draft.squares if land.squares.get(cell) is None)
    table.record(PictureSet(land.id, land.edition + 1, draft.picture, remembered=True), SquaresSet(land.id, added))
    return f"{counted(len(added), 'square')} added"


PARTS = (repicture,)
