"""What one mind learns of maps, features and leads from another. It rests on what the two know, never on the truth."""

from collections.abc import Iterator

from wending.content.living.leads.heard import HeardLead, heard_by, lead_news
from wending.content.living.memories import memory_news
from wending.engine.knowledge.news import map_news
from wending.engine.model.events import (
    Event,
    FeatureGone,
    FeatureSet,
    TerrainSet,
)
from wending.engine.model.world import Knowledge, World
from wending.mapping.handler import is_news
from wending.mapping.handlers import handler

NOTHING = World()


def news_from(teller: World, known: Knowledge, since: World | None = None) -> Iterator[Event]:
    """The events by which a listener learns of maps, features, leads and what happened where, from a teller.

    - `teller`, `known`: what the teller and the listener each know.
    - `since`: what both knew when they parted. Only what the teller has learnt since then counts, and only where the
      listener has not learnt otherwise. With `NOTHING`, only gaps are filled. With None, the teller's word is always
      taken.
    """
    before = known if since is None else since
    yield from (TerrainSet(each) for name, each in teller.terrains.items() if name not in known.terrains)
    for land in teller.maps.values():
        if land.id not in known.maps:
            yield from map_news(land, known)
        yield from handler(land).news_from(teller, known, before)
    if teller.features is not before.features:
        yield from _features(teller, known, before)
        yield from _gone(teller, known, since or NOTHING)
    yield from lead_news(_leads(teller, known), known)
    yield from memory_news(teller, known)


def _leads(teller: World, known: World) -> dict[str, HeardLead]:
    """The teller's leads that the listener has not heard, or of which the teller has had later word."""
    ours = heard_by(known)
    told = {id: ours[id].updated_by(each) if id in ours else each for id, each in heard_by(teller).items()}
    return {id: each for id, each in told.items() if each != ours.get(id)}


def _features(teller: World, known: World, before: World) -> Iterator[Event]:
    """The teller's features, but no creature of a tactical map: there one is known only while it is in sight."""
    for feature in (each for place in sorted(teller.keyed) for each in teller.features_at(place)):
        passing = feature.kind == "creature" and teller.is_tactical(feature.place.map)
        if not passing and is_news(feature, known.features.get(feature.id), before.features.get(feature.id)):
            yield FeatureSet(feature)


def _gone(teller: World, known: World, since: World) -> Iterator[Event]:
    """The features that the teller has seen to be gone, and that the listener knows no better."""
    gone = (id for id, each in since.features.items() if id not in teller.features and known.features.get(id) == each)
    return map(FeatureGone, sorted(gone))
