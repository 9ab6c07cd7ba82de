"""How dear a settlement is, as a percentage of its price list that may change from one date to the next."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.model.events import MarkSet
from wending.engine.model.feature import Feature
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.mapping.features import OneFeature, feature_named

USUAL = 100


class PriceLevel(Struct, frozen=True, array_like=True):
    since: int
    percent: int


LEVELS: Mark[tuple[PriceLevel, ...], Feature] = Mark("common.price_levels", tuple[PriceLevel, ...], (), on=Feature)
"""A settlement's price levels, in order of date. A mind has only the one that it last saw."""


def level_at(world: World, town: Feature, moment: int | None) -> int:
    """A settlement's price level at a moment, or with None its latest."""
    begun = [each for each in LEVELS.value_in(world, town) if moment is None or each.since <= moment]
    return begun[-1].percent if begun else USUAL


def level_for(scene: Scene, town: Feature) -> int:
    """The price level that a group finds. Those at home share one shop and no date, so they find the latest."""
    has_a_date = scene.group_id is not None and not scene.is_from_home
    return level_at(scene.world, town, scene.clock if has_a_date else None)


def level_news(town: Feature, percent: int, known: Knowledge) -> list[MarkSet]:
    """The event that tells a mind how dear a settlement is now, and nothing of since when or of what is to come."""
    return LEVELS.changes(known, town, () if percent == USUAL else (PriceLevel(0, percent),))


def set_level(table: Table, town: Feature, percent: int, since: int) -> None:
    levels = (*table.mark(LEVELS, town), PriceLevel(since, percent))
    table.set_mark(LEVELS, town, tuple(sorted(levels, key=lambda each: each.since)))


class SetLevel(OneFeature, frozen=True):
    percent: Annotated[int, about("Percent of the usual prices", ge=10, le=1000)] = USUAL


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
