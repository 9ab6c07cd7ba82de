"""The common book, which is part of every campaign."""

from wending.common.text import TEXT
from wending.engine.rules.daylight import DAWN, DUSK
from wending.engine.rules.rulebook import Rulebook
from wending.mapping import brush, editing, feature_cards, features
from wending.mapping.hex import terrain_types
from wending.play import adjusting, campaign, groups, missing_book, settings
from wending.play.encounters import details, drawing, encounter_card, lairs, morale, settling
from wending.play.fights import ending, fight_card, handing_over
from wending.play.groups import evening, placing
from wending.play.inventory import belongings, debts, lights, price_levels, shops, treasure
from wending.play.living import factions, leads, memory, roamers
from wending.play.party import characters, conditions, damage, followers, partings, rolls, sheet, wounded
from wending.play.resting import inn_bill, stays, unfinished, waking
from wending.play.travel import boarding, journey_card, lost_card
from wending.play.world import (
    almanac,
    clock,
    entrances,
    halts,
    keys,
    pins,
    reminders,
    scheduler,
    traps,
    weather,
)
from wending.prep import generated, imported_characters
from wending.prep.creatures import cards as creature_cards
from wending.prep.creatures import keeping, writing
from wending.prep.map_keys import new_key, visibility
from wending.prep.maps import blank_maps, horizon, new_dungeon, new_map, newer_map, repicture, stocking, typed_zones
from wending.prep.roll_tables import cards, new_tables
from wending.procedures.day import food
from wending.procedures.travel import looking_around

# In the order in which their widgets appear and their reactions run.
_MODULES = (
    missing_book, clock, rolls, damage, cards, scheduler, weather,
    drawing, details, settling, encounter_card, halts, reminders, factions, price_levels,
    lost_card, unfinished, journey_card, characters, sheet, followers, lights, food, conditions, wounded, debts,
    belongings, entrances, features, feature_cards, treasure, placing, brush, new_map, looking_around, typed_zones,
    stocking, traps, keys, waking, stays, inn_bill, shops, boarding, pins, partings, campaign, settings, almanac,
    terrain_types, editing, blank_maps, horizon, repicture, new_key, visibility, new_tables, imported_characters,
    newer_map, leads, groups, handing_over, ending, fight_card, evening, adjusting, new_dungeon,
    morale, lairs, keeping, writing, creature_cards, generated, roamers, memory,
)  # fmt: skip

BOOK = Rulebook(TEXT, tuple(part for module in _MODULES for part in module.PARTS), always=True, borrowed=(DAWN, DUSK))
