"""Foraging: an action of the book's own, with a sheet value, a player's roll and a calculator."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from four_watches.text import TEXT
from four_watches.travel import watch
from wending.sdk import (
    ON_HEXES,
    RATIONS,
    ByTotal,
    Calculator,
    Character,
    Check,
    Mark,
    Part,
    Reckoning,
    Scene,
    Table,
    Widget,
    about,
    action,
    count_of,
    display,
    offer,
    only,
    parse,
    restock,
)

TARGET = TEXT.setting("forage_target", int)
FOUND = TEXT.setting("forage_rations", int)

Woodcraft = Annotated[int, about("Woodcraft", ge=-5, le=10)]
WOODCRAFT = Mark("watches.woodcraft", Woodcraft, 0, on=Character, seen_by="group", sheet=True)


def _finds_food(table: Table, woodcraft: int, who: str | None = None) -> bool:
    """The one rule behind play, its preview's odds and the calculator."""
    target = table.setting(TARGET)
    why = target.why(f"Foraging, {woodcraft:+} for {target.value}")
    passes = ByTotal(lambda total: total + woodcraft >= target.value)
    check = Check(
        "forage", why, parse("2d6"), passes, usual=True, by=who, shown="open", risk="Finding nothing", words=_outcome
    )
    return table.roll(check)


def _outcome(found: bool) -> str:
    return "food" if found else "nothing"


class Forage(Struct, frozen=True):
    who: str = ""


@action("forage", "Forage", "food", Forage, access="leader", holds="group", maps=("hex",), previews=True)
def forage(table: Table, args: Forage) -> None:
    forager, rations = table.character(args.who), table.setting(FOUND)
    table.consult_sheet(forager.id, WOODCRAFT)
    seconds, why = watch(table)
    if _finds_food(table, table.mark(WOODCRAFT, forager), forager.id):
        restock(table, forager.id, RATIONS, count_of(table, forager.id, RATIONS) + rations.value)
        table.tell_group(f"{forager.name} finds {rations.value} rations.", why, rations.why("A good find"))
    else:
        table.tell_group(f"{forager.name} finds nothing to eat.", why)
    table.pass_time(seconds)


@display("character")
def forage_offer(scene: Scene, who: str) -> Iterator[Widget]:
    if who in scene.group.members and scene.acts_for(scene.world.characters[who]):
        yield offer(scene, forage, {"who": who})


class Forager(Struct, frozen=True):
    woodcraft: Woodcraft = 0


def _reckon(table: Table, args: Forager) -> Reckoning:
    target = table.setting(TARGET)
    why = target.why(f"2d6 {args.woodcraft:+}, for {target.value} or more")
    return Reckoning(
        {"target": target.value}, (why,), lambda: {"outcome": _outcome(_finds_food(table, args.woodcraft))}
    )


CALCULATOR = Calculator("forage", "Is there food?", Forager, _reckon, rolls=True)

PARTS: tuple[Part, ...] = (WOODCRAFT, forage, CALCULATOR, *only(ON_HEXES, forage_offer))
