"""Rolls of any dice that the GM calls for, or that a player taps in a note."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Struct

from wending.dice.readings import TOTAL
from wending.engine.model.character import Character
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.offers import offer
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.procedures.checks.called_rolls import GM, Blind, Notation, dice_named, those_named, who_options


class CallRoll(Struct, frozen=True):
    """A roll that the GM calls for. With nobody named, the GM rolls."""

    who: Annotated[tuple[str, ...], about("Who rolls", "nobody, to roll it yourself")] = ()
    dice: Notation = "1d20"
    blind: Blind = False
    reason: Annotated[str, line("What for", minor=True)] = ""
    dc: Annotated[int, about("DC", "players are not told", ge=-999, le=9999, minor=True)] | None = None


@action("roll", "Roll", "dice", CallRoll)
def call_roll(table: Table, args: CallRoll) -> None:
    dice = dice_named(args.dice)
    why = GM.rules(args.reason or "Roll")
    rollers: Sequence[Character | None] = those_named(table, args.who) or [None]
    ids = [who.id if who else None for who in rollers]
    totals = table.roll_all(
        [Check(f"roll/{id}", why, dice, TOTAL, 0, id, "blind" if args.blind else "open") for id in ids]
    )
    tell = table.tell_gm if args.blind else table.tell_group
    for who, total in zip(rollers, totals, strict=True):
        name = who.name if who else "The GM"
        purpose = f" for {args.reason}" if args.reason else ""
        tell(f"{name} rolls {total} on {dice.text}{purpose}.")
        if args.dc is not None:
            table.tell_gm(f"That {'meets' if total >= args.dc else 'misses'} DC {args.dc}.")


class OwnRoll(Struct, frozen=True):
    dice: Notation = "1d20"
    who: Annotated[str, line("Who rolls")] = ""


@action("own-roll", "Roll for a character", "dice", OwnRoll, access="player")
def own_roll(table: Table, args: OwnRoll) -> None:
    call_roll.rule(table, CallRoll((table.character(args.who).id,), args.dice))


@display("tools")
def roll_tool(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, call_roll, options=who_options(scene))


PARTS = (call_roll, own_roll, roll_tool)
