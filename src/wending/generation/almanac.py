"""The weather and the calendar of a climate."""

from collections import Counter
from collections.abc import Iterator

from wending.content.creature import RegionClimate
from wending.content.roll_tables.draft import Attachment, TableDraft, TableUse
from wending.engine.model.calendar import Calendar, Month
from wending.generation.roller import Roller
from wending.generation.survey import Survey
from wending.generation.word_tables import WordTables
from wending.maps.terrain import Look

SEASONS = ("spring", "summer", "autumn", "winter")

_DAYS_IN_A_MONTH, _MONTHS_IN_A_SEASON, _DAYS_IN_A_WEEK = 30, 3, 7
_FIRST_DAY: dict[RegionClimate, int] = {"temperate": 45, "cold": 95, "arid": 5, "tropical": 280}
"""How far into the year play begins: at the kindest time for travel."""
_TELLTALES: dict[Look, RegionClimate] = {"snow": "cold", "desert": "arid", "jungle": "tropical"}


def climate_of(survey: Survey) -> RegionClimate:
    """The climate that a map's terrain suggests: temperate, unless a tenth of the land is snow, desert or jungle."""
    counts = Counter(look for look in survey.looks.values() if look in _TELLTALES)
    for look, count in counts.most_common(1):
        if 10 * count >= len(survey.land):
            return _TELLTALES[look]
    return "temperate"


def weather_tables(words: WordTables) -> Iterator[TableDraft]:
    """A table of weather for each season, from the words of one climate."""
    for season in SEASONS:
        if table := words.get(f"Skies in {season}"):
            use = TableUse("weather", (Attachment("anywhere"),), season=season)
            yield TableDraft(f"{season.capitalize()} weather", table.dice, table.rows, use)


def calendar_of(climate: RegionClimate, roller: Roller) -> Calendar:
    """A year of 364 days: each season has three months, and ends with a feast."""
    months = []
    for season in SEASONS:
        names = [roller.deal(f"Months of {season}") for _ in range(_MONTHS_IN_A_SEASON)]
        months += [Month(name, _DAYS_IN_A_MONTH, season) for name in names]
        months.append(Month(roller.deal("Feasts"), 1, season, feast=True))
    weekdays = tuple(roller.deal("Weekdays") for _ in range(_DAYS_IN_A_WEEK))
    return Calendar(tuple(months), weekdays, _FIRST_DAY[climate])
