"""Bringing a file into a campaign. The importers load Pillow, which no other command should wait for."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from wending.app import files
from wending.app.books import installed_books
from wending.app.campaign import Campaign
from wending.app.viewpoints import said_to
from wending.cli import pictures, tables
from wending.cli.program import File, Json, emit, named_values, one_of, typed
from wending.cli.sources import read_source
from wending.engine.model.feature import Visibility
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.scene import Scene
from wending.formats.imported import ImportedCharacter, ImportedMap, Kind
from wending.formats.source import Source
from wending.journal.storage.store import Pictures

_KINDS: dict[str, Kind] = {each: each for each in get_args(Kind)}


@dataclass(frozen=True)
class _Plan:
    """What an import will do, and what it will report."""

    command: Command
    report: dict[str, Any]
    pictures: Pictures = ()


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
    columns: pictures.Columns = None,
    rows: pictures.Rows = None,
    pointy: pictures.Pointy = False,
    raised: pictures.Raised = False,
    first: pictures.First = None,
    within: pictures.Within = None,
    sight: pictures.Sight = None,
    picks: tables.Picks = None,
    separately: tables.Separately = None,
    replace: tables.Replace = False,
    roll_on: tables.Dice = "",
    used_for: tables.UsedFor = "",
    attach: tables.Attach = None,
    sample: tables.Sample = False,
    as_json: Json = False,
) -> None:
    """Bring in a map, a key, a table, a character or house rules, or a newer copy of one."""
    from wending.app.importing import house_rules, imports

    if kind not in (None, *_KINDS):
        raise Denied(f"Wending cannot import a “{kind}”. It imports: {', '.join(_KINDS)}.")
    if update and (new or start or entrance):
        raise Denied("--update changes a map in place, so --new, --start and --entrance do not apply.")
    given = read_source(source, encoding)
    found = imports.look_into(
        given.content, given.name, named_values(word), typed(name), _KINDS.get(kind or ""), given.encoding
    )
    wanted = "" if new or start or entrance else update and typed(update)
    grid = pictures.GridOptions(columns, rows, pointy, raised, first, within)
    if found != "picture" and (grid != pictures.GridOptions() or sight is not None):
        raise Denied(f"{given.name} is no picture, so the options for a picture's grid and sight do not apply.")
    for_tables = tables.TableOptions(picks, separately, replace, roll_on, used_for, attach, sample)
    if found != "table" and for_tables != tables.TableOptions():
        raise Denied(f"{given.name} is not taken as tables, so the options for tables do not apply.")
    if update and not (isinstance(found, ImportedMap) or found == "picture"):
        raise Denied(f"--update is for maps, and {given.name} is none.")
    with files.opened(file, installed_books(), writing=not dry_run) as campaign:
        scene = Scene(campaign.books, campaign.state)
        if isinstance(found, ImportedMap):
            plan = _map(campaign, given, found, wanted, typed(start), typed(entrance))
        elif isinstance(found, ImportedCharacter):
            command = imports.enlisting(scene, found)
            plan = _Plan(command, imports.character_report(found, imports.tried(scene, command)))
        elif found == "picture":
            purpose = pictures.Purpose(typed(name), wanted, typed(start), typed(entrance), sight)
            plan = _Plan(*pictures.planned(scene, given, kind, grid, purpose))
        elif found == "rules":
            rules = house_rules.read(scene, given)
            plan = _Plan(rules.command, rules.report)
        elif found == "key":
            plan = _key(scene, given, typed(map), visibility, named_values(column), whole)
        else:
            plan = _Plan(*tables.planned(scene, given, typed(name), named_values(column), for_tables))
        if dry_run:
            done = imports.tried(scene, plan.command)
            said, world = ["Nothing is changed. It would say:", *imports.said_in(done)], done.state.world
        else:
            said, world = said_to(None, campaign.act(plan.command, pictures=plan.pictures)), campaign.state.world
    added = [land.name for id, land in world.maps.items() if id not in scene.world.maps]
    report = plan.report | {"said": said} | ({"name": added[0]} if added else {})
    if given.encoding_used:
        report["encoding"] = given.encoding_used
        report["skipped"] = [*dict.fromkeys([*given.doubts, *report["skipped"]])]
        if given.doubts:
            report["notes"] = [*report.get("notes", ()), "Another encoding is chosen with, say, --encoding cp1250."]
    emit(as_json, report, [*said, *report.get("notes", ()), *(f"Not taken: {line}" for line in report["skipped"])])


def _key(scene: Scene, given: Source, map: str, visibility: str, columns: Mapping[str, str], whole: bool) -> _Plan:
    from wending.app.importing import keys
    from wending.formats.keys.columns import Role

    roles = {title: one_of(Role, role, "--column") for title, role in columns.items()}
    read = keys.read(scene, given, map, visibility=one_of(Visibility, visibility, "--found"), whole=whole, roles=roles)
    for title in roles:
        if title.casefold() not in read.found.columns and not title.isdecimal():
            raise Denied(f"{given.name} has no column called “{title}”.")
    return _Plan(read.command, read.report)


def _map(campaign: Campaign, given: Source, found: ImportedMap, wanted: str | None, start: str, entrance: str) -> _Plan:
    from wending.app.importing import editions, imports

    found, edition = editions.matched(found, given.content, given.name, editions.editions(campaign.history), wanted)
    command = edition.updating(found) if edition else imports.adding(found, start, entrance=entrance)
    report = imports.report(found, edition.name if edition else found.draft.name) | {"updated": edition is not None}
    return _Plan(command, report, imports.pictures(found))
