"""Keeping switches set, jobs held and rolls made when the procedure gives them new names."""

from msgspec.structs import replace

from wending.content.procedure.renaming import Renamed
from wending.engine.rules.table import Table
from wending.game.jobs.holders import JOB
from wending.game.kept import AfterRenaming, rules_of
from wending.game.switches.positions import PACE_TODAY, REGIONS, SECRET_SWITCHES, SWITCHES, pace_switch
from wending.game.travel.today import TODAY


def _follow(table: Table, renamed: Renamed) -> None:
    world, pace = table.world, pace_switch(rules_of(table))
    for group in world.groups.values():
        for mark in (SWITCHES, SECRET_SWITCHES):
            positions = renamed.rekeyed("switch", table.mark(mark, group))
            table.set_mark(mark, group, {name: renamed.now("position", to, name) for name, to in positions.items()})
        if pace:
            table.set_mark(PACE_TODAY, group, renamed.now("position", table.mark(PACE_TODAY, group), pace.name))
        day = table.mark(TODAY, group)
        rolled = tuple((renamed.now("roll", name).casefold(), period) for name, period in day.rolled)
        table.set_mark(TODAY, group, replace(day, rolled=rolled))
    by_region = {
        name: {region: renamed.now("position", to, name) for region, to in regions.items()}
        for name, regions in renamed.rekeyed("switch", table.mark(REGIONS, world)).items()
    }
    table.set_mark(REGIONS, world, by_region)
    for member in world.characters.values():
        table.set_mark(JOB, member, renamed.now("job", table.mark(JOB, member)).casefold())


PARTS = (AfterRenaming(_follow),)
