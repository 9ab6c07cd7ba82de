"""Watabou's One Page Dungeon. Its floor is a union of rectangles, and each door is a square of its own."""

from collections.abc import Iterator, Mapping, Sequence
from math import floor
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wending.engine.draft import FeatureDraft, SquareMapDraft
from wending.formats.imported import ImportedMap
from wending.formats.masonry import pillar, rounded
from wending.formats.plan import LONGEST_SIDE, MOST_WALLS, Spot, check_count, check_size, claims, decoded
from wending.formats.source import Source
from wending.maps.grid import Cell
from wending.maps.outline import edge, outline
from wending.maps.squares import Square, covered, square_label

_Whole = Annotated[int, Meta(ge=-100_000, le=100_000)]
_NOUNS = {"rects": "room", "doors": "door", "notes": "note", "columns": "column", "water": "square of water"}

_ENTRANCE, _PORTCULLIS, _SECRET = 3, 4, 6
_OPENINGS = (0, 2, 9)
"""A gap, a narrow opening and steps."""

_DOOR = FeatureDraft("", "Door", "door", kind="door", state="closed")
_KINDS = {
    1: _DOOR,
    _ENTRANCE: FeatureDraft("", "Way out", "stairs"),
    _PORTCULLIS: replace(_DOOR, name="Portcullis", locked=True),
    5: replace(_DOOR, name="Double door"),
    _SECRET: replace(_DOOR, visibility="hidden", gm_name="Secret door"),
    7: replace(_DOOR, gm_name="Steel door", locked=True),
    8: FeatureDraft("", "Stairs down", "stairs"),
}


class _Room(Struct, frozen=True):
    x: _Whole
    y: _Whole
    w: Annotated[int, Meta(ge=1, le=100_000)]
    h: Annotated[int, Meta(ge=1, le=100_000)]
    rotunda: bool = False


class _Heading(Struct, frozen=True):
    x: int
    y: int

    def __post_init__(self) -> None:
        if abs(self.x) + abs(self.y) != 1:
            raise ValueError("It must face along a row or a column")


class _Door(Struct, frozen=True):
    x: _Whole
    y: _Whole
    dir: _Heading
    type: int


class _Note(Struct, frozen=True):
    text: str
    pos: Spot
    ref: str | int = ""


class _File(Struct, frozen=True):
    rects: Annotated[list[_Room], Meta(min_length=1)]
    title: str | None = None
    story: str | None = None
    doors: list[_Door] = []
    notes: list[_Note] = []
    columns: list[Spot] = []
    water: list[Spot] = []


def read(source: Source, _: Mapping[str, str]) -> ImportedMap | None:
    """None if the source is not a One Page Dungeon."""
    if not claims(source, "rects"):
        return None
    file = _from_the_top_left(decoded(source, _File, _NOUNS))
    width, height = max(room.x + room.w for room in file.rects), max(room.y + room.h for room in file.rects)
    check_size(source, width, height)
    for things in ("doors", "notes", "columns"):
        check_count(source, len(getattr(file, things)), things)
    check_count(source, len(file.rects), "rooms and passages")
    check_count(source, sum(room.w * room.h for room in file.rects), "squares in its rooms", LONGEST_SIDE**2)

    rooms = {cell: room for room in file.rects for cell in covered((room.x, room.y), room.w, room.h)}
    for number, door in enumerate(file.doors, 1):
        if (door.x, door.y) not in rooms:
            raise source.refusal(f"door {number} is broken (it is not on the floor)")
    curves = [rounded(rooms, (room.x, room.y), room.w, room.h) for room in file.rects if room.rotunda]
    pillars = [pillar(each.x, each.y) for each in file.columns if _cell(each) in rooms]
    walls = (*outline(rooms), *(wall for each in (*curves, *pillars) for wall in each))
    check_count(source, len(walls), "wall segments", MOST_WALLS)

    entrance = next((door for door in file.doors if door.type == _ENTRANCE), None)
    arrival = square_label((entrance.x, entrance.y)) if entrance else ""
    features = [_feature(door) for door in file.doors if door.type not in _OPENINGS and door is not entrance]
    features += _notes(file.notes, rooms)
    if file.story:
        features.append(FeatureDraft(arrival or square_label(min(rooms)), "Story", "pin", "secret", gm_text=file.story))
    wet = {_cell(each) for each in file.water}
    squares = tuple((cell, Square("shallow water" if cell in wet else "floor")) for cell in sorted(rooms))
    left = {
        "Doors of an unknown kind, taken for plain doors": sum(d.type not in (*_KINDS, *_OPENINGS) for d in file.doors),
        "Round rooms left square, as a curve would not meet their ways in": curves.count([]),
        "Columns outside the rooms": len(file.columns) - len(pillars),
        "Notes outside the rooms": sum(_cell(note.pos) not in rooms for note in file.notes),
    }
    doors = sum(each.kind == "door" for each in features)
    name = " ".join((file.title or "").split()) or source.title
    return ImportedMap(
        SquareMapDraft(name, squares, walls, tuple(features), arrival=arrival),
        (),
        tuple(f"{what}: {count:,}." for what, count in left.items() if count),
        {"width": width, "height": height, "floor": len(squares), "doors": doors, "lights": 0},
    )


def _from_the_top_left(file: _File) -> _File:
    left, top = min(room.x for room in file.rects), min(room.y for room in file.rects)
    lists = {
        name: [replace(each, x=each.x - left, y=each.y - top) for each in getattr(file, name)]
        for name in ("rects", "doors", "columns", "water")
    }
    notes = [replace(note, pos=Spot(note.pos.x - left, note.pos.y - top)) for note in file.notes]
    return replace(file, notes=notes, **lists)


def _cell(spot: Spot) -> Cell:
    return floor(spot.x), floor(spot.y)


def _feature(door: _Door) -> FeatureDraft:
    cell, feature = (door.x, door.y), _KINDS.get(door.type, _DOOR)
    near = replace(edge(cell, (-door.dir.x, -door.dir.y)), see_through=door.type == _PORTCULLIS)
    # Shut at both ends, a secret door's square makes no telltale alcove on either side.
    lines = (near, edge(cell, (door.dir.x, door.dir.y))) if door.type == _SECRET else (near,)
    return replace(feature, at=square_label(cell), lines=lines if feature.kind == "door" else ())


def _notes(notes: Sequence[_Note], rooms: Mapping[Cell, _Room]) -> Iterator[FeatureDraft]:
    for number, note in enumerate(notes, 1):
        if room := rooms.get(_cell(note.pos)):
            at, name = square_label((room.x, room.y)), f"Room {str(note.ref)[:20] or number}"
            yield FeatureDraft(at, name, "pin", "secret", gm_text=note.text, kind="room", extent=(room.w, room.h))
