"""Walking into a creature that one cannot see, which gives away its square and nothing else."""

from collections.abc import Collection, Iterator

from wending.engine.model.events import Event
from wending.engine.model.feature import Place
from wending.engine.model.world import Knowledge
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.mapping.square.floor import Floor, square_cell
from wending.mapping.square.token import Token
from wending.maps.hex.grid import Cell
from wending.maps.square.map import SquareMap, square_label, steps_between
from wending.procedures.dungeon.squares.tokens import floor_of, member_token
from wending.procedures.dungeon.squares.walking import walking, walking_on


def bump(table: Table, token: Token, corner: Cell) -> bool:
    """Tell the group of any creature on the squares that a member has tried to stand on. Returns whether one is."""
    if not token.member:
        return False
    floor, marks, met = floor_of(table), walking(table).marks, dict[str, bool]()
    for creature in floor.each("creature"):
        labels = [square_label(cell) for cell in floor.squares_of(creature) if cell in token.squares(corner)]
        if not labels:
            continue
        met |= dict.fromkeys(labels, not table.mark(marks.friendly, creature))
        if creature.visibility == "obvious":
            table.tell_group(f"Something is in the way at {labels[0]}.")
        else:
            table.tell_group(f"{token.name} bumps into something unseen at {labels[0]}.")
            table.tell_gm(f"{creature.true_name}, unseen at {creature.place.label}, is in {token.name}'s way.")
    bumped, land = marks.bumped, floor.land
    table.teach(table.minds, lambda known: bumped.changes(known, land, bumped.value_in(known, land) | met))
    return bool(met)


def bump_news(scene: Scene, floor: Floor, view: Collection[Cell], known: Knowledge) -> Iterator[Event]:
    """Forget each bump where the creature is now seen, or where a member who is next to the square finds it empty."""
    mark = walking(scene).marks.bumped
    bumped = mark.value_in(known, floor.land)
    if not bumped:
        return
    taken, seen = _creatures_squares(floor), _creatures_squares(Floor(known, floor.land.id))
    standing = [cell for member in scene.members for cell in member_token(scene, member).squares()]

    def is_settled(cell: Cell) -> bool:
        is_at_hand = cell in view and any(steps_between(cell, each) <= 1 for each in standing)
        return cell in seen or (is_at_hand and cell not in taken)

    kept = {label: bars for label, bars in bumped.items() if not is_settled(square_cell(label))}
    yield from mark.changes(known, floor.land, kept)


def _creatures_squares(floor: Floor) -> set[Cell]:
    return {cell for creature in floor.each("creature") for cell in floor.squares_of(creature)}


@display("place")
def something_unseen(scene: Scene, target: str) -> Iterator[Widget]:
    place = Place.of(target)
    book, land = walking_on(scene, place.map), scene.world.map_as(SquareMap, place.map)
    if book and land and place.label in scene.mark(book.marks.bumped, land):
        yield Readout("creature", "In the way", "Something unseen was here", warn=True)
