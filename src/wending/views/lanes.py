"""The GM's calendar: a lane for each group, with where it was on each day."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec import Struct

from wending.engine.model.calendar import DAY, time_of
from wending.engine.model.events import Event, GroupSet, Moved, TimeSet
from wending.engine.model.feature import Place
from wending.engine.model.world import World


class Stop(Struct, frozen=True):
    """A hex, or a whole site. `name` is that of the site, or of the hex's settlement."""

    label: str
    name: str


class LaneDay(Struct, frozen=True):
    """`stops` begin with where the day did. The weather is that at its end. A lane's last day lasts `until` a time."""

    day: int
    stops: list[Stop]
    weather: str
    until: str | None


class Lane(Struct, frozen=True):
    """A group that has `ended` has a lane only if it lived through any of the days shown."""

    id: str
    name: str
    members: list[str]
    ended: bool
    last_day: int
    days: list[LaneDay]


class CharacterAtHome(Struct, frozen=True):
    name: str
    since: str


class Lanes(Struct, frozen=True):
    """Days count from 1. `dates` has the calendar's words for each that is shown, from `first_day`."""

    first_day: int
    last_day: int
    dates: list[str]
    lanes: list[Lane]
    at_home: list[CharacterAtHome]


@dataclass
class _Life:
    """`arrivals` are in order, each with its clock."""

    name: str
    since: int
    until: int
    arrivals: list[tuple[int, Place]] = field(default_factory=list)


def lanes(world: World, events: Iterable[Event], first_day: int, days: int) -> Lanes:
    shown, lives = range(first_day, first_day + days), _lives(events)
    drawn = (_lane(world, id, life, shown) for id, life in lives.items())
    return Lanes(
        first_day,
        max(life.until for life in lives.values()) // DAY + 1,
        [world.calendar.date((day - 1) * DAY) for day in shown],
        [lane for lane in drawn if lane.days or not lane.ended],
        [
            CharacterAtHome(each.name, world.calendar.date(each.clock))
            for each in world.characters.values()
            if each.fate == "home"
        ],
    )


def _lives(events: Iterable[Event]) -> dict[str, _Life]:
    lives: dict[str, _Life] = {}
    for event in events:
        match event:
            case GroupSet(group):
                life = lives.setdefault(group.id, _Life(group.name, group.clock, group.clock))
                life.name, life.until = group.name, group.clock
                if group.place and not life.arrivals:
                    life.arrivals += [(group.clock, each) for each in (group.outside, group.place) if each]
            case TimeSet(who, clock):
                for life in (lives[id] for id in who if id in lives):
                    life.until = clock
            case Moved(who, place):
                for life in (lives[id] for id in who if id in lives):
                    life.arrivals.append((life.until, place))
    return lives


def _lane(world: World, id: str, life: _Life, shown: range) -> Lane:
    group, last_day = world.groups.get(id), life.until // DAY + 1
    members = [each.name for each in world.members(group)] if group else []
    lived = (day for day in shown if life.since // DAY + 1 <= day <= last_day)
    return Lane(id, life.name, members, group is None, last_day, [_day(world, life, day) for day in lived])


def _day(world: World, life: _Life, day: int) -> LaneDay:
    start, end = (day - 1) * DAY, min(day * DAY - 1, life.until)
    so_far = [(clock, place) for clock, place in life.arrivals if clock <= end and place.map in world.maps]
    earlier = sum(clock <= max(start, life.since) for clock, _ in so_far)
    places = [place for _, place in so_far[max(0, earlier - 1) :]]
    outside = next((place for _, place in reversed(so_far) if world.is_overland(place.map)), None)
    weather = world.spell(world.region_at(outside), end).weather.name
    return LaneDay(day, [*_stops(world, places)], weather, time_of(end) if end == life.until else None)


def _stops(world: World, places: Iterable[Place]) -> Iterator[Stop]:
    last = None
    for place in places:
        if world.is_overland(place.map):
            stop = Stop(
                place.label,
                next((each.true_name for each in world.features_at(place) if each.settlement), ""),
            )
        else:
            stop = Stop("", world.maps[place.map].name)
        if stop != last:
            yield (last := stop)
