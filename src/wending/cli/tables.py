"""The options of `import` that are for tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Annotated, Any

import typer
from msgspec.structs import replace

from wending.cli.program import one_of, typed
from wending.content.roll_tables.draft import Attachment, TableUse
from wending.engine.model.roll_table import Purpose
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene
from wending.formats.source import Source

if TYPE_CHECKING:
    from wending.formats.tables import ReadTables

_PANEL = "For tables"
_OTHER_ROLE_NAMES = {"secret": "notes", "chance": "weight"}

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
class TableOptions:
    picks: list[str] | None = None
    separately: bool | None = None
    replace: bool = False
    dice: str = ""
    used_for: str = ""
    attach: list[str] | None = None
    sample: bool = False


def planned(
    scene: Scene, given: Source, name: str, roles: Mapping[str, str], options: TableOptions
) -> tuple[Command, dict[str, Any]]:
    """The command that brings in a file's tables, and its report. The `name` is for the first that is taken."""
    from wending.app.importing import tables
    from wending.app.importing.table_offers import TableChoice
    from wending.formats.tables.found import ColumnChoice, Role

    columns = [
        ColumnChoice(column, one_of(Role, _OTHER_ROLE_NAMES.get(role.casefold(), role), "--column"))
        for column, role in roles.items()
    ]
    found = tables.find(scene, given, columns=columns, separately=options.separately)
    every = {column for table in found.tables for column in table.columns}
    for choice in columns:
        if not any(choice.is_for(each.line, each.number, each.header) for each in every):
            raise Denied(f"{given.name} has no column “{choice.column}”. Give a header, or a number from 1.")
    choices = {
        index: TableChoice(
            take=True if options.picks else None, dice=options.dice or None, use=_use(found.tables[index].use, options)
        )
        for index in _picked(found, options.picks)
    }
    if name:
        first = next((index for index in choices if options.picks or found.tables[index].likely), 0)
        choices[first] = replace(choices[first], name=name)
    read = tables.offer(scene, found, choices, only=bool(options.picks), replace=options.replace)
    report = read.report
    if options.sample:
        for listed, results in zip(report["tables"], read.samples(read.taken), strict=True):
            listed["sample"] = results
            report["notes"] += [f"{listed['name']} gives:", *(f"  {each}" for each in results)]
    return read.command, report


def _picked(found: "ReadTables", picks: list[str] | None) -> list[int]:
    if not picks:
        return list(range(len(found.tables)))
    picked = set()
    for pick in (typed(each).casefold() for each in picks):
        if not (matching := {at for at, each in enumerate(found.tables) if fnmatchcase(each.name.casefold(), pick)}):
            raise Denied(f"The file has no table called “{pick}”. --dry-run --json lists those that it has.")
        picked |= matching
    return sorted(picked)


def _use(use: TableUse, options: TableOptions) -> TableUse | None:
    """The file's use for a table, changed as the options say. None if they say nothing."""
    from wending.formats.tables.listing import attachment_in

    if not (options.used_for or options.attach):
        return None
    purpose = one_of(Purpose, options.used_for or "encounters", "--used-for")
    places = [typed(each) for each in options.attach or () if each != "nowhere"]
    attached = tuple(attachment_in(each) or Attachment("terrain", each.lower()) for each in places)
    return replace(use, purpose=purpose, attached=attached)
