"""Bringing in a picture as a map, with its grid given in options."""

from dataclasses import dataclass
from math import log
from typing import Annotated, Any

import typer
from msgspec import ValidationError, convert
from msgspec.structs import replace

from wending.content.maps.picture_marks import ALIGNMENT
from wending.engine.model.world import AnyMap
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene, named
from wending.formats.source import Source
from wending.maps.alignment import MOST_ACROSS, Alignment
from wending.maps.box import scale_between
from wending.maps.hex.grid import cell_of
from wending.maps.square.map import square_of

SQUARES_SEEN = 3
"""Unless the GM says otherwise, since nothing in a picture stops sight."""

Columns = Annotated[int | None, typer.Option(min=2, max=MOST_ACROSS, help="For a picture: hexes or squares across.")]
Rows = Annotated[int | None, typer.Option(min=2, max=MOST_ACROSS, help="For a picture: rows, if not as many as fit.")]
Pointy = Annotated[bool, typer.Option("--pointy", help="For a picture: its hexes have a point at the top.")]
Raised = Annotated[
    bool, typer.Option("--raised", help="For a picture: its second column is higher, or its second row further left.")
]
First = Annotated[str | None, typer.Option(metavar="PLACE", help="For a picture: the number at its top left.")]
Within = Annotated[
    str | None, typer.Option(metavar="L,T,R,B", help="For a picture: the pixels round its grid, if it has a margin.")
]
Sight = Annotated[
    int | None,
    typer.Option(min=0, max=120, help="For a picture: the most hexes or squares seen each way. 0 reveals by hand."),
]


@dataclass(frozen=True)
class GridOptions:
    columns: int | None = None
    rows: int | None = None
    pointy: bool = False
    raised: bool = False
    first: str | None = None
    within: str | None = None


@dataclass(frozen=True)
class Purpose:
    """It `updates` the map of that name. With None that is its namesake, if there is one, and with "" it is new."""

    name: str = ""
    updates: str | None = None
    start: str = ""
    entrance: str = ""
    sight: int | None = None


def planned(
    scene: Scene, source: Source, kind: str | None, grid: GridOptions, purpose: Purpose
) -> tuple[Command, dict[str, Any], list[tuple[str, bytes]]]:
    """The command, its report and its pictures. A newer picture with no `grid` is aligned as the last one was."""
    # They load Pillow, which no other command should wait for.
    from wending.app import pictures
    from wending.app.importing import picture_maps

    name = purpose.name or source.title
    old = _updated(scene, name, purpose.updates)
    if old and purpose.sight is not None:
        raise Denied(f"This replaces the picture of {old.name}. To add another map with --sight, give --new.")
    alignment = scene.mark(ALIGNMENT, old) if old and grid == GridOptions() and kind in (None, old.kind) else None
    if alignment is None:
        size = pictures.upright(source.content, source.name).size
        alignment = _aligned(source, size, kind or (old.kind if old else None), grid)
    cut = picture_maps.cut(source.content, source.name, alignment)
    squares = alignment.shape == "square"
    sight = SQUARES_SEEN if squares and purpose.sight is None else purpose.sight
    command = cut.replacing(old.id) if old else cut.adding(name, sight, purpose.start, purpose.entrance)
    counts = {"width": alignment.columns, "height": alignment.rows} if squares else {"hexes": len(alignment.cells)}
    report = {"kind": "square" if squares else "hex", "name": old.name if old else name, **counts}
    return command, report | {"skipped": [], "updated": old is not None}, cut.pieces


def _updated(scene: Scene, name: str, wanted: str | None) -> AnyMap | None:
    maps = scene.world.maps.values()
    if wanted is not None:
        return named(maps, wanted, "map") if wanted else None
    namesakes = (land for land in maps if land.name.casefold() == name.casefold())
    return next((land for land in namesakes if scene.mark(ALIGNMENT, land)), None)


def _aligned(source: Source, size: tuple[int, int], kind: str | None, grid: GridOptions) -> Alignment:
    wanted = {"--kind hex or --kind square": kind in ("hex", "square"), "--columns, the number across": grid.columns}
    if missing := ", and ".join(option for option, given in wanted.items() if not given):
        raise Denied(
            f"{source.name} is a picture, so its grid needs {missing}. Or align it in the browser, under Prep."
        )
    if kind == "square" and (grid.pointy or grid.raised):
        raise Denied("--pointy and --raised are for hexes.")
    example = "0101" if kind == "hex" else "0,0"
    first = (cell_of if kind == "hex" else square_of)(grid.first or example)
    if first is None or not all(0 <= number < 100 for number in first):
        raise Denied(f"--first takes a column and a row, each from 0 to 99, such as {example}.")
    shape = "square" if kind == "square" else "pointy" if grid.pointy else "flat"
    given = {"shape": shape, "columns": grid.columns, "rows": grid.rows or 2, "first": first, "raised": grid.raised}
    try:
        edges = [float(edge) for edge in grid.within.split(",")] if grid.within else [0, 0, *size]
        box = [edge / length for edge, length in zip(edges, size * 2, strict=True)]
        alignment = convert(given | {"box": box}, Alignment)
    except (ValueError, ValidationError):
        raise Denied(
            f"--within takes the grid’s left, top, right and bottom, such as 0,0,{size[0]},{size[1]}."
        ) from None
    return alignment if grid.rows else _with_rows_that_fit(alignment, size)


def _with_rows_that_fit(alignment: Alignment, size: tuple[int, int]) -> Alignment:
    def stretch(each: Alignment) -> float:
        wide, tall = scale_between(each.extent, each.box)
        return abs(log(wide * size[0] / (tall * size[1]))) if min(wide, tall) > 0 else 0

    return min((replace(alignment, rows=rows) for rows in range(2, MOST_ACROSS + 1)), key=stretch)
