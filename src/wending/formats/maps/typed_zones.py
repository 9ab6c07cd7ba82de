"""A file of zones as a GM types them, and how to tell it from other text with dashes in it."""

from wending.content.maps.draft import ZoneMapDraft
from wending.formats.imported import ImportedMap
from wending.formats.source import Source
from wending.maps.zone.layout import laid_out
from wending.maps.zone.map import ZoneMap
from wending.maps.zone.text import LONGEST_TEXT, BadZones, looks_like_runs, read_zones
from wending.naming import first_few

_MOST_LISTED = 10


def read(source: Source) -> ImportedMap:
    """The zone map in a file. Its arrival is the first zone that leads anywhere. Raises `Unreadable`."""
    try:
        zones, links = read_zones(source.text)
    except BadZones as error:
        cause = str(error).removesuffix(".")
        raise source.refusal(cause[0].lower() + cause[1:]) from None
    joined = {name for link in links for name in (link.a, link.b)}
    lone = [zone.name for zone in zones if zone.name not in joined]
    skipped = []
    if lone:
        skipped.append(f"Lines with no join, taken for zones that lead nowhere: {first_few(lone, _MOST_LISTED)}.")
    arrival = next((zone for zone in zones if zone.name in joined), zones[0]).name
    return ImportedMap(
        ZoneMapDraft(source.title, laid_out(zones, links), tuple(links), arrival=arrival),
        (),
        tuple(skipped),
        {"zones": len(zones), "links": len(links)},
    )


def fit(source: Source) -> float:
    """How much a file looks like typed zones, from 0 to 1."""
    if _is_clear(source):
        return 1
    return 0.3 if len(source.text) <= LONGEST_TEXT and looks_like_runs(source.text) else 0


def _is_clear(source: Source) -> bool:
    """Whether the zones are all joined up, with a door named or a zone run through, unlike a list of pairs."""
    try:
        zones, links = read_zones(source.text)
    except BadZones:
        return False
    reached = list(ZoneMap("", "", "", links=tuple(links)).spread(zones[0].name, lambda *_: True))
    worded = any(link.kind != "open" for link in links)
    passed_through = {link.a for link in links} & {link.b for link in links}
    return len(reached) == len(zones) and bool(worded or passed_through)
