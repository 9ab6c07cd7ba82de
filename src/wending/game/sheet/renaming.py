"""Keeping what characters have of a stat, a supply or a condition when the procedure renames it."""

from msgspec.structs import replace

from wending.content.procedure.renaming import Renamed
from wending.engine.model.events import CharacterSet
from wending.engine.rules.table import Table
from wending.game.kept import AfterRenaming
from wending.game.sheet.stats import STATS
from wending.game.upkeep.daily_use import OPENED
from wending.game.upkeep.lack import LACKS
from wending.game.upkeep.stores import STORES
from wending.procedures.characters.conditions import ENDING
from wending.procedures.characters.levels import LEVELS


def _rename_on_sheets(table: Table, renamed: Renamed) -> None:
    for _, member in sorted(table.world.characters.items()):
        table.set_mark(STATS, member, renamed.rekeyed("stat", table.mark(STATS, member)))
        for of_supplies in (STORES, OPENED):
            table.set_mark(of_supplies, member, renamed.rekeyed("supply", table.mark(of_supplies, member)))
        for of_conditions in (LEVELS, ENDING):
            table.set_mark(of_conditions, member, renamed.rekeyed("condition", table.mark(of_conditions, member)))
        lacks = {
            supply: replace(lack, held=renamed.rekeyed("condition", lack.held))
            for supply, lack in table.mark(LACKS, member).items()
        }
        table.set_mark(LACKS, member, renamed.rekeyed("supply", lacks))
        conditions = tuple(dict.fromkeys(renamed.now("condition", name) for name in member.conditions))
        if conditions != member.conditions:
            table.record(CharacterSet(replace(member, conditions=conditions)))


PARTS = (AfterRenaming(_rename_on_sheets),)
