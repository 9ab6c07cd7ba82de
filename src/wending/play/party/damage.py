"""Damage that the GM deals, from whatever cause."""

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
from wending.procedures.characters.conditions import harm_prompt, heal
from wending.procedures.checks.called_rolls import GM, Notation, dice_named, those_named, who_options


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
    """Roll damage once, and propose it to the GM for each victim."""
    source = f" from {reason}" if reason else ""
    rolled = table.roll(Check("damage", GM.rules(f"Damage{source}"), dice_named(dice), TOTAL, 0))
    for victim in victims:
        if damage := table.propose(f"harm/{victim.id}", harm_prompt(victim.name, reason), max(0, rolled)):
            left = victim.hp + heal(table, victim.id, -damage)
            table.tell_group(f"{victim.name} takes {damage} damage{source}, and has {left} health.")
        else:
            table.tell_gm(f"{victim.name} is unhurt.")


@display("character")
def harm_offer(scene: Scene, who: str) -> Iterator[Widget]:
    yield offer(scene, harm, values={"who": (who,)}, options=who_options(scene))


PARTS = (harm, harm_offer)
