"""Keeping generated tables, so that none takes the place of a table that the campaign has."""

from collections import Counter, defaultdict

from msgspec import Struct, json
from msgspec.structs import replace

from wending.content.creature import RegionClimate
from wending.content.generated.results import NewTables
from wending.content.roll_tables.draft import Attachment, TableDraft
from wending.content.roll_tables.rivals import by_place
from wending.engine.model.events import TableSet
from wending.engine.model.feature import Place
from wending.engine.model.roll_table import Purpose, RollTable, Scope, TableRow
from wending.engine.model.world import World
from wending.engine.rules.command import derived_id
from wending.engine.rules.mark import Mark, OwnId
from wending.engine.rules.table import Table
from wending.maps.hex.map import HexMap
from wending.naming import FreeNames
from wending.prep.creatures.keeping import keep_new_creatures
from wending.prep.roll_tables.keeping import keep_tables


class Written(Struct, frozen=True):
    """A generated table as it was last written: the `climate` that it is for, and a digest of each of its `rows`."""

    climate: RegionClimate
    rows: tuple[str, ...]


WRITTEN = Mark("common.generated_table", Written | None, None, on=OwnId)
"""How a table was generated. Its holder is the table's id."""

_ANYWHERE = Scope("anywhere")
_Attached = dict[tuple[Purpose, Scope], list[RollTable]]


def lacks(world: World, land: HexMap) -> list[str]:
    """What a map has no table for: "weather", and the name of each terrain where some hex has no encounters."""
    attached = by_place(world.tables.values())

    def has(purpose: Purpose, region: str, terrain: str) -> bool:
        return any(
            (purpose, scope) in attached for scope in (Scope("region", region), Scope("terrain", terrain), _ANYWHERE)
        )

    kinds = {(each.region, each.terrain) for _, each in land.hexes.items()}
    missing = sorted({terrain for region, terrain in kinds if not has("encounters", region, terrain)})
    if not any(has("weather", *kind) for kind in kinds):
        missing.append("weather")
    return missing


def keep_generated_tables(table: Table, land: HexMap, new: NewTables) -> list[str]:
    """Keep a map's new and changed tables with their creatures, drop the outdated, and name those that are kept."""
    for name in new.outdated:
        _drop_if_unedited(table, _id(land, name))
    world = table.world
    attached, names = by_place(world.tables.values()), FreeNames(each.name for each in world.tables.values())
    kept = []
    for draft in new.tables:
        id, rows = _id(land, draft.name), tuple(map(_digest, draft.rows))
        current, written = world.tables.get(id), table.mark(WRITTEN, OwnId(id))
        if written and _is_about_places(draft):
            result = _reworded(current, written, draft) if current else None
        elif current is None and (fitted := _fitted(table, land, draft, new.climate, attached)):
            result = replace(fitted, id=id, name=names.take(fitted.name))
        else:
            result = None
        if result:
            kept.append(result)
            table.set_mark(WRITTEN, OwnId(id), Written(new.climate, rows))
    keep_tables(table, kept)
    keep_new_creatures(table, new.creatures)
    return [each.name for each in kept]


def _is_about_places(draft: TableDraft) -> bool:
    """Whether a table speaks of the map's places, and so must change when they do."""
    return any(each.kind == "hex" for each in draft.use.attached)


def _reworded(current: RollTable, written: Written, draft: TableDraft) -> RollTable:
    """The table, with the draft's row in place of each that is still as it was written."""
    newer = dict(zip(written.rows, draft.rows, strict=False))
    return replace(current, rows=tuple(newer.get(_digest(row), row) for row in current.rows))


def _id(land: HexMap, name: str) -> str:
    return derived_id("generated", land.id, name)


def _digest(row: TableRow) -> str:
    return derived_id(json.encode(row).decode())


def _drop_if_unedited(table: Table, id: str) -> None:
    current, written = table.world.tables.get(id), table.mark(WRITTEN, OwnId(id))
    if current and written and tuple(map(_digest, current.rows)) == written.rows:
        table.record(TableSet(id, None))
        table.set_mark(WRITTEN, OwnId(id), None)


def _fitted(
    table: Table, land: HexMap, draft: TableDraft, climate: RegionClimate, attached: _Attached
) -> RollTable | None:
    """A draft as a table, attached only where the campaign has none for the purpose, or None if that is nowhere.

    Where the campaign's table was generated for another climate, this one is attached to the map's districts instead.
    """
    fitted, seasons = draft.unattached(), table.world.calendar.seasons
    if fitted.season == "autumn" and "fall" in seasons:
        fitted = replace(fitted, season="fall")
    if fitted.season not in ("", *seasons):
        return None
    scopes = [_scope(land, each) for each in draft.use.attached]
    rivals = [
        rival
        for scope in scopes
        if scope.kind != "place"
        for wider in (scope, _ANYWHERE)
        for rival in attached.get((fitted.purpose, wider), ())
    ]
    origins = [table.mark(WRITTEN, OwnId(rival.id)) for rival in rivals]
    if any(origin is None or origin.climate == climate for origin in origins):
        return None
    if rivals:
        scopes = [district for scope in scopes for district in _districts(land, scope)]
        fitted = replace(fitted, name=f"{fitted.name}, {land.name}")
    free = tuple(scope for scope in scopes if (fitted.purpose, scope) not in attached)
    return replace(fitted, scopes=free) if free else None


def _scope(land: HexMap, attachment: Attachment) -> Scope:
    if attachment.kind == "hex":
        return Scope("place", str(Place(land.id, attachment.name)))
    return Scope(attachment.kind, attachment.name)


def _districts(land: HexMap, scope: Scope) -> list[Scope]:
    """A map's named regions: all of them, or for a terrain's scope, those that are mostly of that terrain."""
    terrains: dict[str, Counter[str]] = defaultdict(Counter)
    for _, each in land.hexes.items():
        if each.region:
            terrains[each.region][each.terrain] += 1
    return [
        Scope("region", region)
        for region, counts in sorted(terrains.items())
        if scope == _ANYWHERE or max(sorted(counts), key=counts.__getitem__) == scope.name
    ]


PARTS = (WRITTEN,)
