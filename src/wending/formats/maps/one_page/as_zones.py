"""A One Page Dungeon as zones: a zone for each room and each stretch of passage."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
from itertools import count
from math import dist

from msgspec.structs import replace

from wending.content.maps.doors import DOOR
from wending.content.maps.draft import FeatureDraft, ZoneMapDraft
from wending.formats.imported import ImportedMap
from wending.formats.left_out import tallied
from wending.formats.limits import check_count
from wending.formats.maps.one_page.areas import Barriers, areas_of, beside, is_room
from wending.formats.maps.one_page.file import ENTRANCE, KINDS, OPENINGS, Door, Room, cell_at, open_dungeon
from wending.formats.source import Source
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Point
from wending.maps.zone.map import Link, LinkKind, Zone
from wending.maps.zone.text import MOST_LINKS, MOST_ZONES

SQUARES_APART = 3
"""How many squares are drawn as the usual gap between zones."""

_EASIEST_FIRST: tuple[LinkKind, ...] = ("open", "door", "locked", "secret")
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


def read(source: Source) -> ImportedMap | None:
    """The zone map in a file, or None if it is not a One Page Dungeon."""
    if (opened := open_dungeon(source)) is None:
        return None
    file, floor = opened
    entrance = next(((door.x, door.y) for door in file.doors if door.type == ENTRANCE), None)
    barriers = dict(_barriers(file.doors, floor, entrance))
    areas = areas_of(floor, {(door.x, door.y) for door in file.doors}, barriers, entrance)
    check_count(source, len(areas), "zones", MOST_ZONES)
    zones: dict[str, Zone] = {}
    zone_of: dict[Cell, str] = {}
    for cells in areas:
        zone = _zone(cells, floor[cells[0]], entrance, zones)
        zones[zone.name] = zone
        zone_of |= dict.fromkeys(cells, zone.name)
    links, doubled = _links(zone_of, barriers)
    check_count(source, len(links), "links", MOST_LINKS)

    arrival = zone_of[entrance] if entrance else ""
    ways_on = (door for door in file.doors if door.type in KINDS and (door.x, door.y) != entrance)
    features = [replace(KINDS[d.type], at=zone_of[d.x, d.y]) for d in ways_on if KINDS[d.type].kind != "door"]
    notes = [(number, note) for number, note in enumerate(file.notes, 1) if cell_at(note.pos) in floor]
    for number, note in notes:
        name = f"Note {str(note.ref)[:20] or number}"
        features.append(FeatureDraft(zone_of[cell_at(note.pos)], name, "pin", "secret", gm_text=note.text))
    if file.story:
        features.append(FeatureDraft(arrival or next(iter(zones)), "Story", "pin", "secret", gm_text=file.story))
    left = {
        "Doors of an unknown kind, taken for plain doors": sum(d.type not in (*KINDS, *OPENINGS) for d in file.doors),
        "Doors between zones that are already joined as easily": doubled,
        "Notes outside the rooms": len(file.notes) - len(notes),
        "Columns and squares of water, which a zone has no place for": len(file.columns) + len(file.water),
    }
    return ImportedMap(
        ZoneMapDraft(file.title or source.title, tuple(zones.values()), links, tuple(features), arrival),
        (),
        tuple(tallied(left)),
        {"zones": len(zones), "links": len(links)},
    )


def _barriers(
    doors: list[Door], floor: Collection[Cell], entrance: Cell | None
) -> Iterator[tuple[frozenset[Cell], LinkKind]]:
    """The two squares that each door parts, with its kind.

    A door stands at the near edge of its square, or at the far one if there is only rock behind.
    """
    for door in doors:
        cell, drawn = (door.x, door.y), KINDS.get(door.type, DOOR)
        ends = [(door.x + step * door.dir.x, door.y + step * door.dir.y) for step in (-1, 1)]
        end = next((each for each in ends if each in floor), None)
        if end and cell != entrance and door.type not in OPENINGS and drawn.kind == "door":
            yield frozenset((cell, end)), _link_kind(drawn)


def _link_kind(door: FeatureDraft) -> LinkKind:
    if door.visibility == "hidden":
        return "secret"
    return "locked" if door.locked else "door"


def _zone(cells: list[Cell], room: Room, entrance: Cell | None, taken: Collection[str]) -> Zone:
    """A zone, named by its shape and a tag made from where it is, so that its name says nothing of the others."""
    left, top = entrance or (0, 0)
    if cells == [entrance]:
        return Zone("Entrance", "dark")
    x, y = (room.x + (room.w - 1) / 2, room.y + (room.h - 1) / 2) if is_room(room) else _middle(cells)
    draws = (int.from_bytes(sha256(f"{x - left} {y - top} {attempt}".encode()).digest()) for attempt in count())
    names = (f"{_shape(room)} {_LETTERS[draw % len(_LETTERS)]}{draw // len(_LETTERS) % 90 + 10}" for draw in draws)
    name = next(name for name in names if name not in taken)
    return Zone(name, "dark", (x - left) / SQUARES_APART, (y - top) / SQUARES_APART)


def _middle(cells: list[Cell]) -> Point:
    centre = [sum(axis) / len(cells) for axis in zip(*cells, strict=True)]
    return min(cells, key=lambda cell: dist(cell, centre))


def _shape(room: Room) -> str:
    if not is_room(room):
        return "Passage"
    if room.rotunda:
        return "Round room"
    if max(room.w, room.h) >= 2 * min(room.w, room.h):
        return "Long room"
    if room.w * room.h <= 12:
        return "Small room"
    return "Hall" if room.w * room.h >= 40 else "Room"


def _links(zone_of: Mapping[Cell, str], barriers: Barriers) -> tuple[tuple[Link, ...], int]:
    """The easiest way between each two zones that touch, and how many doors that leaves out."""
    ways: dict[frozenset[str], list[Link]] = defaultdict(list)
    for cell, here in zone_of.items():
        for near in beside(cell, zone_of):
            if cell < near and here != (there := zone_of[near]):
                ways[frozenset((here, there))].append(Link(here, there, barriers.get(frozenset((cell, near)), "open")))
    links = tuple(min(each, key=lambda link: _EASIEST_FIRST.index(link.kind)) for each in ways.values())
    return links, len(barriers) - sum(link.kind != "open" for link in links)
