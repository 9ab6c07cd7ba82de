"""Ready-made rolls, jobs, switches, supplies and conditions, for a GM to add and then make their own."""

from functools import cache
from importlib.resources import files

from msgspec import Struct, toml

from wending.content.procedure.paths import value_at, with_value
from wending.content.procedure.references import LISTS, Sort, names_of
from wending.content.procedure.renaming import NewName, with_references_renamed
from wending.content.procedure.shape import Procedure
from wending.naming import FreeNames
from wending.views.procedure.shapes import Blank, BlankOption
from wending.views.procedure.spot import Spot


class _StartingPoints(Struct, frozen=True):
    """For each sort of thing, small procedures whose `name` and `plays` are what the menu shows.

    The first thing of that sort in one is what the GM asked for. The rest is what that needs.
    """

    switch: list[Procedure]
    roll: list[Procedure]
    job: list[Procedure]
    supply: list[Procedure]
    condition: list[Procedure]


@cache
def _shipped() -> _StartingPoints:
    return toml.decode(files(__package__).joinpath("starting_points.toml").read_bytes(), type=_StartingPoints)


def starting_menu(at: Spot, sort: Sort) -> Blank:
    """The button that adds a thing of one sort, from a choice of starting points."""
    points: dict[str, Procedure] = {each.name: each for each in getattr(_shipped(), sort)}
    options = (BlankOption(name, name, point.plays) for name, point in points.items())
    return at.menu(f"Add a {sort}", options, lambda edit: _added(at.procedure, points[edit.value], sort))


def _added(procedure: Procedure, point: Procedure, asked: Sort) -> Procedure:
    """The procedure with the thing that was asked for, and with whatever that needs and it lacks."""
    food = [each.name for each in procedure.supplies if each.kind == "food"]
    if food and asked != "supply" and point.supplies and point.supplies[0].kind == "food":
        point = _renamed(point, "supply", 0, food[0])
    for sort in (asked, "roll"):
        for index, name in enumerate(names_of(point, sort)):
            point = _renamed(point, sort, index, FreeNames(names_of(procedure, sort)).take(name))
    for path in LISTS.values():
        own, brought = value_at(procedure, path), value_at(point, path)
        if isinstance(own, tuple) and isinstance(brought, tuple):
            taken = {each.name.casefold() for each in own}
            lacking = (each for each in brought if each.name.casefold() not in taken)
            procedure = with_value(procedure, path, (*own, *lacking))
    return procedure


def _renamed(point: Procedure, sort: Sort, index: int, name: str) -> Procedure:
    referring = with_references_renamed(point, NewName(sort, names_of(point, sort)[index], name))
    return with_value(referring, (*LISTS[sort], index, "name"), name)
