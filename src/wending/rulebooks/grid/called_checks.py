"""A check or a save that the GM calls for."""

from collections.abc import Callable, Iterator
from typing import Annotated, Literal

from msgspec import Struct

from wending.procedures.checks.called_rolls import GM, Blind, Rollers, those_named, who_options
from wending.rulebooks.grid.checks import d20, modifier
from wending.rulebooks.grid.sheet import ATHLETICS, CON, DEX, INVESTIGATION, PERCEPTION, SAVES, SURVIVAL
from wending.sdk import TOTAL, Check, Denied, Option, Scene, Table, Widget, about, action, display, line, offer

_MARKS = {
    mark.argument.field.name: mark
    for mark in (PERCEPTION, INVESTIGATION, ATHLETICS, SURVIVAL, DEX, CON, *SAVES.values())
}


class Call(Struct, frozen=True):
    who: Rollers = ("all",)
    using: Annotated[str, line("With")] = "perception"
    dc: Annotated[int, about("DC", "players are not told", ge=0, le=99)] = 10
    blind: Blind = False


def _misses(name: str, dc: int) -> Callable[[int], list[str]]:
    """The risk of a check, as a preview words it."""
    return lambda total: [f"{name} fails"] if total < dc else []


@action("d20-check", "d20 check", "dice", Call, previews=True, odds_only=True)
def call(table: Table, args: Call) -> None:
    if args.using not in _MARKS:
        raise Denied(f"A check is made with one of: {', '.join(_MARKS)}.")
    rollers, mark = those_named(table, args.who), _MARKS[args.using]
    table.consult_sheets([each.id for each in rollers], mark)
    label = mark.argument.field.label
    sums = {each.id: modifier(label, table.mark(mark, each), GM) for each in rollers}
    shown: Literal["blind", "open"] = "blind" if args.blind else "open"
    checks = [
        Check(
            f"check/{each.id}",
            GM.rules(label),
            d20(sums[each.id]),
            TOTAL,
            args.dc,
            each.id,
            shown,
            _misses(each.name, args.dc),
        )
        for each in rollers
    ]
    tell = table.tell_gm if args.blind else table.tell_group
    for roller, total in zip(rollers, table.roll_all(checks), strict=True):
        tell(f"{roller.name}'s {label}: {total}.", *sums[roller.id].why)
        table.tell_gm(f"{roller.name} {'meets' if total >= args.dc else 'misses'} DC {args.dc}.")


@display("tools")
def tool(scene: Scene, _: str) -> Iterator[Widget]:
    using = [Option(name, mark.argument.field.label) for name, mark in _MARKS.items()]
    yield offer(scene, call, options=who_options(scene) | {"using": using})


PARTS = (call, tool)
