"""What stocking hands over to be stored."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from wending.content.creature import Creature
from wending.content.generated.results import Rewording
from wending.content.maps.draft import FeatureDraft
from wending.content.roll_tables.draft import TableDraft
from wending.content.stock import Stock
from wending.generation.dungeons import Dungeon


class Stocking(Struct, frozen=True):
    """What is to be added to a campaign, or changed in it.

    - `stock`: to be kept, and handed back when the map is next stocked.
    - `features`, `reworded`: the new features, and the earlier ones that have changed.
    - `tables`: the new and the changed. Those that are attached to a hex name the map as it was handed in.
    - `outdated_tables`: the names of earlier tables that are to go.
    - `creatures`: all that the new features, tables and dungeons name.
    - `dungeons`: the new ones, by the hex that each is entered from.
    """

    stock: Stock
    features: tuple[FeatureDraft, ...] = ()
    reworded: tuple[Rewording, ...] = ()
    tables: tuple[TableDraft, ...] = ()
    outdated_tables: tuple[str, ...] = ()
    creatures: tuple[Creature, ...] = ()
    dungeons: dict[str, Dungeon] = {}


def creatures_met(
    creatures: Sequence[Creature], tables: Iterable[TableDraft], names: Iterable[str] = ()
) -> tuple[Creature, ...]:
    """The creatures that have a row in these tables, or one of these names."""
    wanted = {*names, *(row.text for table in tables for row in table.rows)}
    return tuple(each for each in creatures if each.name in wanted or each.appearing in wanted)
