"""A One Page Dungeon as squares."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from wending.content.maps.doors import DOOR, door_lines
from wending.content.maps.draft import FeatureDraft, SquareMapDraft
from wending.formats.imported import ImportedMap
from wending.formats.left_out import tallied
from wending.formats.limits import MOST_WALLS, check_count
from wending.formats.maps.masonry import pillar, rounded
from wending.formats.maps.one_page.file import (
    ENTRANCE,
    KINDS,
    OPENINGS,
    PORTCULLIS,
    SECRET,
    Door,
    Note,
    Room,
    cell_at,
    open_dungeon,
)
from wending.formats.source import Source
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Square, square_label
from wending.maps.square.outline import outline


def read(source: Source, _: Mapping[str, str]) -> ImportedMap | None:
    """The square map in a file, or None if it is not a One Page Dungeon."""
    if (opened := open_dungeon(source)) is None:
        return None
    file, rooms = opened
    width, height = (max(axis) + 1 for axis in zip(*rooms, strict=True))
    curves = [rounded(rooms, (room.x, room.y), room.w, room.h) for room in file.rects if room.rotunda]
    pillars = [pillar(each.x, each.y) for each in file.columns if cell_at(each) in rooms]
    walls = (*outline(rooms), *(wall for each in (*curves, *pillars) for wall in each))
    check_count(source, len(walls), "wall segments", MOST_WALLS)

    entrance = next((door for door in file.doors if door.type == ENTRANCE), None)
    arrival = square_label((entrance.x, entrance.y)) if entrance else ""
    features = [_feature(door) for door in file.doors if door.type not in OPENINGS and door is not entrance]
    features += _notes(file.notes, rooms)
    if file.story:
        features.append(FeatureDraft(arrival or square_label(min(rooms)), "Story", "pin", "secret", gm_text=file.story))
    wet = {cell_at(each) for each in file.water}
    squares = tuple((cell, Square("shallow water" if cell in wet else "floor")) for cell in sorted(rooms))
    left = {
        "Doors of an unknown kind, taken for plain doors": sum(d.type not in (*KINDS, *OPENINGS) for d in file.doors),
        "Round rooms left square, as a curve would not meet their ways in": curves.count([]),
        "Columns outside the rooms": len(file.columns) - len(pillars),
        "Notes outside the rooms": sum(cell_at(note.pos) not in rooms for note in file.notes),
    }
    doors = sum(each.kind == "door" for each in features)
    return ImportedMap(
        SquareMapDraft(file.title or source.title, squares, walls, tuple(features), arrival=arrival),
        (),
        tuple(tallied(left)),
        {"width": width, "height": height, "floor": len(squares), "doors": doors, "lights": 0},
        also_zones=True,
    )


def _feature(door: Door) -> FeatureDraft:
    cell, feature = (door.x, door.y), KINDS.get(door.type, DOOR)
    lines = door_lines(cell, (-door.dir.x, -door.dir.y), secret=door.type == SECRET, barred=door.type == PORTCULLIS)
    return replace(feature, at=square_label(cell), lines=lines if feature.kind == "door" else ())


def _notes(notes: Sequence[Note], rooms: Mapping[Cell, Room]) -> Iterator[FeatureDraft]:
    for number, note in enumerate(notes, 1):
        if room := rooms.get(cell_at(note.pos)):
            at, name = square_label((room.x, room.y)), f"Room {str(note.ref)[:20] or number}"
            yield FeatureDraft(at, name, "pin", "secret", gm_text=note.text, kind="room", extent=(room.w, room.h))
