"""A history written afresh from its present state, for a campaign that has lost a record for good.

Later records may rest on the lost one, so none can be folded again. They stay as words, for the logs and recaps.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wending.engine.knowledge.state import Notice, State
from wending.engine.model import events
from wending.engine.model.events import Event
from wending.engine.model.map_events import map_events
from wending.engine.model.world import World
from wending.engine.rules.command import Command, derived_id
from wending.journal.records import Entry

RESTATE = "restate"
"""The action of the entries that hold the state. No book runs it."""


def restated(state: State, act: str, entries: Sequence[Entry]) -> Iterator[Entry]:
    """New entries that fold to `state` and keep the words of the old `entries`.

    They all belong to one `act`, which cannot be undone because it is the campaign's first.
    """
    world = state.world
    clock = max(map(world.clock, world.groups.values()))
    minds = tuple(Notice((id,), events=tuple(events_of(mind))) for id, mind in sorted(state.minds.items()))

    def stating(number: int, truth: tuple[Event, ...], notices: tuple[Notice, ...]) -> Entry:
        command = Command(derived_id(act, RESTATE, str(number)), RESTATE)
        return Entry(number, act, command, (), truth, notices, None, None, clock, {})

    yield stating(0, tuple(events_of(world)), minds)
    everyone = (*world.groups, *world.characters)
    for entry in entries:
        # A notice teaches nothing now but the time, by which its reader's log dates it.
        when = (events.TimeSet(everyone, entry.clock),)
        words = tuple(replace(each, events=when, copies=None) for each in entry.notices if each.text or each.why)
        yield replace(entry, act=act, answers=(), events=(), notices=words)
    # The words have set each mind's clocks, so it is told again what it knows.
    note = Notice(text="The campaign was recovered from a damaged file. What came before cannot be undone or amended.")
    yield stating(max((each.number for each in entries), default=0) + 1, (), (*minds, note))


def events_of(world: World) -> Iterator[Event]:
    """Events that make this world out of an empty one."""
    yield events.CampaignSet(world.name, world.books)
    yield events.CalendarSet(world.calendar)
    yield from (events.SettingSet(*each) for each in world.settings.items())
    yield from map(events.TerrainSet, world.terrains.values())
    yield from (event for land in world.maps.values() for event in map_events(land).whole())
    yield from map(events.CharacterSet, world.characters.values())
    yield from map(events.GroupSet, world.groups.values())
    yield from (events.TableSet(*each) for each in world.tables.items())
    yield from (events.WeatherSet(region, spell) for region, spells in world.weather.items() for spell in spells)
    yield from (events.FeatureSet(each) for place in sorted(world.keyed) for each in world.features_at(place))
    yield from (events.ItemSet(holder, item) for holder in sorted(world.packs) for item in world.pack(holder))
    yield from (events.MarkSet(holder, *mark) for holder in sorted(world.marks) for mark in world.marks[holder].items())
