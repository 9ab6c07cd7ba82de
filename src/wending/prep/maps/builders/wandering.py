"""The table of encounters that comes with a site."""

from wending.engine.model.events import TableSet
from wending.engine.model.roll_table import RollTable, Scope, TableRow
from wending.engine.rules.table import Table


def add_wandering(table: Table, map: str, rows: tuple[TableRow, ...]) -> None:
    """Give the site with this id a table of these rows, one for each face of a die. With no rows it gets none."""
    if rows:
        id, name = table.new_id("wandering"), f"Wandering in {table.world.maps[map].name}"
        table.record(TableSet(id, RollTable(id, name, f"1d{len(rows)}", rows, "encounters", (Scope("site", map),))))
