"""Bringing tables into a campaign."""

from msgspec import Struct
from msgspec.structs import replace

from wending.content.roll_tables.draft import TableDraft, scope_of
from wending.content.roll_tables.text import MOST_ROWS
from wending.engine.model.roll_table import RollTable
from wending.engine.rules.action import action
from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.prep.roll_tables.keeping import keep_tables


class AddTables(Struct, frozen=True):
    """Tables to add. Each replaces any table of the same name.

    - `new`: the names that must not replace anything. The action is refused if one is in use.
    """

    tables: tuple[TableDraft, ...]
    new: tuple[str, ...] = ()


@action("add-tables", "Add tables", "table", AddTables)
def add_tables(table: Table, args: AddTables) -> None:
    existing = {each.name.casefold(): each.id for each in table.world.tables.values()}
    if taken := next((name for name in args.new if name.casefold() in existing), None):
        raise Denied(f"There is already a table called {taken}.")
    kept: dict[str, RollTable] = {}
    for draft in args.tables:
        name = draft.name.strip().casefold()
        if not 0 < len(name) <= LONGEST_LINE or not 0 < len(draft.rows) <= MOST_ROWS:
            raise Denied(f"A table needs a name of up to {LONGEST_LINE} characters, and 1 to {MOST_ROWS:,} rows.")
        if name in kept:
            raise Denied(f"Two of the tables are called {draft.name}.")
        scopes = tuple(dict.fromkeys(scope_of(table.world, each) for each in draft.use.attached))
        id = existing.get(name) or table.new_id("table", name)
        kept[name] = replace(draft.unattached(), id=id, name=draft.name.strip(), scopes=scopes)
    keep_tables(table, list(kept.values()))


PARTS = (add_tables,)
