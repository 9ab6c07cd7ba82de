"""Bringing tables into a campaign."""

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import LONGEST_LINE
from wending.engine.command import Denied
from wending.engine.events import TableSet
from wending.engine.roll_table import RollTable
from wending.engine.rulebook import action
from wending.engine.table import Table
from wending.engine.table_draft import TableDraft, scope_of
from wending.engine.table_text import MOST_ROWS
from wending.kit.draws import table_called
from wending.kit.tables import keep_table


class AddTables(Struct, frozen=True):
    """Each replaces any table of its name."""

    tables: tuple[TableDraft, ...]


@action("add-tables", "Add tables", "table", AddTables)
def add_tables(table: Table, args: AddTables) -> None:
    names = [draft.name.strip().casefold() for draft in args.tables]
    for draft, name in zip(args.tables, names, strict=True):
        if not 0 < len(name) <= LONGEST_LINE or not 0 < len(draft.rows) <= MOST_ROWS:
            raise Denied(f"A table needs a name of up to {LONGEST_LINE} characters, and 1 to {MOST_ROWS:,} rows.")
        if names.count(name) > 1:
            raise Denied(f"Two of the tables are called {draft.name}.")
        old = table_called(table, name)
        scopes = tuple(dict.fromkeys(scope_of(table.world, each) for each in draft.use.attached))
        id = old.id if old else table.new_id("table", name)
        new = replace(draft.unattached(), id=id, name=draft.name.strip(), scopes=scopes)
        keep_table(table, new)
        _take_over(table, new, set(names))


def _take_over(table: Table, new: RollTable, fellows: set[str]) -> None:
    """Of two tables for one place and time only the older would be rolled, so that one makes way."""
    for other in table.world.tables.values():
        rival = (other.purpose, other.when, other.season) == (new.purpose, new.when, new.season)
        scopes = tuple(scope for scope in other.scopes if scope not in new.scopes)
        if rival and scopes != other.scopes and other.name.casefold() not in fellows:
            table.record(TableSet(other.id, replace(other, scopes=scopes)))
            table.tell_gm(f"Where both applied, {new.name} takes over from {other.name}.")
