"""Shifting furniture."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from wending.common.wording import the
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Offer, Option
from wending.mapping.finding import show_feature
from wending.mapping.square.floor import square_cell
from wending.procedures.dungeon.squares.arms_length import AtThing, at_hand, offer_at, tell_of, witnesses
from wending.procedures.dungeon.squares.fight_turns import on_their_turn
from wending.procedures.dungeon.squares.tokens import A_TASK, floor_of
from wending.procedures.dungeon.squares.walking import walking

COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class Shift(AtThing, frozen=True, kw_only=True):
    way: Annotated[str, line("Which way")]


@action("shift", "Shift", "chair", Shift, **A_TASK)
def shift(table: Table, args: Shift) -> None:
    """Shift a light object by one square. It takes no time, and no action in a fight."""
    doors = walking(table).doors
    doer, thing = at_hand(table, args, "object")
    on_their_turn(table, doer)
    table.require(thing.role == "movable", f"{thing.name} is too heavy to shift.", doors.rule)
    if args.way not in COMPASS:
        raise Denied(f"Shift it {', '.join(COMPASS)}.")
    floor, (x, y), (dx, dy) = floor_of(table), square_cell(thing.place.label), COMPASS[args.way]
    if not floor.passage.allows((x, y), (x + dx, y + dy), thing.extent[0]):
        raise Denied(f"{thing.name} cannot go that way.")
    if not doors.intercepts(table, thing, doer):
        moved = replace(thing, place=floor.place((x + dx, y + dy)))
        table.record(FeatureSet(moved))
        tell_of(table, thing, doer, f"{doer.name} shifts {the(thing.name)} to {moved.place.label}.")
        show_feature(table, witnesses(table, thing, doer), moved)


def shift_offer(scene: Scene, thing: Feature) -> Iterator[Offer]:
    """The offer to shift a thing, if it is light enough."""
    if thing.role == "movable":
        yield from offer_at(scene, shift, thing, way=[Option(way, way.capitalize()) for way in COMPASS])
