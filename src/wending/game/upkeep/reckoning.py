"""The reckoning at dawn, when the day's supplies are used up and whoever went short pays for it."""

from fractions import Fraction

from wending.content.procedure.upkeep import Supply
from wending.engine.model.events import TimeSet
from wending.engine.rules.happenings import Dawned
from wending.engine.rules.rulebook import KEEPING_THE_DAY, only
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table, reaction
from wending.game.kept import rules_of
from wending.game.upkeep.daily_use import Uses, daily_uses
from wending.game.upkeep.meals import finish_eating
from wending.game.upkeep.recovery import recover
from wending.game.upkeep.refills import source_here
from wending.game.upkeep.shortage import settle_shortages
from wending.game.upkeep.using_up import roll_usage_dice, use_count
from wending.procedures.day.food import forget_meals


@reaction(Dawned)
def reckon_the_day(table: Table, _: Dawned) -> None:
    last_night = _just_before_dawn(table)
    for supply in rules_of(table).procedure.supplies:
        uses = daily_uses(last_night, supply)
        had = _use(table, supply, uses)
        settle_shortages(table, supply, {who: had[who] / use.total for who, use in uses.items()})
    recover(table, "supply")
    forget_meals(table)


def _just_before_dawn(scene: Scene) -> Scene:
    """The scene a second ago, which still has the weather of the day that is being reckoned."""
    moment = TimeSet((scene.group.id, *scene.group.members), scene.clock - 1)
    return Scene(scene.books, scene.state.after(moment), scene.by, scene.group_id)


def _use(table: Table, supply: Supply, uses: Uses) -> dict[str, Fraction]:
    """Use up a day's worth of a supply, and give what each member had."""
    if supply.kind == "food":
        return finish_eating(table, supply, uses)
    if source_here(table, supply):
        return {who: use.total for who, use in uses.items()}
    if supply.kind == "usage_die":
        return roll_usage_dice(table, supply, uses)
    return use_count(table, supply, uses)


PARTS = only(KEEPING_THE_DAY, reckon_the_day)
