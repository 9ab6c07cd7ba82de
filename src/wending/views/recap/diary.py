"""Keeping one group's or one character's diary, as history is gone through."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from wending.engine.knowledge.incident import Incident
from wending.engine.knowledge.state import Notice
from wending.engine.model.calendar import DAY, HOUR
from wending.engine.model.character import Character, Group
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import World
from wending.views.notes.parsing import parse, plain
from wending.views.recap.corrections import at_the_true_hex, mend, rename, renamed_places
from wending.views.recap.diary_day import DiaryDay, DiaryLine
from wending.views.recap.fortunes import fortunes
from wending.views.recap.shapes import RecapLine
from wending.views.recap.witnessed import WitnessedEntry

_SMALL_HOURS = 4 * HOUR
"""What happens this soon after midnight is told with the day before."""


class Diary:
    """The days of one group or character, `who`.

    It reads only the entries that it is given, so knows no more than they.
    """

    def __init__(self, who: str) -> None:
        self.who, self.name = who, ""
        self.days: list[DiaryDay] = []
        self._place: Place | None = None
        self._noted: set[tuple[str, str, str]] = set()

    def write(self, entry: WitnessedEntry, notices: Sequence[Notice]) -> bool:
        """Add an entry to the diary, and say whether it had anything to add.

        `notices` are those of the entry that concern the diary's subject.
        """
        world = entry.after
        if (subject := self._subject(world)) is None:
            return False
        if not self.name and (earlier := self._subject(entry.before)):
            self._place = earlier.place
        for old, new in renamed_places(entry.before, world):
            rename(self.days, old, new, world)
            if self._place == old:
                self._place = new
        if strays := next((each.strays for each in notices if each.strays and self.who in each.audience), None):
            mend(self.days, strays, world)
            self._place = strays[-1].true
        self.name, came_from, place = subject.name, self._place, subject.place or self._place
        lines = [
            *self._sightings(world, notices),
            *(at_the_true_hex(line, world.group_of(self.who)) for line in _told_lines(place, notices)),
        ]
        if group := entry.before.group_of(self.who):
            lines += fortunes(entry.before, world, group)
        if place == came_from and not lines:
            return False
        # A move belongs to the day on which it ends, and a night to the day before.
        has_travelled = place != came_from or any(each.kind == "toiled" for each in lines)
        then = entry.before if group and not has_travelled else world
        day = self._day_for(entry.evening, then)
        day.world, self._place = world, place
        if group:
            day.members = tuple(each.name for each in entry.before.members(group) if each.kind != "animal")
        if place and place != came_from:
            day.route.append(place)
        day.lines += [replace(each, step=len(day.route) - 1) for each in lines]
        return True

    def _subject(self, world: World) -> Character | Group | None:
        return world.characters.get(self.who) or world.groups.get(self.who)

    def _day_for(self, evening: int, world: World) -> DiaryDay:
        group, last = world.group_of(self.who), self.days[-1] if self.days else None
        clock = world.clock(group) if group else world.characters[self.who].clock
        if clock >= DAY and clock % DAY < _SMALL_HOURS:
            clock -= _SMALL_HOURS
        if last is None or (last.evening, last.clock // DAY) != (evening, clock // DAY):
            weather = world.weather_for(group).name if group else ""
            route = [self._place] if self._place else []
            self.days.append(DiaryDay(evening, clock, weather, world, route))
        return self.days[-1]

    def _sightings(self, world: World, notices: Iterable[Notice]) -> Iterator[DiaryLine]:
        """A line for each find and creature in these notices. Each is noted once, however often it is seen."""
        creatures: dict[str, list[Feature]] = {}
        for seen in (each for notice in notices for each in _noteworthy(notice)):
            key = (seen.id, seen.name, seen.text)
            if key in self._noted or _is_a_bare_exit(world, seen):
                continue
            self._noted.add(key)
            feature = world.features.get(seen.id, seen)
            if seen.kind == "creature":
                creatures.setdefault(_called(world, feature), []).append(feature)
            else:
                line = RecapLine("find", _called(world, feature), parse(seen.text).blocks)
                yield DiaryLine(feature.place, line, feature.id, incident=Incident("found", what=feature.true_name))
        for name, (first, *others) in creatures.items():
            text = f"{len(others) + 1} × {name}" if others else name
            incident = Incident("sighted", what=first.true_name, count=len(others) + 1)
            yield DiaryLine(
                first.place, RecapLine("encounter", text, parse(first.text).blocks), first.id, incident=incident
            )


def _noteworthy(notice: Notice) -> list[Feature]:
    """Creatures that come into sight, and a find, which is told by itself and with words."""
    told = [event.feature for event in notice.events if isinstance(event, FeatureSet)]
    if notice.text and len(told) == 1 and not _is_put_there(told[0]):
        return told
    return [each for each in told if each.kind == "creature"]


def _is_put_there(feature: Feature) -> bool:
    return feature.kind == "keyed" and feature.role in ("note", "boat")


def _is_a_bare_exit(world: World, feature: Feature) -> bool:
    """Whether it is only a site's way out or its stairs, with nothing to read aloud."""
    return feature.is_way and not feature.text and not world.is_overland(feature.place.map)


def landmarks(world: World, place: Place) -> Iterator[Feature]:
    """What anyone who comes to a place sees there."""
    keyed = (each for each in world.features_at(place) if each.kind == "keyed" and not _is_put_there(each))
    return (each for each in keyed if each.visibility == "obvious" and not _is_a_bare_exit(world, each))


def _called(world: World, feature: Feature) -> str:
    """A feature's name and label, but on a tactical map only its name: there a label means nothing to a reader."""
    name, land = feature.true_name, world.maps.get(feature.place.map)
    return name if land is None or land.tactical else f"{name} ({feature.place.label})"


def _told_lines(place: Place | None, notices: Iterable[Notice]) -> Iterator[DiaryLine]:
    """A line for each notice that states an incident, or whose words are filed under a topic."""
    for notice in notices:
        if notice.incident or (notice.text and notice.topic not in ("", "evening")):
            # A rumour is written as a note is, and is told here without its markup.
            text = plain(notice.text) if notice.topic == "rumour" else notice.text
            yield DiaryLine(
                place, RecapLine(notice.topic, text, secret=not notice.audience), incident=_incident_of(notice)
            )


def _incident_of(notice: Notice) -> Incident | None:
    if notice.topic == "lost":
        return Incident("was lost")
    if notice.incident and notice.topic == "rumour":
        return replace(notice.incident, what=plain(notice.incident.what))
    return notice.incident


def own_diary(mind: str, entries: Iterable[WitnessedEntry]) -> Diary:
    """The diary of a character or a group, from the entries as they were told them."""
    diary = Diary(mind)
    for entry in entries:
        diary.write(entry, entry.notices)
    return diary


def every_diary(entries: Iterable[WitnessedEntry]) -> dict[str, Diary]:
    """The GM's diary of every group, by the group's id."""
    diaries: dict[str, Diary] = {}
    for entry in entries:
        for id, group in entry.after.groups.items():
            minds = {id, *group.members}
            theirs = [each for each in entry.notices if _concerns(each, minds, is_acting=id == entry.acting)]
            diaries.setdefault(id, Diary(id)).write(entry, theirs)
    return diaries


def _concerns(notice: Notice, minds: set[str], *, is_acting: bool) -> bool:
    """Whether a notice belongs in a group's diary. One that is only the GM's belongs to the group that was acting."""
    if notice.audience:
        return not minds.isdisjoint(notice.audience)
    return is_acting
