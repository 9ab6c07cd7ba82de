"""Starting a map with nothing on it."""

from typing import Annotated, Literal

from msgspec import Struct

from wending.engine.arguments import about, line
from wending.engine.draft import HexMapDraft, MapDraft, SquareMapDraft, ZoneMapDraft
from wending.engine.rulebook import action
from wending.engine.table import Table
from wending.kit.new_map import AddMap, add_map
from wending.maps.grid import HexGrid
from wending.maps.hexes import Hex
from wending.maps.squares import covered

COLUMNS, ROWS = 10, 8


class BlankMap(Struct, frozen=True):
    kind: Annotated[Literal["hex", "square", "zone"], about("Made of")]
    name: Annotated[str, line("Name")] = ""


@action("blank-map", "Start a new map", "add", BlankMap)
def blank_map(table: Table, args: BlankMap) -> None:
    """Hexes start as a stretch of plains. Squares start as solid rock, lit throughout."""
    plains = tuple((cell, Hex("plains")) for cell in covered((1, 1), COLUMNS, ROWS))
    drafts: dict[str, MapDraft] = {
        "hex": HexMapDraft(args.name or "The wilds", HexGrid(), plains),
        "square": SquareMapDraft(args.name or "The dungeon", (), dark=False),
        "zone": ZoneMapDraft(args.name or "The site", (), ()),
    }
    add_map.rule(table, AddMap(drafts[args.kind]))


PARTS = (blank_map,)
