"""Building a hex map from a draft."""

from msgspec.structs import replace

from wending.common.wording import counted
from wending.content.maps.draft import HexMapDraft
from wending.engine.model.events import HexesSet, HexMapSet
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.mapping.atlas import terrain_named
from wending.maps.hex.grid import label_of
from wending.maps.hex.map import Hex, HexMap, Way
from wending.merging.three_way import MergeRule, merge_members
from wending.play.campaign import book_to_run
from wending.prep.maps.builders.base import Builder
from wending.prep.maps.builders.cells import keep_picture_marks, redrawn, rubbed_out
from wending.prep.maps.map_merge import MapMerge


class HexBuilder(Builder[HexMapDraft]):
    def lay(self, table: Table, id: str, name: str, book: str) -> int:
        draft = self.draft
        for terrain in sorted({each.terrain for _, each in draft.hexes}):
            terrain_named(table, terrain)
        table.record(HexMapSet(id, name, book_to_run(table, "hex").id, draft.grid), HexesSet(id, draft.hexes))
        keep_picture_marks(table, id, draft)
        return len(draft.hexes)

    def redraw(self, merge: MapMerge) -> None:
        last, new, current = merge.copies(HexMap)
        if last.grid != new.grid:
            raise Denied(
                f"This file's hexes are laid out differently from those of {current.name}. Add it as a new map."
            )
        changes = []
        for cell, was, now in redrawn(last.hexes, new.hexes):
            label, here = label_of(cell), current.hexes.get(cell)
            merged = merge.struct(was or Hex(""), now, here, label, _PIECE_BY_PIECE) if here else now
            if merged != here:
                changes.append((cell, merged))
                merge.note(_change_in_words(here, merged), label)
        if changes:
            merge.table.record(HexesSet(current.id, tuple(changes)))

    def rub_out(self, merge: MapMerge) -> None:
        last, new, current = merge.copies(HexMap)
        if gone := rubbed_out(merge, last.hexes, new.hexes, current.hexes, label_of, "Hexes gone"):
            merge.table.record(HexesSet(current.id, gone))

    def repicture(self, table: Table, id: str) -> str | None:
        land, draft = table.world.map_as(HexMap, id), self.draft
        if land is None:
            return None
        if draft.grid != land.grid:
            raise Denied(
                f"These hexes do not lie as those of {land.name} do. Check their shape, stagger and first number."
            )
        patches = {cell: new.patch for cell, new in draft.hexes}
        changed = tuple(
            (cell, replace(old, patch=patch))
            for cell, old in land.hexes.items()
            if (patch := patches.get(cell, "")) != old.patch
        )
        added = tuple((cell, new) for cell, new in draft.hexes if land.hexes.get(cell) is None)
        table.record(HexesSet(id, changed + added))
        return f"{counted(len(changed), 'hex', 'hexes')} changed, {len(added):,} added"


def _merge_ways(last: tuple[Way, ...], new: tuple[Way, ...], current: tuple[Way, ...]) -> tuple[Way, ...]:
    return tuple(sorted(merge_members(last, new, current)))


_PIECE_BY_PIECE: dict[str, MergeRule] = {"ways": _merge_ways, "edges": merge_members}


def _change_in_words(before: Hex | None, after: Hex) -> str:
    if before is None:
        return "New hexes"
    if after.terrain != before.terrain:
        return f"From {before.terrain} to {after.terrain}"
    return "Roads, rivers or cliffs change"
