"""Rumours that the GM tells the group, in their own words or from a table. Each leaves a lead."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.content.living.leads.lead import Lead
from wending.content.roll_tables.row_truth import with_secrets_apart
from wending.engine.model.roll_table import TableRow
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene, display, named
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option, Widget
from wending.mapping.atlas import MapName
from wending.play.living.leads.fields import HowTrue, Notes, PointsTo, hex_meant, lead_form
from wending.play.living.leads.rumour_tables import is_opening, rumour_tables, tell_from, tell_new


class Rumour(Struct, frozen=True):
    """A rumour to tell. With no `text`, a table is rolled: by default, the nearest table of rumours."""

    text: Annotated[str, paragraph("What they hear")] = ""
    truth: HowTrue = ""
    at: PointsTo = ""
    table: Annotated[str, line("Or roll on", "its notes stay with you")] = ""
    notes: Notes = ""
    map: MapName = ""


@action("rumour", "Tell a rumour", "sound", Rumour)
def rumour(table: Table, args: Rumour) -> None:
    sources = [named(table.world.tables.values(), args.table, "table")] if args.table else rumour_tables(table)
    if args.text:
        row = TableRow(1, 1, args.text, args.notes)
        marked = with_secrets_apart(row)
        if marked.truth:
            row = marked
        at = hex_meant(table, args.map, args.at, "at")
        tell_new(table, Lead(row.text, args.truth or row.truth, row.notes, at))
    elif args.truth or args.at or args.notes:
        raise Denied("Say what they hear. A rumour from a table has its own truth and place.", argument="text")
    elif sources:
        tell_from(table, sources[0])
    else:
        raise Denied("Say what they hear, or write a table called Rumours to roll on.")


def tell_first_rumour(table: Table) -> None:
    """Tell a group that has just been put on a generated map the rumour that it starts with, if there is one."""
    sources = rumour_tables(table)
    if sources and is_opening(table, sources[0]):
        tell_from(table, sources[0])


@display("status")
def rumour_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if not scene.state.partial:
        tables = [Option(each.id, each.name) for each in rumour_tables(scene)]
        yield lead_form(scene, rumour, tables=tables, importance="folded")


PARTS = (rumour, rumour_offer)
