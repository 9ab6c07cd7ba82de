"""Rolls that the GM calls for, and damage that the GM deals."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Struct

from wending.dice.readings import TOTAL
from wending.engine.model.character import Character
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Widget
from wending.procedures.characters.conditions import heal
from wending.procedures.checks.called_rolls import GM, Blind, dice_named, those_named, who_options

Notation = Annotated[str, line("Dice", "such as 2d6+1, d%, 4d6kh3, 1d12! or 2d6x10")]


class CallRoll(Struct, frozen=True):
    """With nobody named, the GM rolls."""

    who: Annotated[tuple[str, ...], about("Who rolls", "nobody, to roll it yourself")] = ()
    dice: Notation = "1d20"
    blind: Blind = False
    reason: Annotated[str, line("What for", minor=True)] = ""
    dc: Annotated[int, about("DC", "players are not told", ge=-999, le=9999, minor=True)] | None = None


@action("roll", "Roll", "dice", CallRoll)
def call_roll(table: Table, args: CallRoll) -> None:
    dice, why = dice_named(args.dice), GM.rules(args.reason or "Roll")
    rollers: Sequence[Character | None] = those_named(table, args.who) or [None]
    ids = [who.id if who else None for who in rollers]
    totals = table.roll_all(
        [Check(f"roll/{id}", why, dice, TOTAL, 0, id, "blind" if args.blind else "open") for id in ids]
    )
    tell = table.tell_gm if args.blind else table.tell_group
    for who, total in zip(rollers, totals, strict=True):
        name, purpose = who.name if who else "The GM", f" for {args.reason}" if args.reason else ""
        tell(f"{name} rolls {total} on {dice.text}{purpose}.")
        if args.dc is not None:
            table.tell_gm(f"That {'meets' if total >= args.dc else 'misses'} DC {args.dc}.")


class Harm(Struct, frozen=True):
    who: Annotated[tuple[str, ...], about("Who is hurt")]
    dice: Notation = "1d6"
    reason: Annotated[str, line("From what", minor=True)] = ""


@action("harm", "Deal damage", "health", Harm)
def harm(table: Table, args: Harm) -> None:
    victims = those_named(table, args.who)
    if not victims:
        raise Denied("Say who is hurt.")
    deal_damage(table, victims, args.dice, args.reason)


def deal_damage(table: Table, victims: Sequence[Character], dice: str, reason: str) -> None:
    """One roll, offered to the GM for each of them."""
    source = f" from {reason}" if reason else ""
    rolled = table.roll(Check("damage", GM.rules(f"Damage{source}"), dice_named(dice), TOTAL, 0))
    for victim in victims:
        if damage := table.propose(f"harm/{victim.id}", f"{victim.name} takes damage{source}.", max(0, rolled)):
            left = victim.hp + heal(table, victim.id, -damage)
            table.tell_group(f"{victim.name} takes {damage} damage{source}, and has {left} health.")
        else:
            table.tell_gm(f"{victim.name} is unhurt.")


@display("tools")
def roll_tool(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, call_roll, options=who_options(scene))


@display("character")
def harm_offer(scene: Scene, who: str) -> Iterator[Widget]:
    yield offer(scene, harm, values={"who": (who,)}, options=who_options(scene))


PARTS = (call_roll, harm, roll_tool, harm_offer)
