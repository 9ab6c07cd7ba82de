"""A table on its way into or out of a campaign, where what it is attached to goes by name."""

from typing import Literal

from msgspec import Struct

from wending.content.map_keys.gazetteer import Gazetteer
from wending.engine.model.feature import Place
from wending.engine.model.roll_table import Purpose, RollTable, Scope, TableRow, When
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import named


class Attachment(Struct, frozen=True):
    """Where a table applies, by name. `map` is given only for a hex."""

    kind: Literal["hex", "region", "terrain", "site", "anywhere"]
    name: str = ""
    map: str = ""


class TableUse(Struct, frozen=True):
    """What a table is rolled for, where and when."""

    purpose: Purpose = "encounters"
    attached: tuple[Attachment, ...] = ()
    when: When = "always"
    season: str = ""


class TableDraft(Struct, frozen=True):
    """A random table that is not in a campaign, as it is imported or exported."""

    name: str
    dice: str
    rows: tuple[TableRow, ...]
    use: TableUse = TableUse()

    def unattached(self) -> RollTable:
        return RollTable("", self.name, self.dice, self.rows, self.use.purpose, (), self.use.when, self.use.season)


def draft_of(world: World, table: RollTable) -> TableDraft:
    attached = tuple(_attachment(world, scope) for scope in table.scopes)
    return TableDraft(table.name, table.dice, table.rows, TableUse(table.purpose, attached, table.when, table.season))


def _attachment(world: World, scope: Scope) -> Attachment:
    if scope.kind == "place":
        place = Place.of(scope.name)
        return Attachment("hex", place.label, world.maps[place.map].name)
    return Attachment(scope.kind, world.maps[scope.name].name if scope.kind == "site" else scope.name)


def place_in_words(world: World, scope: Scope) -> str:
    return _attachment(world, scope).name or "anywhere"


def scope_of(world: World, attachment: Attachment) -> Scope:
    """Find an attachment in a campaign. Raises `Denied` for a terrain, site or hex that it lacks, but not a region."""
    kind, name = attachment.kind, attachment.name
    if kind == "hex":
        land = named(world.maps.values(), attachment.map, "map")
        if (place := Gazetteer(world, land).place(name.zfill(4))) is None or land.kind != "hex":
            raise Denied(f"There is no hex {name} on {land.name}.")
        return Scope("place", str(place))
    if kind == "terrain" and name not in world.terrain_types():
        raise Denied(f"There is no terrain “{name}”.")
    return Scope(kind, named(world.maps.values(), name, "map").id if kind == "site" else name)
