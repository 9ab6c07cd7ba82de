"""The record of what a lost group has drawn in the wrong place, from which its map is mended."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.knowledge.state import Stray
from wending.engine.model.character import Character, Group
from wending.engine.model.feature import Place
from wending.engine.rules.mark import Mark
from wending.engine.rules.sharing import Sharing
from wending.engine.rules.table import Table
from wending.maps.hex.grid import Cell, label_of
from wending.maps.hex.map import Fog, HexMap, clearer


class Astray(Struct, frozen=True):
    """What is needed to mend a lost group's map. Each dict is keyed by label.

    - `before`: how well each hex that the group has looked at was known before it strayed.
    - `seen`: how well each true hex has been seen since.
    - `drawn`: the true hex that the group has drawn at each label.
    - `strays`: the steps that the group has taken since it went wrong.
    - `believed`: where it thought that it was as it found its way.
    """

    map: str
    before: dict[str, Fog] = {}
    seen: dict[str, Fog] = {}
    drawn: dict[str, str] = {}
    strays: tuple[Stray, ...] = ()
    believed: str = ""

    def fog_before(self, known: HexMap | None, label: str) -> Fog:
        """How well a hex was known before the group strayed."""
        return self.before.get(label, known.fog_at(label) if known else "unknown")


def _both_astray(ours: Astray | None, theirs: Astray | None) -> Astray | None:
    if ours and theirs:
        return replace(
            ours, before=theirs.before | ours.before, seen=theirs.seen | ours.seen, drawn=theirs.drawn | ours.drawn
        )
    return ours or theirs


ASTRAY: Mark[Astray | None, Group | Character] = Mark(
    "common.astray", Astray | None, None, on=Group | Character, shared=Sharing(True, _both_astray)
)
"""A lost group's record. Its players' characters have one too, since one who is left behind keeps the wrong map."""


def note_misplaced(
    table: Table, group: Group, land: HexMap, fogs: Mapping[Cell, Fog], spots: Mapping[Cell, Cell]
) -> None:
    """Record the hexes that a lost group is about to draw in the wrong place.

    - `fogs`: how well the group sees each true hex.
    - `spots`: where the group draws each true hex.
    """
    astray, known = table.mark(ASTRAY, group) or Astray(land.id), table.state.knows(group.id).map_as(HexMap, land.id)
    before: dict[str, Fog] = {label_of(cell): (known and known.fog.get(cell)) or "unknown" for cell in spots.values()}
    seen = {label_of(cell): clearer(fog, astray.seen.get(label_of(cell))) for cell, fog in fogs.items()}
    drawn = {label_of(spot): label_of(cell) for cell, spot in spots.items()}
    astray = replace(astray, before=before | astray.before, seen=astray.seen | seen, drawn=astray.drawn | drawn)
    for knower in map(table.world.knower, table.world.minds(group)):
        own = table.mark(ASTRAY, knower)
        table.set_mark(ASTRAY, knower, replace(astray, strays=own.strays if own else ()))


def note_stray(table: Table, group: Group, place: Place) -> None:
    """Remember a lost group's step, for each mind that took it. Those who were apart have other steps to mend."""
    stray = Stray(table.world.reckoned(group, place), place)
    for knower in map(table.world.knower, table.world.minds(group)):
        astray = table.mark(ASTRAY, knower) or Astray(place.map)
        table.set_mark(ASTRAY, knower, replace(astray, strays=(*astray.strays, stray)))
