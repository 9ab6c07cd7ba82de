"""Where a group was, and the land that it crossed, in words."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import World
from wending.maps.terrain import Look
from wending.naming import listing
from wending.views.recap.diary import landmarks
from wending.views.recap.prose.hexes import bearing, way_followed
from wending.views.recap.prose.nouns import definite, name_of
from wending.views.recap.prose.voice import Voice


class _Wording(NamedTuple):
    """The words for one look of terrain: going `through` it, being `within` it, and the `verbs` of going."""

    through: str
    within: str
    verbs: tuple[str, ...]


_OPEN = ("headed", "struck out", "made their way", "travelled")
_THICK = ("pushed", "forced a way", "worked their way", "struggled")
_WORDINGS: dict[Look, _Wording] = {
    "plains": _Wording("across", "out on", _OPEN),
    "farmland": _Wording("through", "in", _OPEN),
    "hills": _Wording("over", "in", ("tramped", "wound their way", "climbed")),
    "forest": _Wording("through", "in", ("made their way", "threaded their way", "pressed")),
    "deep forest": _Wording("through", "in", _THICK),
    "jungle": _Wording("through", "in", _THICK),
    "swamp": _Wording("through", "in", ("waded", "slogged", "picked their way")),
    "desert": _Wording("across", "out in", ("trudged", "plodded", "toiled")),
    "snow": _Wording("across", "in", ("trudged", "broke a trail", "plodded")),
    "mountains": _Wording("through", "high in", ("climbed", "scrambled", "laboured")),
    "water": _Wording("across", "on", ("made their way", "held a course")),
}
_MOST_ROOMS = 4


def landmark_at(world: World, place: Place) -> Feature | None:
    """What gives a hex its name, if anything does."""
    if not world.is_overland(place.map):
        return None
    standing = (each for each in landmarks(world, place) if each.is_fixture and not each.is_treasure)
    return max(standing, key=lambda each: each.settlement, default=None)


def whereabouts(world: World, place: Place | None, *, on_the_way: bool = False) -> str:
    """Where a place is, such as "by the Mill" or "in the forest". It is blank if nothing is known of it.

    A group that is `on_the_way` out of a hex has left its landmark behind.
    """
    if place is None or place.map not in world.maps:
        return ""
    land = world.maps[place.map]
    if not land.overland:
        return f"in {definite(land.name if land.tactical else place.label)}"
    if not on_the_way and (landmark := landmark_at(world, place)):
        return f"{'in' if landmark.settlement else 'by'} {name_of(landmark)}"
    ground = world.ground_at(place)
    return f"{_wording(world, ground).within} the {ground}" if ground else ""


def through(world: World, place: Place | None) -> str:
    """The going in a hex, such as "through the swamp"."""
    ground = world.ground_at(place) if place else None
    return f"{_wording(world, ground).through} the {ground}" if ground else "onward"


def _wording(world: World, ground: str) -> _Wording:
    terrain = world.terrain_types().get(ground)
    return _WORDINGS[terrain.look if terrain else "plains"]


def overland_words(voice: Voice, world: World, hexes: Sequence[Place], *, from_where: bool) -> str:
    """A walk from the first of these hexes, with no subject: "followed the road north over the hills".

    With `from_where`, it may say what land was left behind.
    """
    heading = bearing(world, hexes[0], hexes[-1]) or "in a loop"
    grounds = [ground for ground, _ in groupby(map(world.ground_at, hexes[1:])) if ground]
    if not grounds:
        return f"went {heading}"
    first, last, left = grounds[0], grounds[-1], world.ground_at(hexes[0])
    if way := way_followed(world, hexes):
        verb = voice.pick("followed the {}", "kept to the {}", "took the {}").format(way)
    else:
        verb = voice.pick(*_wording(world, first).verbs)
    if len(grounds) == 1 and left and left != first:
        onto = "onto" if _wording(world, first).within.endswith("on") else "into"
        words = f"{verb} {heading} {onto} the {first}"
        return voice.pick(words, f"left the {left} and {words}") if from_where else words
    crossed = list(dict.fromkeys(grounds))
    if len(crossed) > 2 or (len(crossed) == 2 and first == last):
        return f"{verb} {heading} through {listing(crossed)}"
    words = f"{verb} {heading} {_wording(world, first).through} the {first}"
    return words if first == last else f"{words} and {_wording(world, last).through} the {last}"


def indoor_words(voice: Voice, rooms: Sequence[str]) -> str:
    """A walk through the zones or rooms with these names, with no subject: "went through the Hall to the Pantry"."""
    *passed, last = map(definite, rooms)
    between = [each for each in dict.fromkeys(passed) if each != last]
    if len(between) > _MOST_ROOMS:
        return f"made their way through room after room to {last}"
    if between:
        return voice.pick("went through {} to {}", "passed through {} and came to {}").format(listing(between), last)
    return voice.pick("went on to {}", "moved on to {}", "came to {}", "made their way to {}").format(last)
