"""Rumours that the GM tells the group, in their own words or from a table."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.content.roll_tables.row_truth import NO_WORDS, is_named_for_rumours, notes_for_gm, with_secrets_apart
from wending.engine.model.roll_table import RollTable, TableRow
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display, named
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Option, Widget
from wending.procedures.encounters.draws import Draw


def _rumour_tables(scene: Scene) -> list[RollTable]:
    """The tables that are named for rumours, and then any others whose first row has a truth."""
    tables = scene.world.tables.values()
    by_name = {each.id: each for each in tables if is_named_for_rumours(each.name)}
    return list((by_name | {each.id: each for each in tables if each.rows and each.rows[0].truth}).values())


class Rumour(Struct, frozen=True):
    """A rumour to tell. With no `text`, a table is rolled: by default, the first with “rumours” in its name."""

    text: Annotated[str, paragraph("What they hear")] = ""
    table: Annotated[str, line("Or roll on", "its notes stay with you")] = ""


@action("rumour", "Tell a rumour", "sound", Rumour)
def rumour(table: Table, args: Rumour) -> None:
    sources = [named(table.world.tables.values(), args.table, "table")] if args.table else _rumour_tables(table)
    if not (args.text or sources):
        raise Denied("Say what they hear, or write a table called Rumours to roll on.")
    if args.text:
        typed = with_secrets_apart(TableRow(1, 1, args.text))
        if typed.truth:
            _tell(table, typed.text, notes_for_gm(typed))
        else:
            _tell(table, args.text, "")
        return
    draw = Draw(table, "rumour", for_players=True)
    heard = draw.on(sources[0])
    if not draw.whole:
        table.tell_gm(f"They are told nothing, since a table has a gap. It gave: {heard}")
        return
    _tell(table, heard, " ".join(draw.notes))


def _tell(table: Table, heard: str, notes: str) -> None:
    if heard == NO_WORDS:
        table.tell_gm("They are told nothing, since all of that rumour is secret.")
    else:
        table.tell_group(f"They hear: {heard}", topic="rumour")
    if notes:
        table.tell_gm(notes, topic="rumour")


@display("status")
def rumour_offer(scene: Scene, _: str) -> Iterator[Widget]:
    tables = [Option(each.id, each.name) for each in _rumour_tables(scene)]
    yield offer(scene, rumour, ask=None if tables else ["text"], options={"table": tables})


PARTS = (rumour, rumour_offer)
