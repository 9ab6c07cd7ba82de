"""Getting lost: the check to keep to the way, veering into the wrong hex, and arriving while lost.

A book's `cross` calls `navigate` when a step is about to be completed. If the way is lost it may pick one of the
`veers`, and it ends the step with `arrive`. The roll, and what else may come of failing it, are the book's own.
"""

from collections.abc import Callable
from dataclasses import replace

from wending.engine.model.character import Character
from wending.engine.model.feature import Place
from wending.engine.rules.happenings import Befell, Unknowable
from wending.engine.rules.mark import AnyMark
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.mapping.atlas import hex_cell
from wending.mapping.hex.sight import cells_in_sight
from wending.maps.hex.grid import Cell, label_of
from wending.maps.hex.map import HexMap, Step
from wending.procedures.travel.going import on_foot
from wending.procedures.travel.leg import Leg
from wending.procedures.travel.lost import check_the_map, find_the_way, notice_the_land
from wending.procedures.travel.map_reading import gives_itself_away
from wending.procedures.travel.overland import Overland, T


def navigate(
    table: Table, leg: Leg, navigator: Character | None, passes: Callable[[Character], bool], *skills: AnyMark
) -> Leg:
    """Make the check to keep to the way, if one is due, and return the leg with its `navigation` set.

    - `navigator`: the member who makes the check.
    - `passes`: makes the book's roll for the navigator. The roll should be secret.
    - `skills`: the marks that the roll reads. Any that are blank on the navigator's sheet are asked for first.

    No check is due along a road or a path, in a boat, or with no navigator. A player's preview only warns of the check,
    since players know neither its odds nor whether they are already lost.
    """
    if leg.going.way or navigator is None:
        return leg
    table.consult_sheet(navigator.id, *skills)
    if table.state.partial:
        table.warn(f"Off the road, {navigator.name} must find the way.")
        table.announce(Unknowable("lost"))
        return leg
    if passes(navigator):
        return replace(leg, navigation="passed")
    table.announce(Befell("lost"))
    return replace(leg, navigation="failed")


def veers(scene: Scene, book: Overland[T], leg: Leg, args: T, *, begun: bool = False) -> list[Leg]:
    """The legs that a lost group might take by mistake: one into the hex on each side of the hex that it meant.

    A side that is barred or off the map is left out. Each leg is as `veer_into` gives it.
    """
    land, ends = scene.land_as(HexMap), {hex_cell(scene.place.label), hex_cell(leg.to.label)}
    beside_both = set.intersection(*(set(land.grid.within(end, 1)) for end in ends)) - ends
    legs = (veer_into(scene, book, leg, args, cell, begun=begun) for cell in sorted(beside_both))
    return [each for each in legs if each]


def veer_into(scene: Scene, book: Overland[T], leg: Leg, args: T, cell: Cell, *, begun: bool = False) -> Leg | None:
    """The leg that a lost group takes into this hex by mistake, or None if it cannot. A boat keeps to open water.

    The leg keeps the intended `label`, and has the wrong hex as `to`. It also keeps the intended hex's going and
    terrain, so that the log gives nothing away before `arrive`. The exception is a wrong hex at the same price, when
    the group does not know what ground to expect: that leg has the wrong hex's own.

    - `begun`: whether the group has already gone part of the way, and so knows the ground even if it has not seen the
      intended hex.
    """
    to = Place(scene.land.id, label_of(cell))
    terrain = scene.world.ground_at(to)
    if terrain is None:
        return None
    if to == leg.to:
        return leg
    going = on_foot(scene, Step(None, terrain))
    if leg.going.afloat:
        return replace(leg, to=to) if going.barred else None
    if book.barred(scene, going):
        return None
    knows_the_ground = begun or leg.going.way or scene.known.hex_at(Place(to.map, leg.label)) is not None
    if knows_the_ground or book.price(scene, going, args) != book.price(scene, leg.going, args):
        return replace(leg, to=to)
    return replace(leg, to=to, going=going, terrain=terrain)


def arrive(table: Table, leg: Leg) -> None:
    """Move the group to the hex that the leg truly leads to. The group is lost if that is not the hex that it meant.

    A lost group finds its way by passing the check, or when the land is not what it expects. Two wrong turns that
    cancel out leave the group lost, since its map of the hexes between them is still wrong.
    """
    if not table.group.believes and leg.label == leg.to.label:
        table.move_group(leg.to)
        return
    recognised = gives_itself_away(table, leg.to, leg.label)
    table.move_group(leg.to, believes=leg.label)
    if recognised or leg.navigation == "passed":
        find_the_way(table)
        return
    check_the_map(table, cells_in_sight(table, table.land_as(HexMap), hex_cell(leg.to.label)))
    if table.group.believes and leg.terrain != table.world.ground_at(leg.to):
        notice_the_land(table)
