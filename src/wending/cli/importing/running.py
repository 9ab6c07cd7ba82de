"""Doing one import, or saying what it would do."""

from pathlib import Path

from wending.app import files
from wending.app.books import installed_books
from wending.app.viewpoints import said_to
from wending.cli.importing.options import GridOptions, Options, TableOptions
from wending.cli.importing.pictures import picture_plan
from wending.cli.importing.roll_tables import tables_plan
from wending.cli.program import one_of
from wending.engine.model.feature import Visibility
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.formats.imported import ImportedCharacter, ImportedMap
from wending.formats.map_keys.columns import Role
from wending.formats.recognising import Found
from wending.formats.source import Source
from wending.importing.any_file import look_into
from wending.importing.characters import plan_character
from wending.importing.house_rules import plan_house_rules
from wending.importing.map_keys.plan import plan_key
from wending.importing.maps.plan import plan_map
from wending.importing.maps.updatable import updatable_maps
from wending.importing.plan import Plan, Report, said_in
from wending.importing.procedure import plan_procedure
from wending.journal.history import History


def run_import(file: Path, source: Source, options: Options, *, dry_run: bool) -> Report:
    """Import into the campaign in a `file`, and give the plan's report with what was `said` in the log."""
    found = look_into(source, options.map.words, options.name, options.kind)
    _check_options_apply(source, found, options)
    with files.opened(file, installed_books(), writing=not dry_run) as campaign:
        scene = Scene(campaign.books, campaign.state)
        plan = _plan(scene, campaign.history, source, found, options)
        report = plan.report
        if dry_run:
            done = plan.tried(scene)
            report["said"], world = ["Nothing is changed. It would say:", *said_in(done)], done.state.world
        else:
            report["said"] = said_to(None, campaign.act(plan.command, pictures=plan.pictures))
            world = campaign.state.world
    if added := [land.name for id, land in world.maps.items() if id not in scene.world.maps]:
        report["name"] = added[0]
    if source.encoding_used:
        report["encoding"] = source.encoding_used
        report["skipped"] = [*dict.fromkeys([*source.doubts, *report["skipped"]])]
    if source.doubts:
        report["notes"] = [*report.get("notes", ()), "Another encoding is chosen with, say, --encoding cp1250."]
    return report


def _check_options_apply(source: Source, found: Found, options: Options) -> None:
    if found != "picture" and (options.grid != GridOptions() or options.sight is not None):
        raise Denied(f"{source.name} is no picture, so the options for a picture's grid and sight do not apply.")
    if found != "table" and options.tables != TableOptions():
        raise Denied(f"{source.name} is not taken as tables, so the options for tables do not apply.")
    if options.map.update and not (isinstance(found, ImportedMap) or found == "picture"):
        raise Denied(f"--update is for maps, and {source.name} is none.")


def _plan(scene: Scene, history: History, source: Source, found: Found, options: Options) -> Plan:
    match found:
        case ImportedMap():
            asked, updatable = options.map, updatable_maps(history)
            return plan_map(source, found, updatable, update=asked.update, start=asked.start, entrance=asked.entrance)
        case ImportedCharacter():
            return plan_character(scene, found)
        case "picture":
            return picture_plan(scene, source, options)
        case "key":
            return _key_plan(scene, source, options)
        case "table":
            return tables_plan(scene, source, options)
        case "rules":
            return plan_house_rules(scene, source)
        case "procedure":
            return plan_procedure(scene, source)


def _key_plan(scene: Scene, source: Source, options: Options) -> Plan:
    roles = {title: one_of(Role, role, "--column") for title, role in options.column_roles.items()}
    visibility = one_of(Visibility, options.key.visibility, "--found")
    plan = plan_key(scene, source, options.key.map, visibility=visibility, whole=options.key.whole, roles=roles)
    for title in roles:
        if title.casefold() not in plan.found.columns and not title.isdecimal():
            raise Denied(f"{source.name} has no column called “{title}”.")
    return plan
