"""A zone map as it is typed: a line for each run, such as `Gate - Hall -locked- Crypt (dark)`."""

import re
from typing import get_args

from msgspec.structs import replace

from wending.maps.zones import Link, LinkKind, Zone, ZoneLight

MOST_ZONES = 500
MOST_LINKS = 2000
LONGEST_NAME = 60
LONGEST_LINE = 5000

_DASH = "[-–—]"
_JOIN = re.compile(rf"\s(<?)(?:{_DASH}+([a-z][a-z, ]{{0,40}}))?(?:{_DASH}+(>?)|(>)|(→))\s|\s(<)\s", re.IGNORECASE)
_LIGHT = re.compile(rf"\(({'|'.join(get_args(ZoneLight))})\)$", re.IGNORECASE)
_KINDS: dict[str, LinkKind] = {kind: kind for kind in get_args(LinkKind)}


class BadZones(ValueError):
    """The message names the line and the cause."""


def read_zones(text: str) -> tuple[list[Zone], list[Link]]:
    """Between two names, `-` is open and `->` one-way. Words go inside: `-door-`, `-secret->`, `-locked soundproof-`.

    A join has a space on each side, so a name may hold a hyphen. A name may end in `(lit)`, `(dim)` or `(dark)`.
    """
    zones: dict[str, Zone] = {}
    links: dict[frozenset[str], Link] = {}
    for number, line in enumerate(text.splitlines(), 1):
        try:
            if len(line) > LONGEST_LINE:
                raise BadZones(f"it is longer than {LONGEST_LINE:,} characters")
            if (run := " ".join(line.split())) and not run.startswith("#"):
                _read_run(f" {run} ", zones, links)
        except BadZones as error:
            raise BadZones(f"Line {number}: {error}.") from None
        if len(zones) > MOST_ZONES or len(links) > MOST_LINKS:
            raise BadZones(f"A zone map has at most {MOST_ZONES} zones and {MOST_LINKS:,} links.")
    if not zones:
        raise BadZones("There are no zones. Type a line for each run, such as: Gate - Hall - Crypt")
    return list(zones.values()), list(links.values())


def _read_run(run: str, zones: dict[str, Zone], links: dict[frozenset[str], Link]) -> None:
    joins = list(_JOIN.finditer(run))
    starts, ends = [0, *(join.end() for join in joins)], [*(join.start() for join in joins), len(run)]
    names = [_zone(run[start:end].strip(), zones) for start, end in zip(starts, ends, strict=True)]
    for join, a, b in zip(joins, names, names[1:], strict=False):
        link = _link(join, a, b)
        old = links.setdefault(frozenset((a, b)), link)
        if old not in (link, link if link.one_way else replace(link, a=link.b, b=link.a)):
            raise BadZones(f"{a} and {b} are already joined in another way")


def _zone(text: str, zones: dict[str, Zone]) -> str:
    light = _LIGHT.search(text)
    name = text[: light.start()].strip() if light else text
    if not name.strip("-–—<> ") or len(name) > LONGEST_NAME:
        raise BadZones(f"each join needs a name of 1 to {LONGEST_NAME} characters on both sides, not “{name[:40]}”")
    zone = zones.setdefault(name.casefold(), Zone(name))
    if light:
        zones[name.casefold()] = replace(zone, light=light[1].lower())
    return zone.name


def _link(join: re.Match[str], a: str, b: str) -> Link:
    words = (join[2] or "").lower().replace(",", " ").split()
    back, forth = bool(join[1] or join[6]), any(join.group(3, 4, 5))
    if unknown := [word for word in words if word not in (*_KINDS, "soundproof")]:
        raise BadZones(f"a link cannot be “{unknown[0]}”, only {', '.join(_KINDS)} or soundproof")
    if a == b:
        raise BadZones(f"{a} is joined to itself")
    kind = _KINDS[max((word for word in words if word in _KINDS), key=list(_KINDS).index, default="open")]
    start, end = (b, a) if back and not forth else (a, b)
    return Link(start, end, kind, back != forth, "soundproof" in words)
