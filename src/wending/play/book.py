"""The common book, which is part of every campaign."""

from wending.engine.rules.daylight import DAWN, DUSK
from wending.engine.rules.rulebook import Rulebook
from wending.mapping import atlas, brush, editing, features, horizon, new_map, repicture, sites
from wending.mapping.hex import sight, terrain_types
from wending.mapping.zone import stocking
from wending.play import adjusting, campaign, groups, missing_book
from wending.play.inventory import treasure
from wending.play.party import characters, followers, partings
from wending.play.world import almanac, clock, halts, pins, reminders, telling, weather
from wending.prep import keys, reimport
from wending.prep.tables import cards
from wending.procedures.checks import called_rolls, conditions
from wending.procedures.day import food, inn, inn_bill, interruptions, night
from wending.procedures.dungeon import zone_traps
from wending.procedures.encounters import aftermath, encounter, fight
from wending.procedures.supplies import lights, loot, money, settlements
from wending.procedures.text import TEXT
from wending.procedures.travel import boats, itinerary, lost

# In the order in which their widgets appear and their reactions run.
_CHAPTERS = (
    missing_book, clock, called_rolls, cards, weather, encounter, halts, reminders, lost, interruptions, itinerary,
    characters, followers, lights, food, conditions, money, loot, sites, features, treasure, atlas, brush, new_map,
    sight, stocking, zone_traps, night, inn, inn_bill, settlements, boats, pins, partings, campaign, almanac,
    terrain_types, editing, horizon, repicture, keys, reimport, groups, fight, aftermath, telling, adjusting,
)  # fmt: skip

BOOK = Rulebook(
    TEXT, tuple(part for chapter in _CHAPTERS for part in chapter.PARTS), always=True, borrowed=(DAWN, DUSK)
)
