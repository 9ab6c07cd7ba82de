"""The GM's calendar: a lane for each group, with where it was on each day."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec import Struct

from wending.engine.model.calendar import DAY, time_of
from wending.engine.model.events import Event, GroupSet, Moved, TimeSet
from wending.engine.model.feature import Place
from wending.engine.model.world import World


class Stop(Struct, frozen=True):
    """A place on a group's way: a hex, or a whole site. `name` is that of the site, or of the hex's settlement."""

    label: str
    name: str


class LaneDay(Struct, frozen=True):
    """One day of one group, or the days of one column from that `day`.

    `stops` begin with where the day did. The weather is that at its end. A lane's last day lasts `until` a time.
    """

    day: int
    stops: list[Stop]
    weather: str
    until: str | None


class Lane(Struct, frozen=True):
    """One group's row in the calendar.

    A group that has `ended` has a lane only if it lived through any of the days shown.
    """

    id: str
    name: str
    members: list[str]
    ended: bool
    last_day: int
    days: list[LaneDay]


class CharacterAtHome(Struct, frozen=True):
    """A character who has stayed at home `since` a date."""

    id: str
    name: str
    since: str
    is_played: bool


class Lanes(Struct, frozen=True):
    """The GM's calendar for a run of days.

    Days count from 1. Each column has a `span` of so many, and `dates` has the calendar's words for the first of each.
    """

    first_day: int
    last_day: int
    dates: list[str]
    lanes: list[Lane]
    at_home: list[CharacterAtHome]
    span: int


@dataclass
class _GroupHistory:
    """When a group existed, and the places at which it arrived, in order and each after its clock."""

    name: str
    since: int
    until: int
    arrivals: list[tuple[int, Place]] = field(default_factory=list)


def lanes(world: World, events: Iterable[Event], first_day: int, columns: int, span: int = 1) -> Lanes:
    shown, histories = range(first_day, first_day + columns * span, span), _histories(events)
    drawn = (_lane(world, id, history, shown) for id, history in histories.items())
    return Lanes(
        first_day,
        max(history.until for history in histories.values()) // DAY + 1,
        [world.calendar.date((day - 1) * DAY) for day in shown],
        [lane for lane in drawn if lane.days or not lane.ended],
        [
            CharacterAtHome(each.id, each.name, world.calendar.date(each.clock), each.kind == "player")
            for each in world.characters.values()
            if each.fate == "home"
        ],
        span,
    )


def _histories(events: Iterable[Event]) -> dict[str, _GroupHistory]:
    histories: dict[str, _GroupHistory] = {}
    for event in events:
        match event:
            case GroupSet(group):
                history = histories.setdefault(group.id, _GroupHistory(group.name, group.clock, group.clock))
                history.name, history.until = group.name, group.clock
                if group.place and not history.arrivals:
                    history.arrivals += [(group.clock, each) for each in (group.outside, group.place) if each]
            case TimeSet(who, clock):
                for history in (histories[id] for id in who if id in histories):
                    history.until = clock
            case Moved(who, place):
                for history in (histories[id] for id in who if id in histories):
                    history.arrivals.append((history.until, place))
    return histories


def _lane(world: World, id: str, history: _GroupHistory, shown: range) -> Lane:
    group, last_day = world.groups.get(id), history.until // DAY + 1
    members = [each.name for each in world.members(group)] if group else []
    lived = (day for day in shown if history.since // DAY + 1 < day + shown.step and day <= last_day)
    days = [_day(world, history, day, shown.step) for day in lived]
    return Lane(id, history.name, members, group is None, last_day, days)


def _day(world: World, history: _GroupHistory, day: int, span: int) -> LaneDay:
    start, end = (day - 1) * DAY, min((day - 1 + span) * DAY - 1, history.until)
    so_far = [(clock, place) for clock, place in history.arrivals if clock <= end and place.map in world.maps]
    earlier = sum(clock <= max(start, history.since) for clock, _ in so_far)
    places = [place for _, place in so_far[max(0, earlier - 1) :]]
    outside = next((place for _, place in reversed(so_far) if world.is_overland(place.map)), None)
    weather = world.weather_spell(world.region_at(outside), end).weather.name
    return LaneDay(day, [*_stops(world, places)], weather, time_of(end) if end == history.until else None)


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
            last = stop
            yield last
