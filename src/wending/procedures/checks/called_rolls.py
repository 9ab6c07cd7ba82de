"""Who makes a roll that the GM calls for, and with what dice."""

from collections.abc import Sequence
from typing import Annotated

from wending.common.text import TEXT
from wending.dice.notation import BadDice, Dice, parse
from wending.engine.model.character import Character
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Option

GM = TEXT.rule("gm")
EVERYONE = Option("all", "Everyone")


Rollers = Annotated[tuple[str, ...], about("Who rolls", min_length=1)]
Blind = Annotated[bool, about("Blind", "only you see the result")]


def dice_named(notation: str) -> Dice:
    """Parse dice that a person has typed, and refuse the command if they are not dice."""
    try:
        return parse(notation)
    except BadDice as error:
        raise Denied(str(error)) from None


def those_named(scene: Scene, names: Sequence[str]) -> list[Character]:
    """The characters with these names, once each, or all the members if "all" is among them."""
    if EVERYONE.value in names:
        return scene.members
    return list({character.id: character for character in map(scene.character, names)}.values())


def who_options(scene: Scene) -> dict[str, list[Option]]:
    """The options for a `Rollers` field named `who`."""
    return {"who": [EVERYONE, *(Option(member.id, member.name) for member in scene.members)]}


Notation = Annotated[str, line("Dice", "such as 2d6+1, d%, 4d6kh3, 1d12! or 2d6x10")]
"""A field for dice that the GM types."""
