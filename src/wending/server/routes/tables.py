"""Tables: seeing those of a file, bringing them in, and taking them out."""

from asyncio import to_thread

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct

from wending.app.importing import tables
from wending.app.importing.tables import TableChoice
from wending.engine.roll_table import TableRow
from wending.engine.scene import Scene
from wending.engine.table_draft import TableUse
from wending.engine.table_flaws import Span, gaps, overlaps, written
from wending.formats.source import Source
from wending.server.guard import Call, route
from wending.server.uploads import LARGEST_PAGE_UPLOAD, act_once, scene_of
from wending.views.parts import Reply


class TableUpload(Struct, frozen=True):
    """Each of the `choices` comes after the index of its table. `key` makes a retry harmless."""

    filename: str
    content: bytes
    choices: list[tuple[int, TableChoice]] = []
    separately: bool | None = None
    key: str = ""


class ShownRow(Struct, frozen=True):
    """A row, or a `gap` between two. It `overlaps` if another row holds some of its roll."""

    roll: str
    text: str = ""
    notes: str = ""
    when: str = ""
    gap: bool = False
    overlaps: bool = False


class ShownTable(Struct, frozen=True):
    name: str
    dice: str
    rows: list[ShownRow]
    use: TableUse
    likely: bool
    take: bool
    replaces: bool
    flaws: list[str]
    problem: str


class TablesPreview(Struct, frozen=True):
    """`separately` is null if no table has several columns of results."""

    tables: list[ShownTable]
    skipped: list[str]
    separately: bool | None
    terrains: list[str]
    regions: list[str]


def _read(scene: Scene, data: TableUpload) -> tables.TableImport:
    source = Source(data.content, data.filename)
    return tables.read(scene, source, choices=dict(data.choices), separately=data.separately)


@route("import/tables/preview", ("gm",), request_max_body_size=LARGEST_PAGE_UPLOAD)
async def preview_tables(request: Call, data: JSONBody[TableUpload]) -> TablesPreview:
    return await to_thread(_preview, scene_of(request), data)


def _preview(scene: Scene, data: TableUpload) -> TablesPreview:
    read, world = _read(scene, data), scene.world
    shown = [
        ShownTable(
            each.draft.name,
            each.draft.dice,
            _rows(each),
            each.draft.use,
            each.likely,
            each.take,
            each.replaces,
            each.flaws,
            each.problem,
        )
        for each in read.offered
    ]
    return TablesPreview(shown, read.skipped, read.separately, list(world.terrain_types()), world.regions())


def _rows(offered: tables.OfferedTable) -> list[ShownRow]:
    table = offered.draft.unattached()
    missing = set(gaps(table, "day")) & set(gaps(table, "night")) if offered.flaws else set()
    shared = [*overlaps(table, "day"), *overlaps(table, "night")]
    rows = [(row.low, _row(row, shared)) for row in table.rows]
    rows += [(span[0], ShownRow(written(span), gap=True)) for span in missing]
    return [row for _, row in sorted(rows, key=lambda each: each[0])]


def _row(row: TableRow, shared: list[Span]) -> ShownRow:
    overlapping = any(low <= row.high and row.low <= high for low, high in shared)
    when = "" if row.when == "always" else row.when
    return ShownRow(written((row.low, row.high)), row.text, row.notes, when, overlaps=overlapping)


@route("import/tables", ("gm",), request_max_body_size=LARGEST_PAGE_UPLOAD)
async def bring_tables(request: Call, data: JSONBody[TableUpload]) -> Reply:
    command = (await to_thread(_read, scene_of(request), data)).command
    return act_once(request, command, data.key)


@route("tables/csv", ("gm",))
async def tables_as_csv(request: Call) -> Response[bytes]:
    return Response(tables.as_csv(scene_of(request).world), media_type="text/csv")


ROUTES = (preview_tables, bring_tables, tables_as_csv)
