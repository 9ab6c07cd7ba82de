"""What the GM sees of a key before it comes in: a line for each entry."""

from msgspec import Struct

from wending.content.map_keys.changes import Change, Fate
from wending.content.map_keys.gazetteer import Gazetteer
from wending.engine.model.feature import Visibility
from wending.engine.model.world import AnyMap, World
from wending.formats.map_keys.columns import KeyColumn
from wending.importing.map_keys.plan import KeyImport
from wending.importing.map_keys.wording import Difference, differences, headings, why_stray


class KeyLine(Struct, frozen=True):
    """An entry, and what would become of it. For one that matches no place, `problem` says why."""

    fate: Fate
    place: str
    name: str
    gm_text: str
    text: str
    visibility: Visibility
    problem: str
    differences: list[Difference]


class KeyPreview(Struct, frozen=True):
    """What a key would do to a map.

    - `map`: the map's id.
    - `places`: the map's named places, from which the GM can choose one for an entry.
    - `earlier`: whether a key has been brought in for this map before.
    - `lacking`: how many entries of that earlier key this one lacks.
    - `tables`: the names of the random tables that come with it.
    - `encoding`: the file's encoding if it is not Unicode, or else "".
    """

    map: str
    places: list[str]
    lines: list[KeyLine]
    skipped: list[str]
    earlier: bool
    lacking: int
    columns: list[KeyColumn]
    tables: list[str]
    encoding: str


def key_preview(world: World, plan: KeyImport) -> KeyPreview:
    return KeyPreview(
        map=plan.land.id,
        places=Gazetteer(world, plan.land).names(),
        lines=[_line(plan.land, change) for change in plan.changes.each],
        skipped=[*plan.skipped, *headings(plan.found), *plan.table_notes],
        earlier=plan.changes.earlier,
        lacking=plan.changes.lacking,
        columns=[*plan.found.columns.values()],
        tables=[each.draft.name for each in plan.tables.taken] if plan.tables else [],
        encoding=plan.encoding,
    )


def _line(land: AnyMap, change: Change) -> KeyLine:
    entry, feature = change.entry, change.after or change.before
    if feature is None:
        problem = why_stray(land, entry)
        return KeyLine("stray", entry.at, entry.name, entry.gm_text or "", entry.text or "", "secret", problem, [])
    name, place, changed = feature.true_name, feature.place.label, list(differences(change))
    return KeyLine(change.fate, place, name, feature.gm_text, feature.text, feature.visibility, "", changed)
