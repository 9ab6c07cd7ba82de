"""The price level on a settlement's card, and the GM's action that sets it."""

from collections.abc import Iterator
from typing import Annotated

from wending.content.living.factions.steps import HIGHEST_PERCENT, LOWEST_PERCENT
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.mapping.features import OneFeature, feature_named
from wending.procedures.supplies.price_levels import LEVELS, USUAL, level_for, set_level


class SetLevel(OneFeature, frozen=True):
    percent: Annotated[int, about("Percent of the usual prices", ge=LOWEST_PERCENT, le=HIGHEST_PERCENT)] = USUAL


@action("price-level", "Change how dear it is", "coins", SetLevel)
def set_price_level(table: Table, args: SetLevel) -> None:
    """Set a settlement's price level from the group's date on."""
    town = feature_named(table, args.feature)
    set_level(table, town, args.percent, table.clock)
    table.tell_gm(f"Prices in {town.name} are now {args.percent}% of the usual.")


@display("feature")
def how_dear(scene: Scene, id: str) -> Iterator[Widget]:
    town = scene.world.features[id]
    if town.settlement and (percent := level_for(scene, town)) != USUAL:
        yield Readout("coins", "Prices", f"{percent}% of the usual", warn=percent > USUAL)
        yield offer(scene, set_price_level, {"feature": id}, importance="folded")


PARTS = (LEVELS, set_price_level, how_dear)
