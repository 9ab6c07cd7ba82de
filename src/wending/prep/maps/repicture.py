"""Giving a map that is in play a newer picture. All that was painted, keyed and found there stays.

Nobody is told: a player gets each hex or square of it when they next see that place.
"""

from msgspec import Struct

from wending.content.maps.draft import HexMapDraft, SquareMapDraft
from wending.content.maps.picture_marks import ALIGNMENT
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, map_named
from wending.prep.maps.builders import builder


class Repicture(Struct, frozen=True):
    """A draft, from which a map takes its picture and any places that it lacks."""

    draft: HexMapDraft | SquareMapDraft
    map: MapName = ""


@action("repicture", "Replace the picture", "edit", Repicture)
def repicture(table: Table, args: Repicture) -> None:
    land = map_named(table, args.map)
    news = builder(args.draft).repicture(table, land.id)
    if news is None:
        raise Denied(f"{land.name} is a {land.kind} map, so it cannot take this picture.")
    table.set_mark(ALIGNMENT, land, args.draft.alignment)
    table.tell_gm(f"{land.name} has its new picture: {news}.")


PARTS = (repicture,)
