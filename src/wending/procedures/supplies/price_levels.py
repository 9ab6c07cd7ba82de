"""How dear a settlement is, as a percentage of its price list that may change from one date to the next."""

from msgspec import Struct

from wending.engine.model.events import MarkSet
from wending.engine.model.feature import Feature
from wending.engine.model.world import Knowledge, World
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table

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


def level_for(scene: Scene, town: Feature | None) -> int:
    """The price level that a group finds. Those at home share one shop and no date, so they find the latest."""
    if town is None:
        return USUAL
    has_a_date = scene.group_id is not None and not scene.is_from_home
    return level_at(scene.world, town, scene.clock if has_a_date else None)


def level_news(town: Feature, percent: int, known: Knowledge) -> list[MarkSet]:
    """The event that tells a mind how dear a settlement is now, and nothing of since when or of what is to come."""
    return LEVELS.changes(known, town, () if percent == USUAL else (PriceLevel(0, percent),))


def set_level(table: Table, town: Feature, percent: int, since: int) -> None:
    levels = (*table.mark(LEVELS, town), PriceLevel(since, percent))
    table.set_mark(LEVELS, town, tuple(sorted(levels, key=lambda each: each.since)))


def at_level(price: int, percent: int) -> int:
    """A usual price, in copper, at a price level. A part of a copper rounds up."""
    return -(-price * percent // USUAL)
