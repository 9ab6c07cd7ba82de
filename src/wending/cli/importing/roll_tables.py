"""From the options for random tables to the plan of their import."""

from fnmatch import fnmatchcase

from msgspec.structs import replace

from wending.cli.importing.options import Options, TableOptions
from wending.cli.program import one_of, typed
from wending.content.roll_tables.draft import Attachment, TableUse
from wending.engine.model.roll_table import Purpose
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.formats.roll_tables import ReadTables
from wending.formats.roll_tables.found import ColumnChoice, Role
from wending.formats.roll_tables.listing import attachment_in
from wending.formats.source import Source
from wending.importing.roll_tables.fitting import TableChoice
from wending.importing.roll_tables.plan import TableImport, plan_tables
from wending.importing.roll_tables.reading import read_tables

_OTHER_ROLE_NAMES = {"secret": "notes", "chance": "weight"}


def tables_plan(scene: Scene, source: Source, options: Options) -> TableImport:
    asked = options.tables
    columns = [
        ColumnChoice(column, one_of(Role, _OTHER_ROLE_NAMES.get(role.casefold(), role), "--column"))
        for column, role in options.column_roles.items()
    ]
    found = read_tables(scene, source, columns=columns, separately=asked.separately)
    every = {column for table in found.tables for column in table.columns}
    for choice in columns:
        if not any(choice.is_for(each.line, each.number, each.header) for each in every):
            raise Denied(f"{source.name} has no column “{choice.column}”. Give a header, or a number from 1.")
    choices = _choices(found, asked, options.name)
    return plan_tables(scene, found, choices, only=bool(asked.picks), replace=asked.replace, sample=asked.sample)


def _choices(found: ReadTables, options: TableOptions, name: str) -> dict[int, TableChoice]:
    """A choice for each table that was picked, or else for all. The `name` is for the first that is taken."""
    choices = {
        index: TableChoice(
            take=True if options.picks else None, dice=options.dice or None, use=_use(found.tables[index].use, options)
        )
        for index in _picked(found, options.picks)
    }
    if name:
        first = next((index for index in choices if options.picks or found.tables[index].likely), 0)
        choices[first] = replace(choices[first], name=name)
    return choices


def _picked(found: ReadTables, picks: list[str] | None) -> list[int]:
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
    if not (options.used_for or options.attach):
        return None
    purpose = one_of(Purpose, options.used_for or "encounters", "--used-for")
    places = [typed(each) for each in options.attach or () if each != "nowhere"]
    attached = tuple(attachment_in(each) or Attachment("terrain", each.lower()) for each in places)
    return replace(use, purpose=purpose, attached=attached)
