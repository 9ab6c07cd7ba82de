"""Finishing a step on the course that was rolled for it: into the hex that was meant, or unawares into another."""

from dataclasses import replace

from wending.dice.notation import parse
from wending.dice.readings import ByTotal
from wending.engine.rules.questions import Check
from wending.engine.rules.table import Table
from wending.game.kept import rules_of
from wending.game.travel.course import COURSE, Course
from wending.mapping.atlas import hex_cell
from wending.maps.hex.grid import SIDES
from wending.maps.hex.map import HexMap
from wending.procedures.travel.leg import Leg
from wending.procedures.travel.navigation import veer_into
from wending.procedures.travel.overland import Overland, T

_TURNS: dict[Course, tuple[int, ...]] = {"side": (-1, 1), "left": (-1,), "right": (1,), "any": tuple(SIDES)}
"""For each way of veering, the turns that it can make: so many sides clockwise from the one that was meant."""


def leg_as_taken(table: Table, book: Overland[T], leg: Leg, args: T, *, begun: bool) -> Leg:
    """The leg that the group truly travels, by its course. Barred ground and the map's edge turn it back.

    A forecast keeps its course, since nobody in one would ever notice the mistake.
    """
    course = table.mark(COURSE, table.group)
    if course == "passed":
        return replace(leg, navigation="passed")
    if course not in _TURNS or table.sampling:
        return leg
    grid, start = table.land_as(HexMap).grid, hex_cell(table.place.label)
    meant = grid.side_towards(start, hex_cell(leg.to.label)) or 0
    cells = (grid.neighbour(start, (meant + turn) % len(SIDES)) for turn in _TURNS[course])
    legs = [each for cell in cells if (each := veer_into(table, book, leg, args, cell, begun=begun))]
    taken = _pick(table, legs) if legs else leg
    why = rules_of(table).why(f"They meant to enter {leg.to.label}", "rolls")
    if taken.to == leg.to:
        table.tell_gm(f"{table.group.name} loses the way, but comes to {leg.to.label} all the same.", why)
    else:
        table.tell_gm(f"{table.group.name} strays into {taken.to.label}.", why)
    return replace(taken, navigation="failed")


def _pick(table: Table, legs: list[Leg]) -> Leg:
    """One of these legs, each as likely as another. With only one, no die is needed."""
    if len(legs) == 1:
        return legs[0]
    labels = [each.to.label for each in legs]
    why, reading = rules_of(table).why("The way that they stray", "rolls"), ByTotal(lambda face: labels[face - 1])
    return legs[labels.index(table.roll(Check("veer", why, parse(f"1d{len(legs)}"), reading, labels[0])))]
