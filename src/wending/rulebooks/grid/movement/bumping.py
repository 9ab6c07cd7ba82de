"""Walking into a creature that one cannot see, which gives away its square and nothing else."""

from collections.abc import Collection, Iterator

from wending.mapping.square.floor import Floor, square_cell
from wending.maps.hex.grid import Cell
from wending.maps.square.map import SquareMap, square_label, steps_between
from wending.rulebooks.grid.marks import BUMPED, FRIENDLY
from wending.rulebooks.grid.movement.measure import Token, floor_of, member_token
from wending.sdk import Event, Knowledge, Place, Readout, Scene, Table, Widget, display


def bump(table: Table, token: Token, corner: Cell) -> bool:
    """Tell the group which squares are taken, of those that a member has tried to stand on. True if one is."""
    if not token.member:
        return False
    floor, met = floor_of(table), dict[str, bool]()
    for creature in floor.each("creature"):
        labels = [square_label(cell) for cell in floor.squares_of(creature) if cell in token.squares(corner)]
        met |= dict.fromkeys(labels, not table.mark(FRIENDLY, creature))
        if labels and creature.visibility == "obvious":
            table.tell_group(f"Something is in the way at {labels[0]}.")
        elif labels:
            table.tell_group(f"{token.name} bumps into something unseen at {labels[0]}.")
            table.tell_gm(f"{creature.true_name}, unseen at {creature.place.label}, is in {token.name}'s way.")
    table.teach(table.minds, lambda known: BUMPED.changes(known, floor.land, BUMPED.value_in(known, floor.land) | met))
    return bool(met)


def bump_news(scene: Scene, floor: Floor, view: Collection[Cell], known: Knowledge) -> Iterator[Event]:
    """Forget each bump where the creature is now seen, or where a member who is next to the square finds it empty."""
    bumped = BUMPED.value_in(known, floor.land)
    if not bumped:
        return
    taken, seen = _creatures_squares(floor), _creatures_squares(Floor(known, floor.land.id))
    standing = [cell for member in scene.members for cell in member_token(scene, member).squares()]

    def is_settled(cell: Cell) -> bool:
        is_at_hand = cell in view and any(steps_between(cell, each) <= 1 for each in standing)
        return cell in seen or (is_at_hand and cell not in taken)

    kept = {label: bars for label, bars in bumped.items() if not is_settled(square_cell(label))}
    yield from BUMPED.changes(known, floor.land, kept)


def _creatures_squares(floor: Floor) -> set[Cell]:
    return {cell for creature in floor.each("creature") for cell in floor.squares_of(creature)}


@display("place")
def something_unseen(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    land = scene.world.map_as(SquareMap, place.map)
    if land and place.label in scene.mark(BUMPED, land):
        yield Readout("creature", "In the way", "Something unseen was here", warn=True)


PARTS = (something_unseen,)
