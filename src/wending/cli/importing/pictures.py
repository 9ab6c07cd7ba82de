"""From the options for a picture to the plan of its import."""

from msgspec import ValidationError, convert

from wending.app.pictures import upright
from wending.cli.importing.options import GridOptions, Options
from wending.content.maps.picture_marks import ALIGNMENT
from wending.engine.model.world import AnyMap
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.formats.source import Source
from wending.importing.pictures.grid import with_rows_that_fit
from wending.importing.pictures.plan import PictureImport, map_to_repicture, plan_picture
from wending.importing.pictures.squares import SQUARES_SEEN
from wending.maps.alignment import Alignment, Shape
from wending.maps.hex.grid import Cell, cell_of
from wending.maps.square.map import square_of


def picture_plan(scene: Scene, source: Source, options: Options) -> PictureImport:
    name, sight = options.name or source.title, options.sight
    if old := map_to_repicture(scene, name, options.map.update):
        if sight is not None:
            raise Denied(f"This replaces the picture of {old.name}. To add another map with --sight, give --new.")
        alignment = _as_last_time(scene, old, options) or _aligned(source, options.kind or old.kind, options.grid)
        return plan_picture(source, alignment, old.name, replaces=old.id)
    alignment = _aligned(source, options.kind, options.grid)
    if sight is None and alignment.shape == "square":
        sight = SQUARES_SEEN
    return plan_picture(source, alignment, name, horizon=sight, start=options.map.start, entrance=options.map.entrance)


def _as_last_time(scene: Scene, old: AnyMap, options: Options) -> Alignment | None:
    """The grid of a map's present picture, unless the options ask for another."""
    if options.grid == GridOptions() and options.kind in (None, old.kind):
        return scene.mark(ALIGNMENT, old)
    return None


def _aligned(source: Source, kind: str | None, grid: GridOptions) -> Alignment:
    with upright(source.content, source.name) as picture:
        size = picture.size
    wanted = {"--kind hex or --kind square": kind in ("hex", "square"), "--columns, the number across": grid.columns}
    if missing := ", and ".join(option for option, given in wanted.items() if not given):
        raise Denied(
            f"{source.name} is a picture, so its grid needs {missing}. Or align it in the browser, under Prep."
        )
    shape, first = _squares(grid) if kind == "square" else _hexes(grid)
    given = {"shape": shape, "columns": grid.columns, "rows": grid.rows or 2, "first": first, "raised": grid.raised}
    try:
        edges = [float(edge) for edge in grid.within.split(",")] if grid.within else [0, 0, *size]
        box = [edge / length for edge, length in zip(edges, size * 2, strict=True)]
        alignment = convert(given | {"box": box}, Alignment)
    except (ValueError, ValidationError):
        raise Denied(
            f"--within takes the grid’s left, top, right and bottom, such as 0,0,{size[0]},{size[1]}."
        ) from None
    return alignment if grid.rows else with_rows_that_fit(alignment, size)


def _hexes(grid: GridOptions) -> tuple[Shape, Cell]:
    return "pointy" if grid.pointy else "flat", _checked_first(cell_of(grid.first or "0101"), "0101")


def _squares(grid: GridOptions) -> tuple[Shape, Cell]:
    if grid.pointy or grid.raised:
        raise Denied("--pointy and --raised are for hexes.")
    return "square", _checked_first(square_of(grid.first or "0,0"), "0,0")


def _checked_first(first: Cell | None, example: str) -> Cell:
    if first is None or not all(0 <= number < 100 for number in first):
        raise Denied(f"--first takes a column and a row, each from 0 to 99, such as {example}.")
    return first
