"""Bringing a file into a campaign."""

from pathlib import Path
from typing import Annotated, get_args

import typer

from wending.cli.importing import options
from wending.cli.importing.options import GridOptions, KeyOptions, MapOptions, Options, TableOptions
from wending.cli.program import File, Json, emit, named_values, typed
from wending.engine.rules.command import Denied
from wending.formats.imported import Kind

_KINDS: dict[str, Kind] = {each: each for each in get_args(Kind)}


def import_(
    file: File,
    source: Annotated[Path, typer.Argument(metavar="SOURCE", help="The file to bring in, or a folder of notes.")],
    kind: Annotated[str | None, typer.Option(help=f"What to bring it in as: {', '.join(_KINDS)}.")] = None,
    name: Annotated[str, typer.Option(help="What to call a map, character or table.", show_default=False)] = "",
    word: Annotated[
        list[str] | None, typer.Option(metavar="WORD=TERRAIN", help="Take a word for another terrain.")
    ] = None,
    start: Annotated[
        str, typer.Option(metavar="PLACE", help="Where to put the group, or where the entrance leads.")
    ] = "",
    entrance: Annotated[str, typer.Option(metavar="HEX", help="The hex that leads to this map.")] = "",
    map: Annotated[str, typer.Option("--map", metavar="MAP", help="The map that a key is for.")] = "",
    update: Annotated[
        str | None, typer.Option(metavar="MAP", help="The map to update. By default, the one of the same name.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Add a map, though there is one of the same name.")] = False,
    whole: Annotated[
        bool, typer.Option("--whole", help="Remove the entries that a newer copy of a key lacks.")
    ] = False,
    visibility: Annotated[
        str,
        typer.Option("--found", metavar="HOW", help="How a key's new entries are found: secret, hidden or obvious."),
    ] = "secret",
    column: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN=ROLE", help="Take a column, by header or number, otherwise.")
    ] = None,
    encoding: Annotated[
        str, typer.Option(metavar="NAME", help="The encoding of text that is not Unicode, such as cp1250.")
    ] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")] = False,
    columns: options.Columns = None,
    rows: options.Rows = None,
    pointy: options.Pointy = False,
    raised: options.Raised = False,
    first: options.First = None,
    within: options.Within = None,
    sight: options.Sight = None,
    picks: options.Picks = None,
    separately: options.Separately = None,
    replace: options.Replace = False,
    roll_on: options.Dice = "",
    used_for: options.UsedFor = "",
    attach: options.Attach = None,
    sample: options.Sample = False,
    as_json: Json = False,
) -> None:
    """Bring in a map, a key, a table, a character, house rules or your game, or a newer copy."""
    # The importers load Pillow, which no other command should wait for.
    from wending.cli.importing.running import run_import
    from wending.cli.importing.sources import read_source

    if kind not in (None, *_KINDS):
        raise Denied(f"Wending cannot import a “{kind}”. It imports: {', '.join(_KINDS)}.")
    if new or start or entrance:
        if update:
            raise Denied("--update changes a map in place, so --new, --start and --entrance do not apply.")
        update = ""
    given = read_source(source, encoding)
    asked = Options(
        kind=_KINDS.get(kind or ""),
        name=typed(name),
        column_roles=named_values(column),
        sight=sight,
        map=MapOptions(update and typed(update), typed(start), typed(entrance), named_values(word)),
        grid=GridOptions(columns, rows, pointy, raised, first, within),
        key=KeyOptions(typed(map), visibility, whole),
        tables=TableOptions(picks, separately, replace, roll_on, used_for, attach, sample),
    )
    report = run_import(file, given, asked, dry_run=dry_run)
    left_out = (f"Not taken: {line}" for line in report["skipped"])
    emit(as_json, report, [*report["said"], *report.get("notes", ()), *left_out])
