"""The calendar's names, and the usual weather of its seasons."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.engine.model.calendar import Calendar
from wending.engine.model.events import CalendarSet, TableSet
from wending.engine.model.roll_table import RollTable, Scope, TableRow
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments, about, line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Readout, Widget
from wending.play.world.month_text import read_months, write_months

MOST_MONTHS = 100

TEMPERATE = {
    "spring": {
        "clear": 6,
        "overcast": 4,
        "drizzle": 4,
        "mist": 1,
        "heavy rain": 2,
        "deep mud": 1,
        "dense fog": 1,
        "gale": 1,
    },
    "summer": {"clear": 11, "overcast": 3, "drizzle": 2, "heatwave": 2, "heavy rain": 2},
    "autumn": {"clear": 4, "overcast": 5, "drizzle": 3, "mist": 2, "heavy rain": 3, "dense fog": 1, "gale": 2},
    "winter": {
        "clear": 2,
        "frost": 5,
        "overcast": 4,
        "bitter cold": 2,
        "snowfall": 3,
        "dense fog": 2,
        "gale": 1,
        "blizzard": 1,
    },
}
"""The faces of a d20 that give each kind of weather, season by season."""


class NameCalendar(Struct, frozen=True):
    months: Annotated[
        str, paragraph("Months", "a line each, such as “Thaw 30 spring”; “Yule 1 feast” stands outside the week")
    ]
    weekdays: Annotated[str, line("Weekdays", "with commas between")] = ""
    starts: Annotated[int, about("Day 1 is this day of the year", ge=1, le=99_999)] = 1


@action("calendar", "Name the months", "calendar", NameCalendar)
def name_calendar(table: Table, args: NameCalendar) -> None:
    months = read_months(args.months)
    if not 0 < len(months) <= MOST_MONTHS:
        raise Denied(f"A year has 1 to {MOST_MONTHS} months.")
    year = sum(month.days for month in months)
    if args.starts > year:
        raise Denied(f"That year has only {year} days.")
    weekdays = tuple(name.strip() for name in args.weekdays.split(",") if name.strip())
    calendar = Calendar(tuple(months), weekdays, args.starts - 1)
    table.record(CalendarSet(calendar))
    table.tell_group(f"The date is {calendar.date(table.clock)}.")


@action("usual-weather", "Roll temperate weather each dawn", "weather", NoArguments)
def usual_weather(table: Table, _: NoArguments) -> None:
    """Add a table of temperate weather for each season. One with an unusual name gets spring's, to be edited."""
    for season in table.world.calendar.seasons:
        name = f"Temperate {season}"
        rows = list[TableRow]()
        if any(each.name.casefold() == name.casefold() for each in table.world.tables.values()):
            raise Denied(f"There is already a table called {name}.")
        for weather, faces in TEMPERATE.get("autumn" if season == "fall" else season, TEMPERATE["spring"]).items():
            low = rows[-1].high + 1 if rows else 1
            rows.append(TableRow(low, low + faces - 1, weather))
        id = table.new_id(name)
        table.record(
            TableSet(id, RollTable(id, name, "1d20", tuple(rows), "weather", (Scope("anywhere"),), season=season))
        )
    table.tell_gm("Added a table of temperate weather for each season.")


@display("prep")
def calendar_cards(scene: Scene, _: str) -> Iterator[Widget]:
    calendar = scene.world.calendar
    months = write_months(calendar.months)
    naming = offer(
        scene,
        name_calendar,
        values={"months": months, "weekdays": ", ".join(calendar.weekdays), "starts": calendar.starts + 1},
    )
    today = Readout("calendar", "Today", f"{calendar.date(scene.clock)}, {calendar.season(scene.clock)}")
    yield Card("calendar", "Calendar", "calendar", readouts=(today,), offers=(naming,), section="Campaign")
    tables = [each for each in scene.world.tables.values() if each.purpose == "weather"]
    unmatched = [
        Readout("table", "No such season", each.name, warn=True)
        for each in tables
        if each.season not in ("", *calendar.seasons)
    ]
    text = "It is rolled each dawn, from the weather tables." if tables else "It stays as you set it."
    offers = () if any(Scope("anywhere") in each.scopes for each in tables) else (offer(scene, usual_weather),)
    yield Card(
        "weather",
        "Weather",
        "weather",
        readouts=(Readout("weather", "Now", text), *unmatched),
        offers=offers,
        section="Campaign",
    )


PARTS = (name_calendar, usual_weather, calendar_cards)
