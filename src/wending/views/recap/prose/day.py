"""One day of a diary, told in the order in which it happened."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from wending.engine.knowledge.incident import Incident, IncidentKind
from wending.engine.model.calendar import DAY
from wending.engine.model.feature import Place
from wending.naming import listing
from wending.views.place_name import place_name
from wending.views.recap.diary_day import DiaryDay, DiaryLine
from wending.views.recap.prose import land
from wending.views.recap.prose.hexes import bearing, land_in_sight
from wending.views.recap.prose.incidents import incident_words, meal_words, night_words
from wending.views.recap.prose.nouns import definite, indefinite, name_of
from wending.views.recap.prose.paragraphs import Paragraphs
from wending.views.recap.prose.tidying import worth_telling
from wending.views.recap.prose.voice import Voice
from wending.views.recap.prose.weather import weather_words
from wending.views.recap.shapes import Passage


def tell_day(day: DiaryDay, yesterday: DiaryDay | None) -> list[Passage]:
    """A day's story. Of `yesterday` it reads only the weather and the route, so as not to say the same again."""
    return _Telling(day, yesterday).whole()


class _Telling:
    """A day's story as it is being written."""

    def __init__(self, day: DiaryDay, yesterday: DiaryDay | None) -> None:
        self._day, self._yesterday, self._world = day, yesterday, day.world
        self._voice = Voice(day.clock // DAY)
        self._lines = worth_telling(day)
        self._told = Paragraphs()
        self._step = 0
        self._has_walked = self._has_toiled = self._is_asleep = False

    def whole(self) -> list[Passage]:
        if any(self._world.is_overland(place.map) for place in self._day.route[:1]):
            self._told.add(
                weather_words(self._voice, self._day.weather, self._yesterday.weather if self._yesterday else "")
            )
        while self._lines:
            if self._lines[0].step > self._step:
                self._walk_to(self._lines[0].step)
            else:
                self._tell(self._lines.pop(0))
        self._walk_to(len(self._day.route) - 1)
        if not self._told.passages and (where := land.whereabouts(self._world, self._here)):
            self._told.add(self._voice.pick("they spent the day {}", "the day passed {}").format(where))
        return self._told.passages

    @property
    def _here(self) -> Place | None:
        return self._day.route[self._step] if self._day.route else None

    def _take(self, kind: IncidentKind, feature: str = "") -> DiaryLine | None:
        """Take out the next line of this kind at the present step, to tell it as part of another sentence."""
        for line in self._lines:
            if (line.step, line.kind, line.feature) == (self._step, kind, feature):
                self._lines.remove(line)
                return line
        return None

    def _walk_to(self, step: int) -> None:
        """Tell the route as far as this step: a sentence for each map, and one for going from map to map."""
        route = self._day.route[self._step : step + 1]
        runs = [list(places) for _, places in groupby(route, attrgetter("map"))]
        for index, places in enumerate(runs):
            if index:
                self._step += 1
                self._told.add(self._crossing(runs[index - 1][-1], places[0]))
            if len(places) > 1 and places[0].map in self._world.maps:
                self._step += len(places) - 1
                self._walk(places)
                self._has_walked, self._is_asleep = True, False
        self._step = max(self._step, step)

    def _crossing(self, start: Place, end: Place) -> str:
        left, entered = self._world.maps.get(start.map), self._world.maps.get(end.map)
        if entered is None:
            return ""
        if left and entered.overland and not left.overland:
            return f"they came out of {definite(left.name)} into the open air"
        words = self._voice.pick("they went into {}", "they entered {}").format(definite(entered.name))
        if self._has_walked and (door := land.landmark_at(self._world, start)) and door.true_name == entered.name:
            words = "they went inside"
        self._has_walked = True
        room = place_name(self._world, end)
        return words if entered.overland or room == entered.name else f"{words}, and stood in {definite(room)}"

    def _walk(self, places: Sequence[Place]) -> None:
        map = self._world.maps[places[0].map]
        if map.overland:
            self._walk_overland(places)
        elif rooms := self._rooms_entered(places):
            self._told.add(f"{self._they(places[0])} {land.indoor_words(self._voice, rooms)}")
        elif not self._has_walked:
            self._told.add(f"they explored {definite(map.name)}")

    def _rooms_entered(self, places: Sequence[Place]) -> list[str]:
        """The zones or rooms of a walk, after the first. A room that is told of as a find is not named again."""
        map = self._world.maps[places[0].map]
        names = [name for name, _ in groupby(place_name(self._world, each) for each in places)][1:]
        if not map.tactical:
            return names
        found = {each.incident.what for each in self._day.lines if each.incident and each.kind == "found"}
        return [name for name in names if name != map.name and name not in found]

    def _they(self, start: Place) -> str:
        """The opening of a sentence about a walk."""
        if self._has_walked:
            return self._voice.pick("from there they", "next they", "after that they")
        if landmark := land.landmark_at(self._world, start):
            return self._voice.pick("leaving {}, they", "from {} they").format(name_of(landmark))
        return "they"

    def _walk_overland(self, hexes: Sequence[Place]) -> None:
        they = self._they(hexes[0])
        words = f"{they} {land.overland_words(self._voice, self._world, hexes, from_where=they == 'they')}"
        on_the_way = (land.landmark_at(self._world, each) for each in hexes[1:-1] if each not in (hexes[0], hexes[-1]))
        if passed := dict.fromkeys(name_of(each) for each in on_the_way if each):
            words += f", past {listing(passed)}"
        landmark = land.landmark_at(self._world, hexes[-1])
        if landmark is None:
            self._told.add(words)
            if self._step == len(self._day.route) - 1:
                self._look_ahead(hexes[-1])
            return
        arrival = self._voice.pick("and came to", "as far as", "and reached")
        if hexes[-1] in (*self._day.route[: self._step], *(self._yesterday.route if self._yesterday else ())):
            arrival = "back to"
        found = self._take("found", landmark.id)
        self._told.add(f"{words}, {arrival} {name_of(landmark)}", found.line.aloud if found else ())

    def _look_ahead(self, place: Place) -> None:
        """Tell of land beside the day's last hex that is unlike any crossed or seen lately."""
        stale = {self._world.ground_at(each) for each in self._day.route}
        if self._yesterday and self._yesterday.route:
            stale.update(ground for ground, _ in land_in_sight(self._world, self._yesterday.route[-1]))
            stale.update(map(self._world.ground_at, self._yesterday.route))
        for ground, way in land_in_sight(self._world, place):
            if ground not in stale:
                wording = self._voice.pick("{0} lay to the {1}", "to the {1} they could see {0}")
                self._told.add(wording.format(ground, way))
                return

    def _tell(self, line: DiaryLine) -> None:
        incident = line.incident
        if incident is None:
            self._told.add(line.line.text, line.line.aloud, secret=line.line.secret)
        elif incident.kind in ("found", "sighted"):
            self._told.add(self._sighting(line, incident), line.line.aloud)
        else:
            self._told.add(self._words(incident), secret=line.line.secret)

    def _words(self, incident: Incident) -> str:
        if incident.kind in ("camped", "lodged"):
            self._is_asleep, meal = True, self._take("ate")
            where = land.whereabouts(self._world, self._here, on_the_way=self._has_toiled)
            return night_words(self._voice, incident, where, meal.incident if meal else None)
        if incident.kind == "ate":
            return meal_words(incident)
        if incident.kind == "toiled":
            self._has_toiled = True
            wording = self._voice.pick("they pressed on {}", "hours went by on the way {}", "they kept going {}")
            return wording.format(land.through(self._world, self._here))
        return incident_words(self._voice, incident, self._day.members, asleep=self._is_asleep)

    def _sighting(self, line: DiaryLine, incident: Incident) -> str:
        """A find or a creature. Others that follow it with nothing to read aloud share its sentence."""
        names = [self._thing(line, incident)]
        while not line.line.aloud and self._lines and _goes_with(line, other := self._lines[0]):
            names.append(self._thing(self._lines.pop(0), other.incident or incident))
        things = listing(dict.fromkeys(names))
        if self._here and line.place and (way := bearing(self._world, self._here, line.place)):
            return self._voice.pick("to the {1} lay {0}", "{0} lay to the {1}").format(things, way)
        if incident.kind == "sighted":
            return self._voice.pick("they caught sight of {}", "they saw {}", "ahead of them they saw {}").format(
                things
            )
        return self._voice.pick("they found {}", "they came upon {}", "they discovered {}").format(things)

    def _thing(self, line: DiaryLine, incident: Incident) -> str:
        feature = self._world.features.get(line.feature)
        if feature and feature.kind in ("room", "keyed") and not feature.is_treasure:
            return name_of(feature)
        return indefinite(incident.what, incident.count or 1)


def _goes_with(line: DiaryLine, other: DiaryLine) -> bool:
    return (line.kind, line.step) == (other.kind, other.step) and not other.line.aloud
