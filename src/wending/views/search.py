"""Finding words among the places, notes and log that one viewer has."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from unicodedata import normalize

from msgspec import Struct

from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import AnyMap, World
from wending.journal.logs import ToldEntry
from wending.views.log import log_line
from wending.views.maps.presenters import presenter
from wending.views.maps.shapes import Hit
from wending.views.shapes import LogLine
from wending.views.viewpoint import Viewpoint

MOST_HITS = 40
"""The most places that a search gives, and the most lines of the log."""

_AROUND = 70
_ACCENTS = re.compile("[\u0300-\u036f]")


class Hits(Struct, frozen=True):
    """What a search found.

    Places whose names fit come first, and the log's newest lines. There are `more` if either list was cut.
    """

    places: list[Hit]
    lines: list[LogLine]
    more: bool


def search(viewpoint: Viewpoint, text: str) -> Hits:
    """Find whatever holds every word of `text`, in any order, letter case or accent."""
    words, world = _plain(text).split(), viewpoint.scene.world
    if not words:
        return Hits([], [], False)
    found = [hit for land in world.maps.values() for hit in _on_map(world, land, text, words)]
    found.sort(key=lambda hit: not _holds(hit.title, words))
    lines = [*islice(_in_log(viewpoint.log, words), MOST_HITS + 1)]
    return Hits(found[:MOST_HITS], lines[:MOST_HITS], max(len(found), len(lines)) > MOST_HITS)


def _plain(text: str) -> str:
    return _ACCENTS.sub("", normalize("NFD", text)).casefold().replace("’", "'")


def _holds(text: str, words: Sequence[str]) -> bool:
    plain = _plain(text)
    return all(word in plain for word in words)


def _on_map(world: World, land: AnyMap, text: str, words: Sequence[str]) -> Iterator[Hit]:
    if _holds(land.name, words):
        yield Hit(Place(land.id, ""), land.name, "landmark", "A map")
    yield from presenter(land).search(text, lambda name: _holds(name, words))
    yield from (hit for feature in world.features_on(land.id) if (hit := _feature(world, land, feature, words)))


def _feature(world: World, land: AnyMap, feature: Feature, words: Sequence[str]) -> Hit | None:
    held = ", ".join(f"{item.name} {item.gm_note}".strip() for item in world.pack(feature.id))
    prose = " ".join(f"{feature.text} {feature.gm_text} {held}".split())
    if not _holds(f"{feature.name} {feature.gm_name} {feature.place.label} {prose}", words):
        return None
    where = f"{feature.place.label}, {land.name}"
    return Hit(feature.place, feature.true_name, feature.icon, where, _excerpt(prose, words))


def _excerpt(prose: str, words: Sequence[str]) -> str:
    plain = _plain(prose)
    start = max(0, min((plain.find(word) for word in words if word in plain), default=0) - _AROUND // 2)
    if " " in prose[max(0, start - _AROUND) : start]:
        start = prose.rfind(" ", 0, start) + 1
    end = start + 2 * _AROUND
    before = "…" if start > 0 else ""
    after = "…" if end < len(prose) else ""
    return before + prose[start:end] + after


def _in_log(log: Sequence[ToldEntry], words: Sequence[str]) -> Iterator[LogLine]:
    return (log_line(told) for told in reversed(log) if _holds(" ".join(each.text for each in told.notices), words))
