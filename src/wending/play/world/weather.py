"""Weather: set by the GM, or rolled once a day for each region that has a table."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.common.text import TEXT
from wending.dice.notation import parse
from wending.dice.readings import ByTotal
from wending.engine.knowledge.state import Notice
from wending.engine.model.calendar import DAY
from wending.engine.model.citation import Why
from wending.engine.model.events import WeatherSet
from wending.engine.model.roll_table import RollTable, TableRow
from wending.engine.model.weather import Climate, Temperature, Weather, WeatherSpell
from wending.engine.model.world import EVERYWHERE
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.daylight import next_dawn
from wending.engine.rules.happenings import Dawned, Entered
from wending.engine.rules.offers import offer
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Reaction, Table
from wending.engine.widgets.vocabulary import Option, Readout, Widget
from wending.play.world.scheduler import Due, Schedule
from wending.procedures.encounters.draws import hour_of, table_here

WEATHER = TEXT.rule("weather")

KINDS = TEXT.tables["weather"].cells
_FACTS: dict[str, dict[str, Any]] = {
    **{f"severity {severity}": {"severity": severity} for severity in range(3)},
    "obscures": {"obscures": True},
    "severe": {"climate": "severe"},
    "extreme": {"climate": "extreme"},
    "hot": {"temperature": "hot"},
    "cold": {"temperature": "cold"},
}


def _weather_named(scene: Scene, name: str) -> Weather:
    """The kind of this name, or else plain weather that is so called."""
    cells = KINDS.get(name.lower(), {})
    return Weather(name.lower() if cells else name, **{fact: scene.setting(cell).value for fact, cell in cells.items()})


def _house_rules(scene: Scene, weather: Weather) -> tuple[Why, ...]:
    """The line that cites this kind of weather, if the GM has changed what it is like."""
    cells = [scene.setting(cell) for cell in KINDS.get(weather.name.lower(), {}).values()]
    obscures = "obscures, " if weather.obscures else ""
    facts = f"severity {weather.severity}, {obscures}{weather.climate} climate"
    if weather.temperature != "mild":
        facts += f", {weather.temperature}"
    return cells[0].if_changed(f"{weather.name.capitalize()}: {facts}", *cells) if cells else ()


def weather_of(scene: Scene, row: TableRow) -> Weather:
    """The weather in a table's row: a known kind, or its own with facts in the notes.

    Such a row is `ash fall | severity 1, obscures`.
    """
    facts = [fact.strip() for fact in row.notes.lower().split(",") if fact.strip()]
    if not (facts or row.text.lower() in KINDS) or any(fact not in _FACTS for fact in facts):
        raise Denied(
            f"“{row.text}” needs to say what it is like, as in “ash fall | severity 1, obscures, severe”. "
            f"These need nothing more: {', '.join(KINDS)}."
        )
    changes = {name: given for fact in facts for name, given in _FACTS[fact].items()}
    return replace(_weather_named(scene, row.text), **changes)


class SetWeather(Struct, frozen=True):
    name: Annotated[str, line("Weather", blank=False)]
    severity: Annotated[int, about("Severity", ge=0, le=2, minor=True)] | None = None
    obscures: Annotated[bool, about("Obscures vision", minor=True)] | None = None
    climate: Annotated[Climate, about("Climate", minor=True)] | None = None
    temperature: Annotated[Temperature, about("Temperature", minor=True)] | None = None


@action("weather", "Set the weather", "weather", SetWeather)
def set_weather(table: Table, args: SetWeather) -> None:
    if args.name.lower() not in KINDS and args.severity is None:
        raise Denied(f"Give “{args.name}” a severity, or choose from: {', '.join(KINDS)}.")
    changes = {name: given for name, given in asdict(args).items() if given is not None}
    spell = WeatherSpell(table.clock, replace(_weather_named(table, args.name), **changes))
    # The region's own too, which would otherwise win a tie.
    regions = dict.fromkeys((EVERYWHERE, table.world.region_at(table.group.outside)))
    table.record(*(WeatherSet(region, spell) for region in regions))
    table.tell_group(f"The weather turns: {args.name}.", *_house_rules(table, spell.weather))


def _look_at_the_sky(table: Table, _: Dawned | Entered) -> None:
    """Tell the group if its weather is not what it last saw. A lost one learns no more than the sky shows."""
    if table.sampling:
        return
    weather = table.world.weather_for(table.group)
    if weather != table.known.weather_spell(EVERYWHERE, table.clock).weather:
        seen = WeatherSet(EVERYWHERE, WeatherSpell(table.clock, weather))
        text = f"The weather turns: {weather.name}."
        table.notify(Notice(table.minds, text, _house_rules(table, weather), events=(seen,)))


def _unsettled_day(scene: Scene) -> Iterator[Due]:
    """Today's dawn in the group's region, if the region has had no weather since."""
    region, dawn = scene.world.region_at(scene.group.outside), next_dawn(scene) - DAY
    if not any(dawn <= spell.since <= scene.clock for spell in scene.world.weather.get(region, ())):
        yield Due(dawn, region)


def _roll_the_day(table: Table, due: Due) -> None:
    """Roll a region's weather for the day, if a table applies."""
    source = table_here(table, "weather")
    if source is None:
        return
    before = table.world.weather_spell(due.actor, table.clock).weather
    reading = _read_from(table, source, before)
    why = WEATHER.rules(source.name)
    key = f"weather/{due.actor}/{due.at}"
    weather = table.roll(Check(key, why, parse(source.dice), reading, before, words=_name, proviso="the weather holds"))
    table.record(WeatherSet(due.actor, WeatherSpell(due.at, weather)))


def _read_from(scene: Scene, source: RollTable, otherwise: Weather) -> ByTotal[Weather]:
    hour, weather_in = hour_of(scene), cache(partial(weather_of, scene))

    def weather_at(total: int) -> Weather:
        row = source.row_for(total, hour)
        return weather_in(row) if row else otherwise

    return ByTotal(weather_at)


def _name(weather: Weather) -> str:
    return weather.name


@display("status")
def sky(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.group.place and not scene.land.overland:
        return
    weather = scene.world.weather_for(scene.group)
    yield Readout("weather", "Weather", weather.name.capitalize(), warn=weather.severity > 0)
    options = [Option(name, name.capitalize()) for name in KINDS]
    yield offer(
        scene,
        set_weather,
        values={"name": weather.name if weather.name in KINDS else None},
        options={"name": options},
        importance="folded",
    )


PARTS = (
    set_weather,
    Schedule(_unsettled_day, _roll_the_day, local=True),
    Reaction(Dawned, _look_at_the_sky),
    Reaction(Entered, _look_at_the_sky),
    sky,
)
