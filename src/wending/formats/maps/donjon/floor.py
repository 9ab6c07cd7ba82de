"""What donjon's two formats share: a grid of floor in which each door and stair has a square of its own."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from wending.content.maps.doors import DOOR, LOCKED_PORTCULLIS, SECRET_DOOR, door_lines
from wending.content.maps.draft import FeatureDraft, SquareMapDraft
from wending.formats.imported import ImportedMap
from wending.formats.limits import MOST_WALLS, check_count
from wending.formats.source import Source
from wending.maps.hex.grid import Cell
from wending.maps.square.map import Square, square_label
from wending.maps.square.outline import SIDES, outline

UP, DOWN = "Stairs up", "Stairs down"


def door_at(
    cell: Cell, floor: Collection[Cell], rooms: Collection[Cell] = (), *, secret: bool = False, barred: bool = False
) -> FeatureDraft:
    """A door that hangs across the way through, flush with a room's wall if it opens on one."""

    def fitness(side: Cell) -> tuple[bool, ...]:
        ahead, behind = (cell[0] + side[0], cell[1] + side[1]), (cell[0] - side[0], cell[1] - side[1])
        return ahead in floor, behind in floor, ahead in rooms

    lines = door_lines(cell, max(SIDES, key=fitness), secret=secret, barred=barred and not secret)
    if secret:
        return replace(SECRET_DOOR, at=square_label(cell), lines=lines)
    return replace(LOCKED_PORTCULLIS if barred else DOOR, at=square_label(cell), lines=lines)


def stairs_at(cell: Cell, name: str) -> FeatureDraft:
    return FeatureDraft(square_label(cell), name, "stairs")


def arrival_of(features: Iterable[FeatureDraft], otherwise: Cell) -> str:
    """The label of the stairs up, if there are any."""
    return next((each.at for each in features if each.name == UP), square_label(otherwise))


def walled(
    source: Source, draft: SquareMapDraft, floor: Collection[Cell], size: tuple[int, int], skipped: Sequence[str]
) -> ImportedMap:
    """The draft, given its floor and the walls around it."""
    walls = tuple(outline(floor))
    check_count(source, len(walls), "wall segments", MOST_WALLS)
    check_count(source, len(draft.features), "doors, stairs, rooms and traps")
    doors = sum(each.kind == "door" for each in draft.features)
    return ImportedMap(
        replace(draft, squares=tuple((cell, Square()) for cell in sorted(floor)), walls=walls),
        (),
        (*skipped, "The scale: each of donjon's 10-foot cells becomes one square."),
        {"width": size[0], "height": size[1], "floor": len(floor), "doors": doors, "lights": 0},
    )
