"""Finding the feature, zone, region or map that a note names, in one world."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import AnyMap, World
from wending.maps.identity_cache import Same
from wending.maps.persistent import Map
from wending.views.maps.presenters import presenter

_BRACKETED = re.compile(r"\[\[[^\[\]]*\]\]")


def folded(name: str) -> str:
    """A name as it is compared: in any letter case, and with or without "the"."""
    return " ".join(name.casefold().replace("’", "'").split()).removeprefix("the ")


def places_called(world: World, name: str) -> list[Place]:
    """The places of the features with this name, then the zones and regions that have it, and then the maps."""
    wanted = folded(name)
    places = sorted(_by_name(Same(world.features)).get(wanted, ()))
    for land in world.maps.values():
        places += _named_on(Same(land), wanted)
    return places + [Place(land.id, "") for land in world.maps.values() if folded(land.name) == wanted]


def places_naming(world: World, name: str) -> Sequence[Place]:
    """The places whose notes have this name in bold, or else those that have it at all. A link to it is neither."""
    return _naming(Same(world.features), folded(name))


@lru_cache(maxsize=32)
def _by_name(features: Same[Map[str, Feature]]) -> dict[str, list[Place]]:
    places = defaultdict(list)
    for feature in features.value.values():
        places[folded(feature.name)].append(feature.place)
        if feature.gm_name:
            places[folded(feature.gm_name)].append(feature.place)
    return places


@lru_cache(maxsize=256)
def _named_on(land: Same[AnyMap], name: str) -> tuple[Place, ...]:
    return tuple(hit.place for hit in presenter(land.value).search("", lambda each: folded(each) == name))


@lru_cache(maxsize=32)
def _prose(features: Same[Map[str, Feature]]) -> list[tuple[Place, str]]:
    return [(each.place, _unlinked(each.text, each.gm_text)) for each in features.value.values()]


@lru_cache(maxsize=2**14)
def _unlinked(text: str, gm_text: str) -> str:
    return folded(_BRACKETED.sub("|", f"| {text} | {gm_text}"))


@lru_cache(maxsize=256)
def _naming(features: Same[Map[str, Feature]], name: str) -> tuple[Place, ...]:
    naming = [(place, prose) for place, prose in _prose(features) if name in prose]
    for pattern in (rf"\*\*(?:the )?{re.escape(name)}[.,:]?\*\*", rf"(?<!\w){re.escape(name)}(?!\w)"):
        if places := sorted(place for place, prose in naming if re.search(pattern, prose)):
            return tuple(places)
    return ()
