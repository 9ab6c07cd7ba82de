"""Diaries made into a recap: one evening or all of them, told by day, with the route drawn."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import groupby
from operator import attrgetter

from wending.engine.model.calendar import DAY
from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.command import Denied
from wending.engine.widgets.vocabulary import Option
from wending.journal.evenings import Evenings, Stretch
from wending.views.drawing.places import Trail
from wending.views.recap.diary import Diary, landmarks
from wending.views.recap.diary_day import DiaryDay
from wending.views.recap.lulls import with_lulls_folded
from wending.views.recap.prose.day import tell_day
from wending.views.recap.shapes import LEDGER, Recap, RecapDay, RecapMap, RecapSection, RecapTale
from wending.views.recap.trail import trail

WHOLE_STORY, LATEST = 0, -1
"""What may be asked for in place of an evening's number.

The latest is the last of which the reader has something to tell.
"""

Draw = Callable[[World, AnyMap, Trail], str]
"""Gives the SVG of a map as a world has it, with a trail."""


def recap(
    campaign: str,
    evenings: Evenings,
    evening: int,
    reader: str | None,
    diaries_of: Callable[[Stretch], Sequence[Diary]],
    draw: Draw | None,
) -> Recap:
    """Make the recap of one evening, or of the whole story.

    The `reader` is a mind, or None for the GM. With nothing to `draw` them, there are no maps.
    """
    if not LATEST <= evening <= evenings.now:
        raise Denied(f"There is no evening {evening}. This is evening {evenings.now}.")
    told = evenings.clocks_told(reader)
    written: list[Diary] = []
    candidates = sorted({evenings.now, *told}, reverse=True) if evening == LATEST else [evening]
    for number in candidates:
        stretch = evenings.whole() if number == WHOLE_STORY else evenings.one(number)
        if written := [each for each in diaries_of(stretch) if each.days]:
            evening = number
            break
    if evening == LATEST:
        evening = evenings.now
    return Recap(
        campaign,
        f"Evening {evening}" if evening else "The story so far",
        reader is None,
        evening,
        [Option(str(number), f"Evening {number}: {span(clocks).lower()}") for number, clocks in told.items()],
        [tale(each.name, each.days, draw) for each in written],
    )


def span(clocks: Sequence[int]) -> str:
    first, last = (end(clocks) // DAY + 1 for end in (min, max))
    return f"Day {first}" if first == last else f"Days {first} to {last}"


def tale(name: str, days: Sequence[DiaryDay], draw: Draw | None) -> RecapTale:
    """One diary as it is told in a recap. Its maps are as they were known at its end."""
    world, route = days[-1].world, _route(days)
    lands = [world.maps[id] for id in dict.fromkeys(place.map for place in route) if id in world.maps]
    maps = [RecapMap(land.name, draw(world, land, trail(land, route, days))) for land in lands] if draw else []
    return RecapTale(name, span([day.clock for day in days]), maps, story_days(days, fold_lulls=True))


def _route(days: Iterable[DiaryDay]) -> list[Place]:
    return [place for place, _ in groupby(place for day in days for place in day.route)]


def story_days(days: Sequence[DiaryDay], *, fold_lulls: bool = False) -> list[RecapDay]:
    """A diary's days as they are read. A day that fell in two evenings is told as one, and so may a lull be."""
    whole = [reduce(DiaryDay.followed_by, parts) for _, parts in groupby(days, lambda day: day.clock // DAY)]
    name_maps = len({place.map for place in _route(days)}) > 1
    told = [_day(day, yesterday, name_maps=name_maps) for day, yesterday in zip(whole, [None, *whole], strict=False)]
    return list(with_lulls_folded(whole, told)) if fold_lulls else told


def _day(day: DiaryDay, yesterday: DiaryDay | None, *, name_maps: bool) -> RecapDay:
    world, lines = day.world, [each.line for each in day.lines]
    ways = [
        _way(world, world.maps[map], [*places], name_map=name_maps)
        for map, places in groupby(_route([day]), attrgetter("map"))
        if map in world.maps
    ]
    sections = [
        RecapSection(title, [each.text for each in lines if each.topic == topic]) for topic, title in LEDGER.items()
    ]
    title, _, date = world.calendar.date(day.clock).partition(", ")
    return RecapDay(title, date, tell_day(day, yesterday), ways, [section for section in sections if section.lines])


def _way(world: World, land: AnyMap, places: Sequence[Place], *, name_map: bool) -> str:
    if land.tactical:
        return f"In {land.name}"
    stops = " → ".join(_stop(world, place) if land.overland else place.label for place in places)
    if name_map:
        return f"{land.name}: {stops}"
    return f"At {stops}" if len(places) == 1 else stops


def _stop(world: World, place: Place) -> str:
    landmark = next((each for each in landmarks(world, place) if not each.is_treasure), None)
    return f"{landmark.name} ({place.label})" if landmark else place.label
