"""Merging two sketches of one zone map. Nothing is drawn that is in neither."""

from collections.abc import Container
from itertools import count

from msgspec.structs import replace

from wending.maps.hex.map import clearer
from wending.maps.zone.layout import laid_out
from wending.maps.zone.map import Link, LinkKind, Zone, ZoneMap


def combined(mine: ZoneMap, theirs: ZoneMap, before: ZoneMap) -> ZoneMap:
    """The sketch `mine`, laid out as it is, with `theirs` added.

    Where they disagree, whichever has changed from `before` holds.
    """
    zones = {zone.name: zone for zone in mine.zones}
    links = {link.key: link for link in mine.links}
    entered = {zone.name: zone for zone in theirs.zones if zone.fog != "unknown"}
    undrawn = {name: zone for name, zone in entered.items() if name not in zones}
    for name in entered.keys() & zones.keys():
        zones[name] = replace(zones[name], fog=clearer(entered[name].fog, zones[name].fog))
    for link in theirs.links:
        if held := links.get(link.key):
            kind = _kind(held, link, before.link(link.key))
            far = next((end for end in (link.a, link.b) if end in entered and end != held.a), None)
            if far and zones[held.b].fog == "unknown":
                stand_in = zones.pop(held.b)
                if far in undrawn:
                    zones[far] = replace(undrawn.pop(far), x=stand_in.x, y=stand_in.y)
                held = link if link.b in entered else replace(held, b=far)
            links[link.key] = replace(held, kind=kind)
        elif link.b in entered:
            links[link.key] = link
        else:
            name = exit_name(link.a, link.kind, zones | undrawn)
            undrawn[name] = Zone(name)
            links[link.key] = replace(link, b=name)
    drawn = laid_out([*undrawn.values()], [*links.values()], [*zones.values()]) if undrawn else zones.values()
    return replace(mine, zones=tuple(drawn), links=tuple(links.values()))


def exit_name(zone: str, kind: LinkKind, taken: Container[str]) -> str:
    """What a sketch calls whatever lies beyond an exit."""
    names = (f"{'Way' if kind == 'open' else 'Door'} {number} from {zone}" for number in count(1))
    return next(name for name in names if name not in taken)


def _kind(mine: Link, theirs: Link, before: Link | None) -> LinkKind:
    if before:
        return theirs.kind if mine.kind == before.kind else mine.kind
    return theirs.kind if (mine.kind, theirs.kind) == ("door", "locked") else mine.kind
