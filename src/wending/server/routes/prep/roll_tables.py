"""Random tables: seeing those of a file, bringing them in, and taking them out."""

from asyncio import to_thread

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct

from wending.engine.rules.command import Command
from wending.engine.rules.scene import Scene
from wending.formats.roll_tables.found import ColumnChoice
from wending.formats.source import Source
from wending.importing.roll_tables.fitting import TableChoice
from wending.importing.roll_tables.plan import TableImport, plan_tables
from wending.importing.roll_tables.preview import TableMark, TablesPreview, recalled, tables_preview
from wending.importing.roll_tables.reading import read_tables, tables_as_csv
from wending.server.guard import ApiRequest, route
from wending.server.uploads import LARGEST_PAGE_UPLOAD, act_once, scene_of
from wending.views.shapes import Reply


class TableUpload(Struct, frozen=True):
    """A file, and the GM's choices. `key` makes a retry harmless.

    With `only`, no tables are taken but those chosen and those that they roll. With `replace`, each replaces its
    namesake. A preview has the rows of the table that is `open`, and with `sample` ten of its results.
    """

    filename: str
    content: bytes
    encoding: str = ""
    choices: list[tuple[TableMark, TableChoice]] = []
    columns: list[ColumnChoice] = []
    separately: bool | None = None
    only: bool = False
    replace: bool = False
    open: TableMark | None = None
    sample: bool = False
    key: str = ""

    @property
    def source(self) -> Source:
        return Source(self.content, self.filename, self.encoding)


def _plan(scene: Scene, data: TableUpload) -> tuple[TableImport, dict[int, int]]:
    """The plan, and for each table that has a choice, the place of that among those sent."""
    found = read_tables(scene, data.source, columns=data.columns, separately=data.separately)
    places = recalled(found, [mark for mark, _ in data.choices])
    choices = {index: data.choices[place][1] for index, place in places.items()}
    return plan_tables(scene, found, choices, only=data.only, replace=data.replace), places


@route("import/tables/preview", ("gm",), request_max_body_size=LARGEST_PAGE_UPLOAD)
async def preview_tables(request: ApiRequest, data: JSONBody[TableUpload]) -> TablesPreview:
    return await to_thread(_preview, scene_of(request), data)


def _preview(scene: Scene, data: TableUpload) -> TablesPreview:
    return tables_preview(*_plan(scene, data), data.open, sample=data.sample)


def _command(scene: Scene, data: TableUpload) -> Command:
    return _plan(scene, data)[0].command


@route("import/tables", ("gm",), request_max_body_size=LARGEST_PAGE_UPLOAD)
async def bring_tables(request: ApiRequest, data: JSONBody[TableUpload]) -> Reply:
    return act_once(request, await to_thread(_command, scene_of(request), data), data.key)


@route("tables/csv", ("gm",))
async def export_tables(request: ApiRequest) -> Response[bytes]:
    return Response(tables_as_csv(scene_of(request).world), media_type="text/csv")


ROUTES = (preview_tables, bring_tables, export_tables)
