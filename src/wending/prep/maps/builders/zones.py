"""Building a zone map from a draft. When a newer copy comes, zones that are already drawn stay where they are."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from wending.content.maps.draft import ZoneMapDraft
from wending.engine.model.events import ZoneMapSet, ZonesSet
from wending.engine.model.world import AnyMap
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.mapping.zone.links import keyed_links
from wending.maps.zone.layout import laid_out
from wending.maps.zone.map import Link, Zone, ZoneMap
from wending.merging import three_way
from wending.play.campaign import book_to_run
from wending.prep.maps.builders.base import Builder
from wending.prep.maps.builders.wandering import add_wandering
from wending.prep.maps.map_merge import KEPT, MapMerge


class ZoneBuilder(Builder[ZoneMapDraft]):
    def lay(self, table: Table, id: str, name: str, book: str) -> int:
        able = [each.id for each in table.listed if "zone" in each.maps]
        if book and book not in able:
            raise Denied(f"Of this campaign's books, these run zone maps: {', '.join(able) or 'none'}.")
        table.record(ZoneMapSet(id, name, book or book_to_run(table, "zone").id))
        table.record(ZonesSet(id, self.draft.zones, keyed_links(table, self.draft.links)))
        add_wandering(table, id, self.draft.wandering)
        return len(self.draft.zones)

    def spelt_as_on(self, land: AnyMap) -> ZoneMapDraft:
        """The draft, with its zones in the letter case that the map has them in, since that makes no other zone."""
        draft = self.draft
        names = {zone.name: land.label(zone.name) or zone.name for zone in draft.zones}
        links = (replace(link, a=names.get(link.a, link.a), b=names.get(link.b, link.b)) for link in draft.links)
        return replace(
            draft, zones=tuple(replace(zone, name=names[zone.name]) for zone in draft.zones), links=(*links,)
        )

    def redraw(self, merge: MapMerge) -> None:
        last, new, current = merge.copies(ZoneMap)
        drawn = {zone.name for zone in current.zones}
        added = [zone for zone in new.zones if not last.zone(zone.name) and zone.name not in drawn]
        for zone in added:
            merge.note("New zones", zone.name)
        relit = _relit(merge, last, new, current)
        links = _merged_links(merge, last, new, current, drawn | {zone.name for zone in added})
        zones = laid_out(added, links, relit)
        if (zones, links) != (current.zones, current.links):
            merge.table.record(ZonesSet(current.id, zones, links))

    def rub_out(self, merge: MapMerge) -> None:
        """Take away the zones and links that a newer copy lacks. A zone that is in use stays, with its ways out."""
        (last, new, current), in_use = merge.copies(ZoneMap), merge.in_use()
        dropped = [zone.name for zone in last.zones if current.zone(zone.name) and not new.zone(zone.name)]
        for name in dropped:
            merge.note(KEPT if name in in_use else "Zones gone", name)
        gone, kept = set(dropped) - in_use, set(dropped) & in_use
        links, unlinked = _by_ends(current.links), _by_ends(last.links).keys() - _by_ends(new.links).keys()
        for ends in [*links]:
            if gone.intersection(ends) or (ends in unlinked and kept.isdisjoint(ends)):
                merge.note("Links gone", _called(links.pop(ends)))
        if gone or len(links) < len(current.links):
            zones = tuple(zone for zone in current.zones if zone.name not in gone)
            merge.table.record(ZonesSet(current.id, zones, tuple(links.values())))


def _relit(merge: MapMerge, last: ZoneMap, new: ZoneMap, current: ZoneMap) -> list[Zone]:
    """The current zones, with their light merged."""
    zones = {zone.name: zone for zone in current.zones}
    for now in new.zones:
        if (was := last.zone(now.name)) and (here := zones.get(now.name)):
            light = three_way.merge(was.light, now.light, here.light, three_way.take_new)
            if light != here.light:
                zones[now.name] = replace(here, light=light)
                merge.note(f"Now {light}", now.name)
    return list(zones.values())


def _merged_links(
    merge: MapMerge, last: ZoneMap, new: ZoneMap, current: ZoneMap, zones: Collection[str]
) -> tuple[Link, ...]:
    """The current links, with those that the newer copy adds or changes between these `zones`."""
    links, before = _by_ends(current.links), _by_ends(last.links)
    for ends, now in _by_ends(new.links).items():
        was, here = before.get(ends), links.get(ends)
        if was and _facts(was) == _facts(now):
            continue
        if not all(end in zones for end in ends):
            merge.note("Left out, since you removed or renamed a zone", _called(now))
        elif here is None:
            links[ends] = replace(now, key=merge.table.new_id("link", now.a, now.b))
            merge.note("New links", _called(now))
        elif _facts(merged := _merged_link(merge, was or Link(now.a, now.b), now, here)) != _facts(here):
            links[ends] = merged
            merge.note("Links change", _called(merged))
    return tuple(links.values())


def _merged_link(merge: MapMerge, last: Link, new: Link, current: Link) -> Link:
    heading = current if _one_way_from(new) == _one_way_from(last) else new
    kind = merge.value(last.kind, new.kind, current.kind, _called(new))
    soundproof = merge.value(last.soundproof, new.soundproof, current.soundproof, _called(new))
    return replace(current, a=heading.a, b=heading.b, kind=kind, one_way=heading.one_way, soundproof=soundproof)


def _by_ends(links: Iterable[Link]) -> dict[tuple[str, ...], Link]:
    return {tuple(sorted((link.a, link.b))): link for link in links}


def _one_way_from(link: Link) -> str:
    return link.a if link.one_way else ""


def _facts(link: Link) -> tuple[str, str, bool]:
    """All that makes two links between the same zones differ. Which end is written first does not."""
    return _one_way_from(link), link.kind, link.soundproof


def _called(link: Link) -> str:
    return f"{link.a} to {link.b}"
