"""The options of `import`, as they are declared and as they are passed around."""

from dataclasses import dataclass
from typing import Annotated

import typer

from wending.formats.imported import Kind
from wending.maps.alignment import MOST_ACROSS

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

_PANEL = "For tables"

Picks = Annotated[
    list[str] | None,
    typer.Option("--table", metavar="NAME", help="Take only this table; * is any letters.", rich_help_panel=_PANEL),
]
Separately = Annotated[
    bool | None,
    typer.Option("--separately/--together", help="Make each column a table, or not.", rich_help_panel=_PANEL),
]
Replace = Annotated[bool, typer.Option("--replace", help="Replace tables of the same name.", rich_help_panel=_PANEL)]
Dice = Annotated[str, typer.Option("--roll-on", metavar="DICE", help="The dice to roll.", rich_help_panel=_PANEL)]
UsedFor = Annotated[str, typer.Option(metavar="PURPOSE", help="encounters, weather or other.", rich_help_panel=_PANEL)]
Attach = Annotated[
    list[str] | None,
    typer.Option(metavar="PLACE", help="A terrain, “region NAME”, anywhere or nowhere.", rich_help_panel=_PANEL),
]
Sample = Annotated[bool, typer.Option("--sample", help="Roll each table ten times.", rich_help_panel=_PANEL)]


@dataclass(frozen=True)
class MapOptions:
    """The options for a map or a picture.

    It is to `update` the map of that name. With None that is its namesake, if there is one, and with "" it is new.
    """

    update: str | None
    start: str
    entrance: str
    words: dict[str, str]


@dataclass(frozen=True)
class GridOptions:
    columns: int | None = None
    rows: int | None = None
    pointy: bool = False
    raised: bool = False
    first: str | None = None
    within: str | None = None


@dataclass(frozen=True)
class KeyOptions:
    map: str
    visibility: str
    whole: bool


@dataclass(frozen=True)
class TableOptions:
    picks: list[str] | None = None
    separately: bool | None = None
    replace: bool = False
    dice: str = ""
    used_for: str = ""
    attach: list[str] | None = None
    sample: bool = False


@dataclass(frozen=True)
class Options:
    """All that was asked of one import. `column_roles` are for a key or for tables."""

    kind: Kind | None
    name: str
    column_roles: dict[str, str]
    sight: int | None
    map: MapOptions
    grid: GridOptions
    key: KeyOptions
    tables: TableOptions
