"""The rests that a town offers, and the kits that it sells."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct

from wending.procedures.day.inn import spend_time_at_the_inn
from wending.procedures.day.night import get_up
from wending.procedures.supplies.settlements import settlement_here
from wending.rulebooks.mastery.resting.day import RESTING_NOW, Resting
from wending.rulebooks.mastery.resting.rests import NAMES, RESTING
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import (
    DAY,
    KEEPING_THE_DAY,
    Denied,
    Scene,
    Table,
    Ware,
    Widget,
    about,
    action,
    display,
    next_morning,
    offer,
    only,
)

KITS = Ware("healer's kit", TEXT.setting("healer_kit_cp", int)), Ware("repair kit", TEXT.setting("repair_kit_cp", int))


class Lodge(Struct, frozen=True):
    kind: Annotated[Literal["good_night", "civilized", "bed"], about("Rest")] = "good_night"
    disturbed: Annotated[bool, about("It is disturbed, or broken by hard work", gm=True, minor=True)] | None = None


@action("lodge", "Choose a rest", "inn", Lodge, access="leader", holds="group", previews=True)
def lodge(table: Table, args: Lodge) -> None:
    if not table.keeps_the_day(TEXT.id):
        raise Denied("Another book keeps the day, and settles the rests.")
    get_up(table)
    table.tell_group(
        f"{table.group.name} takes a {NAMES[args.kind]}.",
        RESTING.says("A night" if args.kind == "good_night" else "24 h"),
    )
    table.set_mark(RESTING_NOW, table.group, Resting(args.kind, disturbed=bool(args.disturbed)))
    spend_time_at_the_inn(table, next_morning(table) - table.clock if args.kind == "good_night" else DAY)


@display("feature")
def lodgings(scene: Scene, id: str) -> Iterator[Widget]:
    if scene.world.features[id] == settlement_here(scene):
        yield offer(scene, lodge)


@display("camp")
def instead_of_camping(scene: Scene, _: str) -> Iterator[Widget]:
    if settlement_here(scene):
        yield offer(scene, lodge)


PARTS = (lodge, *only(KEEPING_THE_DAY, lodgings, instead_of_camping), *KITS)
