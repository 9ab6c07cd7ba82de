"""Watabou's One Page Dungeon. Its floor is a union of rectangles, and each door is a square of its own."""

from math import floor
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wending.content.maps.doors import DOOR, LOCKED_PORTCULLIS, SECRET_DOOR
from wending.content.maps.draft import FeatureDraft
from wending.formats.json_files import Spot, claims, decoded
from wending.formats.limits import LONGEST_SIDE, check_count, check_size
from wending.formats.source import Source
from wending.maps.hex.grid import Cell
from wending.maps.square.map import covered

_Whole = Annotated[int, Meta(ge=-100_000, le=100_000)]
_NOUNS = {"rects": "room", "doors": "door", "notes": "note", "columns": "column", "water": "square of water"}

ENTRANCE, PORTCULLIS, SECRET = 3, 4, 6
OPENINGS = (0, 2, 9)
"""The types of door that bar nothing: a gap, a narrow opening and steps."""

KINDS = {
    1: DOOR,
    ENTRANCE: FeatureDraft("", "Way out", "stairs"),
    PORTCULLIS: LOCKED_PORTCULLIS,
    5: replace(DOOR, name="Double door"),
    SECRET: SECRET_DOOR,
    7: replace(DOOR, gm_name="Steel door", locked=True),
    8: FeatureDraft("", "Stairs down", "stairs"),
}


class Room(Struct, frozen=True):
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


class Door(Struct, frozen=True):
    x: _Whole
    y: _Whole
    dir: _Heading
    type: int


class Note(Struct, frozen=True):
    text: str
    pos: Spot
    ref: str | int = ""


class Dungeon(Struct, frozen=True):
    rects: Annotated[list[Room], Meta(min_length=1)]
    title: str | None = None
    story: str | None = None
    doors: list[Door] = []
    notes: list[Note] = []
    columns: list[Spot] = []
    water: list[Spot] = []


def open_dungeon(source: Source) -> tuple[Dungeon, dict[Cell, Room]] | None:
    """The dungeon, counted from its top left, and the room that each square is in. None for any other format."""
    if not claims(source, "rects"):
        return None
    file = _from_the_top_left(decoded(source, Dungeon, _NOUNS))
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
    return replace(file, title=" ".join((file.title or "").split())), rooms


def _from_the_top_left(file: Dungeon) -> Dungeon:
    left, top = min(room.x for room in file.rects), min(room.y for room in file.rects)
    lists = {
        name: [replace(each, x=each.x - left, y=each.y - top) for each in getattr(file, name)]
        for name in ("rects", "doors", "columns", "water")
    }
    notes = [replace(note, pos=Spot(note.pos.x - left, note.pos.y - top)) for note in file.notes]
    return replace(file, notes=notes, **lists)


def cell_at(spot: Spot) -> Cell:
    return floor(spot.x), floor(spot.y)
