"""The attribute that a trial is rolled with, which the GM can change for one character."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct

from wending.rulebooks.mastery.sheet import Attribute
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import (
    Character,
    Denied,
    Mark,
    Option,
    Readout,
    Scene,
    Table,
    Widget,
    about,
    action,
    display,
    line,
    offer,
)

_OF_DISCIPLINES = TEXT.column("disciplines", "attribute", str)
_OF_OTHERS = {"Keeping watch": "perception", "Pushing the Pace": "endurance", "Startle": "agility"}
_TRIALS = (*_OF_DISCIPLINES, *_OF_OTHERS)

SWAPS = Mark("mastery.swaps", dict[str, str], {}, on=Character, seen_by="group")
"""The attribute that a character rolls for each trial, where it is not the usual one."""


def usual_attribute(scene: Scene, trial: str) -> str:
    return _OF_OTHERS.get(trial) or scene.setting(_OF_DISCIPLINES[trial]).value


def attribute_for(scene: Scene, member: Character, trial: str) -> str:
    """The attribute that this member rolls for a trial."""
    return scene.mark(SWAPS, member).get(trial, usual_attribute(scene, trial))


class Swap(Struct, frozen=True):
    who: str
    trial: Annotated[str, line("Trial")]
    attribute: Annotated[Attribute, about("Rolled with", "until you change it back")]


@action("swap", "Change a trial's attribute", "dice", Swap)
def swap(table: Table, args: Swap) -> None:
    member = table.character(args.who)
    trial = next((name for name in _TRIALS if name.casefold() == args.trial.casefold()), None)
    if trial is None:
        raise Denied(f"There is no trial “{args.trial}”. There are: {', '.join(_TRIALS)}.")
    swaps = table.mark(SWAPS, member) | {trial: args.attribute}
    table.set_mark(SWAPS, member, {name: each for name, each in swaps.items() if each != usual_attribute(table, name)})
    table.tell_group(f"{member.name} rolls {trial} with {args.attribute.capitalize()}.")


@display("character")
def swaps_made(scene: Scene, who: str) -> Iterator[Widget]:
    for trial, attribute in scene.mark(SWAPS, scene.world.characters[who]).items():
        yield Readout("dice", trial, f"with {attribute.capitalize()}, not {usual_attribute(scene, trial).capitalize()}")
    yield offer(scene, swap, {"who": who}, options={"trial": [Option(name, name) for name in _TRIALS]})


PARTS = (SWAPS, swap, swaps_made)
