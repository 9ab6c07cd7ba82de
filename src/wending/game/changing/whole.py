"""The whole change of game, step by step."""

from collections.abc import Sequence

from wending.common.wording import counted
from wending.content.procedure.contradictions import require_playable
from wending.content.procedure.keeper import kept_procedure
from wending.content.procedure.shape import Procedure
from wending.engine.knowledge.state import Notice
from wending.engine.model.events import CampaignSet
from wending.engine.rules.command import Denied
from wending.engine.rules.rulebook import Rulebook
from wending.engine.rules.table import Table
from wending.game.changing.maps import take_maps
from wending.game.changing.report import leave_behind
from wending.game.changing.sheets import carry_sheets, old_sheets
from wending.game.changing.underway import settle_group
from wending.game.kept import PROCEDURE, called
from wending.game.presets import presets
from wending.game.text import TEXT
from wending.procedures.handover import Handover


def take_over(table: Table, procedure: Procedure) -> None:
    """Have a procedure run the whole campaign from now on, in place of its books or its old procedure."""
    require_playable(procedure)
    books = [table.books[id] for id in table.world.books if id != TEXT.id]
    old = kept_procedure(table)
    if old == procedure and not books:
        raise Denied(f"The campaign already plays by {procedure.name}.")
    table.tell_gm("The log, the clock, tables and reminders stay, as do everyone's health, level and pack.")
    sheets = old_sheets(table, books, old)
    for book in books:
        _leave_book(table, book)
    if old:
        _leave_procedure(table, old, procedure)
    table.record(CampaignSet(table.world.name, (TEXT.id,)))
    table.set_mark(PROCEDURE, table.world, procedure)
    take_maps(table, books)
    carry_sheets(table, sheets)
    _settle_groups(table, books)
    everyone = tuple(mind for group in table.world.groups.values() for mind in table.world.minds(group))
    table.notify(Notice(everyone, f"From now on the rules are those of {procedure.name}."), first=True)


def _leave_book(table: Table, book: Rulebook) -> None:
    for handover in book.each(Handover):
        for text in handover.left_behind(table):
            leave_behind(table, text)
        handover.wind_up(table)
    if changed := sum(key.partition(".")[0] == book.id for key in table.world.settings):
        leave_behind(table, f"{counted(changed, 'house rule')} for {book.text.title}.")


def _leave_procedure(table: Table, old: Procedure, new: Procedure) -> None:
    if old != new and old not in presets().values():
        leave_behind(table, f"Your own changes to {old.name}. Save them to a file first, if you may want them again.")
    for supply in old.supplies:
        if supply.kind != "food" and called(new.supplies, supply.name) is None:
            leave_behind(table, f"{supply.name}, which is no longer counted.")


def _settle_groups(table: Table, books: Sequence[Rulebook]) -> None:
    acting = table.group_id
    for group in list(table.world.groups):
        table.turn_to(group)
        settle_group(table)
    table.turn_to(acting)
    if books and any(land.overland for land in table.world.maps.values()):
        leave_behind(table, "Today's travel so far, any progress into a hex, and the pace. The day is counted afresh.")
