"""Dropping creatures, objects and traps on a square map. A book's own actions call these, and add its numbers."""

from typing import Annotated, Literal

from wending.engine.model.feature import Feature, Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, paragraph
from wending.engine.rules.table import Table
from wending.mapping.features import OneFeature
from wending.naming import listing
from wending.procedures.dungeon.squares.arms_length import thing_named
from wending.procedures.dungeon.squares.editing.dropping import drop
from wending.procedures.supplies.loot import rolled_loot
from wending.procedures.supplies.loot_text import worded
from wending.procedures.supplies.packs import stow

ObjectSort = Literal["chest", "barrel", "statue", "chair", "furniture"]

Size = Annotated[int, about("Size, in squares", "Large is 2, Huge 3, Gargantuan 4", ge=1, le=4)]
Hidden = Annotated[bool, about("Hidden until you reveal it", minor=True)]
Holds = Annotated[str, paragraph("To be found in it", "such as: 40 gp, brass key")]


def new_creature(table: Table, place: Place, name: str, size: int, gm_text: str, *, hidden: bool) -> Feature:
    """Drop a creature. One that is `hidden` waits for the GM to reveal it."""
    creature = Feature(
        table.new_id("dropped"),
        place,
        name,
        "creature",
        "secret" if hidden else "obvious",
        gm_text=gm_text,
        kind="creature",
        extent=(size, size),
    )
    drop(table, creature)
    return creature


def new_object(table: Table, place: Place, sort: ObjectSort, name: str, text: str, *, hidden: bool) -> Feature:
    """Drop an empty object, which by default is named for its sort. A chest has a lid, which is shut."""
    thing = Feature(
        table.new_id("dropped"),
        place,
        name or sort.capitalize(),
        sort,
        "secret" if hidden else "obvious",
        text=text,
        kind="object",
        state="closed" if sort == "chest" else "",
    )
    drop(table, thing)
    return thing


def new_trap(table: Table, place: Place, name: str, sign: str = "") -> Feature:
    """Drop a trap, which is hidden until it is found or sprung."""
    trap = Feature(table.new_id("dropped"), place, name, "trap", "hidden", kind="trap", sign=sign)
    drop(table, trap)
    return trap


def put_inside(table: Table, thing: Feature, text: str) -> str:
    """Put the loot that the GM has typed in an object, and return it in words."""
    items = rolled_loot(table, text)
    for item in items:
        stow(table, thing.id, item)
    return listing(map(worded, items))


class Fill(OneFeature, frozen=True):
    text: Annotated[str, paragraph("To be found", "such as: 40 gp, brass key | a note for you alone", blank=False)]


@action("fill", "Put something in it", "coins", Fill)
def fill(table: Table, args: Fill) -> None:
    thing = thing_named(table, args.feature, "object")
    table.tell_gm(f"{thing.name} at {thing.place.label} holds {put_inside(table, thing, args.text)}.")
