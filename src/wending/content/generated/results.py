"""What the generators have made, as the arguments of the actions that store it.

Each holds its whole result, so that it plays the same after an upgrade or an amendment. A `seed` is only to be told.
"""

from msgspec import Struct

from wending.content.creature import Creature, RegionClimate
from wending.content.living.factions.faction import Faction
from wending.content.living.leads.lead import Lead
from wending.content.living.roamers.roamer import Roamer
from wending.content.maps.draft import FeatureDraft, HexMapDraft
from wending.content.maps.dungeon import DungeonDraft
from wending.content.roll_tables.draft import TableDraft
from wending.content.stock import Stock, StockedPlace
from wending.engine.model.calendar import Calendar


class Rewording(Struct, frozen=True):
    """A feature as it was last written, and as it now is to be."""

    before: FeatureDraft
    after: FeatureDraft


class Living(Struct, frozen=True, omit_defaults=True):
    """The faction or the roamer that comes from the place in one hex, and the lead to it.

    Until it is stored, its places have no map, and a hex's label stands for the id of the faction or the feature there.
    """

    at: str
    faction: Faction | None = None
    roamer: Roamer | None = None
    lead: Lead | None = None


class LivingChange(Struct, frozen=True):
    """What came from a place as it was last written, which for a new one is nothing, and what now is to."""

    before: Living
    after: Living


class NewTables(Struct, frozen=True, omit_defaults=True):
    """Tables for a hex map, and the creatures that they and its places name.

    `outdated` are the names of earlier ones that are to go.
    """

    climate: RegionClimate
    tables: tuple[TableDraft, ...] = ()
    creatures: tuple[Creature, ...] = ()
    outdated: tuple[str, ...] = ()


class NewPlaces(Struct, frozen=True, omit_defaults=True):
    """Places for a hex map, and the changes that they bring to what it has.

    - `background`: the map's `Stock` without its places, if that is new or has changed.
    - `places`: those of the stock that are new or have changed.
    - `dungeons`: the new ones, by the hex that each is entered from.
    - `replaced`: the place that is being rerolled, as it was.
    - `withdrawn`: the rumours that are no longer to be told.
    - `living`: the factions, roamers and leads that are new or have changed.
    """

    tables: NewTables
    background: Stock | None = None
    places: tuple[StockedPlace, ...] = ()
    features: tuple[FeatureDraft, ...] = ()
    reworded: tuple[Rewording, ...] = ()
    dungeons: dict[str, DungeonDraft] = {}
    replaced: StockedPlace | None = None
    withdrawn: tuple[str, ...] = ()
    living: tuple[LivingChange, ...] = ()


class MadeRegion(Struct, frozen=True, tag="region"):
    """A region. Its `map` has no features, since those are among its `places`."""

    seed: str
    map: HexMapDraft
    calendar: Calendar
    places: NewPlaces


class MadeDungeon(Struct, frozen=True, tag="dungeon"):
    """A dungeon on its own. `front` is its entry in the key of the hex map `map`, and is `at` "" if it has none."""

    seed: str
    draft: DungeonDraft
    creatures: tuple[Creature, ...]
    front: FeatureDraft
    map: str = ""


class MadePlaces(Struct, frozen=True, tag="places"):
    """Places for the hex map with this id."""

    seed: str
    map: str
    places: NewPlaces


class MadeTables(Struct, frozen=True, tag="tables"):
    """Tables for the hex map with this id."""

    seed: str
    map: str
    tables: NewTables


Made = MadeRegion | MadeDungeon | MadePlaces | MadeTables


class AddGenerated(Struct, frozen=True):
    """The one argument of `add-generated`."""

    made: Made
