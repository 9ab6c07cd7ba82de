"""Diaries made into a recap: one evening or all of them, by day and by topic, with the route drawn."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from wending.engine.calendar import DAY
from wending.engine.command import Denied
from wending.engine.feature import Place
from wending.engine.widgets import Option
from wending.engine.world import AnyMap, World
from wending.views.drawing.places import Trail
from wending.views.recap.diary import Diary, Leaf, landmarks
from wending.views.recap.parts import TOPICS, Recap, RecapDay, RecapMap, RecapSection, RecapTale
from wending.views.recap.trail import trail

WHOLE_STORY, LATEST = 0, -1
"""In place of an evening's number. The latest is the last of which the reader has something to tell."""

Draw = Callable[[World, AnyMap, Trail], str]
"""Gives the SVG of a map as a world has it, with a trail."""


def recap(
    campaign: str, diaries: Iterable[Diary], evening: int, now: int, draw: Draw | None, *, for_gm: bool = False
) -> Recap:
    """`now` is the evening that is open. With nothing to `draw` them, there are no maps."""
    diaries = list(diaries)
    if not LATEST <= evening <= now:
        raise Denied(f"There is no evening {evening}. This is evening {now}.")
    leaves = sorted((leaf for diary in diaries for leaf in diary.leaves), key=attrgetter("evening"))
    spans = {number: _span(list(same)) for number, same in groupby(leaves, attrgetter("evening"))}
    evening = max(spans, default=now) if evening == LATEST else evening
    chosen = ((each.name, [leaf for leaf in each.leaves if evening in (WHOLE_STORY, leaf.evening)]) for each in diaries)
    return Recap(
        campaign,
        f"Evening {evening}" if evening else "The story so far",
        for_gm,
        evening,
        [Option(str(number), f"Evening {number}: {span.lower()}") for number, span in spans.items()],
        [_tale(name, leaves, draw) for name, leaves in chosen if leaves],
    )


def _span(leaves: Sequence[Leaf]) -> str:
    first, last = (end(leaf.clock for leaf in leaves) // DAY + 1 for end in (min, max))
    return f"Day {first}" if first == last else f"Days {first} to {last}"


def _tale(name: str, leaves: Sequence[Leaf], draw: Draw | None) -> RecapTale:
    """Its maps are as they were known at its end."""
    world, route = leaves[-1].world, _route(leaves)
    lands = [world.maps[id] for id in dict.fromkeys(place.map for place in route) if id in world.maps]
    maps = [RecapMap(land.name, draw(world, land, trail(land, route, leaves))) for land in lands if draw]
    days = [_day(list(same), name_maps=len(lands) > 1) for _, same in groupby(leaves, lambda leaf: leaf.clock // DAY)]
    return RecapTale(name, _span(leaves), maps, days)


def _route(leaves: Iterable[Leaf]) -> list[Place]:
    return [place for place, _ in groupby(place for leaf in leaves for place in leaf.route)]


def _day(leaves: Sequence[Leaf], *, name_maps: bool) -> RecapDay:
    world, lines = leaves[-1].world, [line for leaf in leaves for _, line in leaf.lines]
    ways = [
        _way(world, world.maps[map], [*places], name_map=name_maps)
        for map, places in groupby(_route(leaves), attrgetter("map"))
        if map in world.maps
    ]
    sections = [RecapSection(title, [each for each in lines if each.topic == topic]) for topic, title in TOPICS.items()]
    title, _, date = world.calendar.date(leaves[0].clock).partition(", ")
    aside = ", ".join(filter(None, (date, leaves[0].weather)))
    return RecapDay(title, aside, ways, [section for section in sections if section.lines])


def _way(world: World, land: AnyMap, places: Sequence[Place], *, name_map: bool) -> str:
    if land.kind == "square":
        return f"In {land.name}"
    stops = " → ".join(_stop(world, place) if land.kind == "hex" else place.label for place in places)
    return f"{land.name}: {stops}" if name_map else f"At {stops}" if len(places) == 1 else stops


def _stop(world: World, place: Place) -> str:
    landmark = next(landmarks(world, place), None)
    return f"{landmark.name} ({place.label})" if landmark else place.label
