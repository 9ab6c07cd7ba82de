"""The common book, which is part of every campaign."""

from wending.engine.rules.daylight import DAWN, DUSK
from wending.engine.rules.rulebook import Rulebook
from wending.kit import (
    adjusting,
    almanac,
    atlas,
    boats,
    brush,
    campaign,
    clock,
    conditions,
    editing,
    encounters,
    evening,
    features,
    followers,
    food,
    groups,
    halts,
    importing,
    inn,
    inn_bill,
    itinerary,
    keying,
    lights,
    loot,
    lost,
    missing,
    money,
    new_map,
    night,
    partings,
    party,
    pictured,
    pins,
    reminders,
    rolls,
    settlements,
    sight,
    sites,
    tables,
    terrain_types,
    treasure,
    unfinished,
    weather,
    zone_tools,
    zone_traps,
)
from wending.kit.text import TEXT

# In the order in which their widgets appear and their reactions run.
_CHAPTERS = (
    missing, clock, rolls, tables, weather, encounters, halts, reminders, lost, unfinished, itinerary, party,
    followers, lights, food, conditions, money, loot, sites, features, treasure, atlas, brush, new_map, sight,
    zone_tools, zone_traps, night,
    inn, inn_bill, settlements, boats, pins, partings, campaign, almanac, terrain_types,
    editing, pictured, keying, importing, groups, evening, adjusting,
)  # fmt: skip

BOOK = Rulebook(
    TEXT, tuple(part for chapter in _CHAPTERS for part in chapter.PARTS), always=True, borrowed=(DAWN, DUSK)
)
