"""A newer copy's zones and links. Those that are already drawn stay where they are."""

from collections.abc import Iterable

from msgspec.structs import replace

from wending.content.maps.draft import ZoneMapDraft
from wending.engine.model.events import ZonesSet
from wending.mapping.zone.links import zone_map
from wending.maps.zone.layout import laid_out
from wending.maps.zone.map import Link, ZoneMap
from wending.prep.reimport.ground import KEPT
from wending.prep.reimport.merging import Revision

_Ends = tuple[str, ...]


def respelt(draft: ZoneMapDraft, mine: ZoneMap) -> ZoneMapDraft:
    """With its zones in the letter case that the campaign has them in, since that makes no other zone."""
    names = {zone.name: mine.label(zone.name) or zone.name for zone in draft.zones}
    return replace(
        draft,
        zones=tuple(replace(zone, name=names[zone.name]) for zone in draft.zones),
        links=tuple(replace(link, a=names.get(link.a, link.a), b=names.get(link.b, link.b)) for link in draft.links),
    )


def redraw_zones(revision: Revision, old: ZoneMap, new: ZoneMap, mine: ZoneMap) -> None:
    """Nothing is taken away yet."""
    drawn = {zone.name: zone for zone in mine.zones}
    added = [zone for zone in new.zones if not old.zone(zone.name) and zone.name not in drawn]
    for zone in added:
        revision.note("New zones", zone.name)
    for zone in new.zones:
        if (was := old.zone(zone.name)) and (here := drawn.get(zone.name)) and was.light != zone.light != here.light:
            drawn[zone.name] = replace(here, light=zone.light)
            revision.note(f"Now {zone.light}", zone.name)

    links, before, names = _by_ends(mine.links), _by_ends(old.links), {*drawn, *(zone.name for zone in added)}
    for ends, link in _by_ends(new.links).items():
        if ends in before and _facts(before[ends]) == _facts(link):
            continue
        if not names.issuperset(ends):
            revision.note("Left out, since you removed or renamed a zone", _called(link))
            continue
        merged = _merged_link(revision, before.get(ends), link, links.get(ends))
        if ends not in links or _facts(merged) != _facts(links[ends]):
            revision.note("Links change" if ends in links else "New links", _called(merged))
            links[ends] = merged
    joined = tuple(links.values())
    if (zones := laid_out(added, joined, [*drawn.values()]), joined) != (mine.zones, mine.links):
        revision.table.record(ZonesSet(mine.id, zones, joined))


def _merged_link(revision: Revision, old: Link | None, new: Link, mine: Link | None) -> Link:
    if mine is None:
        return replace(new, key=revision.table.new_id("link", new.a, new.b))
    where, old = _called(new), old or Link(new.a, new.b)
    way = new if _facts(old)[0] != _facts(new)[0] else mine
    kind = revision.merged(old.kind, new.kind, mine.kind, where)
    soundproof = revision.merged(old.soundproof, new.soundproof, mine.soundproof, where)
    return Link(way.a, way.b, kind, way.one_way, soundproof, mine.key)


def rub_out_zones(revision: Revision, old: ZoneMap, new: ZoneMap) -> None:
    """What the file no longer has. A zone that is in use stays, and so do its links, or nobody could leave it."""
    mine, in_use = zone_map(revision.table, revision.map), revision.in_use()
    dropped = [zone.name for zone in old.zones if mine.zone(zone.name) and not new.zone(zone.name)]
    for name in dropped:
        revision.note(KEPT if name in in_use else "Zones gone", name)
    gone, kept = set(dropped) - in_use, set(dropped) & in_use
    links, unlinked = _by_ends(mine.links), _by_ends(old.links).keys() - _by_ends(new.links).keys()
    for ends in [*links]:
        if gone.intersection(ends) or (ends in unlinked and kept.isdisjoint(ends)):
            revision.note("Links gone", _called(links.pop(ends)))
    if gone or len(links) < len(mine.links):
        zones = tuple(zone for zone in mine.zones if zone.name not in gone)
        revision.table.record(ZonesSet(mine.id, zones, tuple(links.values())))


def _by_ends(links: Iterable[Link]) -> dict[_Ends, Link]:
    return {tuple(sorted((link.a, link.b))): link for link in links}


def _facts(link: Link) -> tuple[str, str, bool]:
    """Where it is one-way from, if it is, and what it is. Which end is written first is no difference."""
    return link.a if link.one_way else "", link.kind, link.soundproof


def _called(link: Link) -> str:
    return f"{link.a} to {link.b}"
