"""Writing a level out as a square map."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from wending.content.maps.doors import DOOR, SECRET_DOOR, door_lines
from wending.content.maps.draft import FeatureDraft, SquareMapDraft
from wending.engine.model.feature import Glow
from wending.generation.chance import Chance
from wending.generation.dungeons.floor_plan import step
from wending.generation.dungeons.graph import Level, Way
from wending.generation.dungeons.rooms import Room
from wending.generation.dungeons.spots import Spots
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Ground, Square, square_label
from wending.maps.square.outline import outline

_GLOWS = {"lit": Glow(20, 20), "dim": Glow(0, 20)}


def on_squares(chance: Chance, name: str, level: Level) -> SquareMapDraft:
    """The level as its floor plan has it, moved so that a square of rock lies above it and to its left."""
    plan = level.plan
    edges = [*plan.porch, *(cell for cells in plan.corridors.values() for cell in cells)]
    edges += [chamber.box()[0] for chamber in plan.chambers.values()]
    shift = 1 - min(x for x, _ in edges), 1 - min(y for _, y in edges)
    porch = [step(cell, shift) for cell in plan.porch]
    ground: dict[Cell, Ground] = dict.fromkeys(porch, "floor")
    thresholds = defaultdict(list, {level.first: [porch[-1]]})
    features: list[FeatureDraft] = []
    for way in level.ways:
        corridor = [step(cell, shift) for cell in plan.corridors[way.near, way.far]]
        ground.update(dict.fromkeys(corridor, "floor"))
        thresholds[way.near].append(corridor[0])
        thresholds[way.far].append(corridor[-1])
        features += _doors(way, corridor)
    for room in level.rooms:
        shape, middle = plan.chambers[room].shape, step(plan.chambers[room].middle, shift)
        floor = {step(cell, middle): each for cell, each in shape.floor(chance).items()}
        ground.update(floor)
        corner = square_label((middle[0] - shape.across, middle[1] - shape.down))
        extent = 2 * shape.across + 1, 2 * shape.down + 1
        features.append(replace(room.key_entry(), at=corner, kind="room", extent=extent))
        features += _furnishings(room, Spots(chance, floor, middle, thresholds[room]), porch[0])
    squares = tuple((cell, Square(ground[cell])) for cell in sorted(ground))
    return SquareMapDraft(name, squares, tuple(outline(ground)), tuple(features), arrival=square_label(porch[0]))


def _doors(way: Way, corridor: list[Cell]) -> Iterator[FeatureDraft]:
    """A way's door. A secret way that closes a loop has one at each end, or its corridor would give it away."""
    if way.kind == "secret":
        yield _hung(replace(SECRET_DOOR, gm_text=way.note), corridor[1], corridor[0])
        if way.closes_a_loop and corridor[1] != corridor[-2]:
            yield _hung(replace(SECRET_DOOR, gm_text=way.note), corridor[-2], corridor[-1])
    elif way.kind != "open":
        door = replace(DOOR, name=way.door, gm_text=way.note, locked=way.kind == "locked", opened_by=way.key)
        yield _hung(door, corridor[-2], corridor[-1])


def _hung(door: FeatureDraft, cell: Cell, threshold: Cell) -> FeatureDraft:
    """A door on a corridor's end square, flush with the wall of the room."""
    lines = door_lines(cell, step(threshold, cell, -1), secret=door.visibility == "hidden")
    return replace(door, at=square_label(cell), lines=lines)


def _furnishings(room: Room, spots: Spots, arrival: Cell) -> Iterator[FeatureDraft]:
    if room.fixture:
        at = square_label(spots.by_a_wall())
        yield FeatureDraft(
            at, room.fixture, "statue" if "statue" in room.traits else "furniture", kind="object", holds=room.holds
        )
    for thing in room.things:
        if thing is room.way_up:
            cell = arrival
        elif thing.kind == "trap":
            cell = spots.underfoot()
        else:
            cell = spots.by_a_wall()
        yield replace(thing, at=square_label(cell))
    for band in room.bands:
        for number in range(1, band.count + 1):
            name = f"{band.one.name} {number}" if band.count > 1 else band.one.name
            yield replace(band.one, at=square_label(spots.in_the_open()), name=name)
    if glow := _GLOWS.get(room.light):
        yield FeatureDraft(square_label(spots.in_the_open()), "Light", "lamp", kind="light", glow=glow)
