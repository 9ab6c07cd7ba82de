"""A donjon dungeon as JSON: cells of bits, and beside them its rooms, doors, traps and wandering monsters."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wending.content.maps.draft import FeatureDraft, SquareMapDraft
from wending.engine.model.roll_table import TableRow
from wending.engine.rules.arguments import LONGEST_TEXT
from wending.formats.imported import ImportedMap
from wending.formats.json_files import claims, decoded
from wending.formats.left_out import tallied
from wending.formats.limits import check_count, check_size
from wending.formats.maps.donjon.descriptions import described, hoard_at, is_trap, plain, trap_at
from wending.formats.maps.donjon.floor import DOWN, UP, arrival_of, door_at, stairs_at, walled
from wending.formats.source import Source
from wending.maps.hex.grid import Cell
from wending.maps.square.map import square_label

MOST_WANDERERS = 100

_ROOM, _CORRIDOR, _ROOM_ID = 0x2, 0x4, 0xFFC0
_DOOR, _LOCKED, _TRAPPED, _SECRET, _PORTCULLIS = 0x20000, 0x40000, 0x80000, 0x100000, 0x200000
_ANY_DOOR = _DOOR | _LOCKED | _TRAPPED | _SECRET | _PORTCULLIS
_STAIRS = {0x400000: DOWN, 0x800000: UP}
_NOUNS = {"cells": "row of cells", "stairs": "stair", "egress": "way out"}


class _Listed(Struct, frozen=True):
    """A place in one of the file's lists. All but marks in corridors leave out the cells' margin, or `bleed`."""

    row: int
    col: int

    def cell(self, bleed: int) -> Cell:
        return self.col + bleed, self.row + bleed


class _Door(_Listed, frozen=True):
    desc: str = ""
    trap: str = ""
    secret: str = ""


class _Contents(Struct, frozen=True):
    detail: dict[str, str | list[str] | None] = {}


class _Room(Struct, frozen=True):
    id: int
    doors: dict[str, list[_Door]] = {}
    contents: _Contents | None = None


class _Passage(Struct, frozen=True):
    detail: str
    marks: list[_Listed] = []


class _Settings(Struct, frozen=True):
    name: str = ""
    bleed: Annotated[int, Meta(ge=0, le=100)] = 0


class _Dungeon(Struct, frozen=True):
    cells: list[list[Annotated[int, Meta(ge=0)]]]
    settings: _Settings = _Settings()
    rooms: list[_Room | None] = []
    egress: list[_Listed] | None = None
    corridor_features: dict[str, _Passage] | None = None
    details: dict[str, str | None] | None = None
    wandering_monsters: dict[int, str] | None = None


def read(source: Source, _: Mapping[str, str]) -> ImportedMap | None:
    """The map in a file, or None if it is not donjon's JSON."""
    if not (claims(source, "cell_bit") or (claims(source, "cells") and claims(source, "rooms"))):
        return None
    file = decoded(source, _Dungeon, _NOUNS)
    size = max(map(len, file.cells), default=0), len(file.cells)
    check_size(source, *size)
    check_count(source, len(file.rooms), "rooms")
    check_count(source, len(file.wandering_monsters or ()), "wandering monsters", MOST_WANDERERS)
    floor = {
        (x, y): bits for y, row in enumerate(file.cells) for x, bits in enumerate(row) if bits & (_ROOM | _CORRIDOR)
    }
    if not floor:
        raise source.refusal("it has no floor")

    rooms, bleed = [room for room in file.rooms if room], file.settings.bleed
    doors = {door.cell(bleed): door for room in rooms for side in room.doors.values() for door in side}
    marks = [(mark.cell(0), each.detail) for each in (file.corridor_features or {}).values() for mark in each.marks]
    check_count(source, len(marks), "things in its corridors")
    squares: dict[int, list[Cell]] = defaultdict(list)
    for cell, bits in floor.items():
        if bits & _ROOM:
            squares[(bits & _ROOM_ID) >> 6].append(cell)
    features = [
        *_doors(floor, doors),
        *(stairs_at(cell, name) for cell, bits in floor.items() for bit, name in _STAIRS.items() if bits & bit),
        *(each for room in {room.id: room for room in rooms}.values() for each in _room(room, squares[room.id])),
        *(_in_a_corridor(square_label(cell), words) for cell, words in marks if cell in floor),
    ]
    ways_in = [cell for each in file.egress or () if (cell := each.cell(bleed)) in floor]
    arrival = arrival_of(features, next(iter(ways_in or floor)))
    if story := _paragraphs(file.details or {}):
        features.append(FeatureDraft(arrival, "Story", "pin", "secret", gm_text=story))

    wanderers = sorted((file.wandering_monsters or {}).items())
    rows = tuple(TableRow(roll, roll, *_wanderer(words)) for roll, (_, words) in enumerate(wanderers, 1))
    draft = SquareMapDraft(
        plain(file.settings.name) or source.title, (), (), tuple(features), arrival=arrival, wandering=rows
    )
    left = {
        "Rooms with no floor": sum(not squares[room.id] for room in rooms),
        "Doors and things in corridors that are not on the floor": len({*doors, *dict(marks)} - floor.keys()),
        "Monsters, which are in their rooms' notes and have no tokens": sum("monster" in _detail(r) for r in rooms),
    }
    return walled(source, draft, floor, size, (*tallied(left), *_simplified(features)))


def _doors(floor: Mapping[Cell, int], listed: Mapping[Cell, _Door]) -> Iterator[FeatureDraft]:
    in_rooms = {cell for cell, bits in floor.items() if bits & _ROOM}
    for cell, bits in floor.items():
        if bits & _ANY_DOOR:
            words = listed.get(cell, _Door(0, 0))
            door = door_at(cell, floor, in_rooms, secret=bool(bits & _SECRET), barred=bool(bits & _PORTCULLIS))
            door = replace(door, locked=door.locked or bool(bits & _LOCKED))
            yield described(door, ". ".join(part for part in (words.desc, words.secret) if part))
            if words.trap or bits & _TRAPPED:
                yield trap_at(door.at, words.trap, on_opening=True)


def _detail(room: _Room) -> dict[str, list[str]]:
    detail = room.contents.detail if room.contents else {}
    return {name: [lines] if isinstance(lines, str) else lines for name, lines in detail.items() if lines}


def _room(room: _Room, squares: list[Cell]) -> Iterator[FeatureDraft]:
    """A room's note, with any trap in its middle and any hoard by its first wall."""
    if not squares:
        return
    detail = _detail(room)
    hoard, traps = detail.pop("hidden_treasure", []), detail.pop("trap", [])
    text = _paragraphs({name: " ".join(each for each in lines if each != "--") for name, lines in detail.items()})
    corner, extent = _bounds(set(squares))
    yield FeatureDraft(
        square_label(corner), f"Room {room.id}", "pin", "secret", gm_text=text, kind="room", extent=extent
    )
    yield from (trap_at(square_label(squares[len(squares) // 2]), words) for words in traps if words != "--")
    if hoard:
        yield from hoard_at(square_label(squares[0]), hoard)


def _bounds(squares: Collection[Cell]) -> tuple[Cell, tuple[int, int]]:
    """The corner and extent of a room's note. It starts on the floor, so a round room's is drawn in."""
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*squares, strict=True))
    x, y = min(squares, key=lambda cell: (max(cell[0] - left, cell[1] - top), cell))
    return (x, y), (right - x + 1, bottom - y + 1)


def _in_a_corridor(at: str, words: str) -> FeatureDraft:
    return trap_at(at, words) if is_trap(words) else FeatureDraft(at, "Note", "pin", "secret", gm_text=plain(words))


def _paragraphs(texts: Mapping[str, str | None]) -> str:
    headed = (f"{name.replace('_', ' ').capitalize()}: {plain(text)}" for name, text in texts.items() if text)
    return "\n".join(headed)[:LONGEST_TEXT]


def _wanderer(words: str) -> tuple[str, str]:
    """A wandering monster's name, and for the GM's notes the whole entry, with its ratings and page numbers."""
    words = plain(words)[:1000]
    return re.sub(r" ?\([^()]*\)", "", words.partition(";")[0]) or "Something", words


def _simplified(features: Collection[FeatureDraft]) -> Iterator[str]:
    traps = [each for each in features if each.kind == "trap"]
    return tallied(
        {
            "Stuck doors, taken for locked": sum("Stuck" in each.gm_text for each in features if each.kind == "door"),
            "Locks with a second DC to break them, which is left in the notes": sum(
                each.locked and each.gm_text.count("DC") - ("to find" in each.gm_text) > 1 for each in features
            ),
            "Traps that roll to hit, taken for a save at 8 more": sum("to hit" in each.gm_text for each in traps),
            "Traps that do no plain damage, whose effect is for you to rule": sum(
                not (each.numbers and each.numbers.damage) for each in traps
            ),
        }
    )
