"""Contradictions in switches, and in the changes that they and other things bring."""

from collections.abc import Iterator

from wending.content.procedure.changes import Change
from wending.content.procedure.effects import SetSwitch
from wending.content.procedure.paths import Fault, Path, pieces_in
from wending.content.procedure.references import CHANGED_SORTS, switch_and_position
from wending.content.procedure.rolls import Roll
from wending.content.procedure.shape import Procedure
from wending.content.procedure.switches import Switch
from wending.content.procedure.values import exact

MOST_REPEATS = 10


def faults(procedure: Procedure) -> Iterator[Fault]:
    switches = {each.name.casefold(): each for each in procedure.switches}
    for path, piece in pieces_in(procedure):
        match piece:
            case Switch():
                yield from _switch(path, piece)
            case Change():
                yield from _change(path, piece)
            case Roll():
                yield from _conditions_of_a_roll(path, piece, switches)
            case SetSwitch():
                switch = switches.get(piece.switch.casefold())
                if switch and switch.set_by not in ("group", "gm"):
                    text = f"Only a switch that a person sets can be set by a roll, and {switch.name} is not one."
                    yield Fault((*path, "switch"), text)


def _switch(path: Path, switch: Switch) -> Iterator[Fault]:
    if switch.positions and switch.changes:
        yield Fault((*path, "changes"), f"{switch.name} has positions, so its changes belong under those.")
    if len(switch.positions) == 1:
        yield Fault((*path, "positions"), f"{switch.name} needs at least two positions, or none.")
    if switch.resets and switch.set_by == "region":
        yield Fault((*path, "resets"), f"{switch.name} is set for each region, so it does not go back at dawn.")
    if switch.secret and not switch.is_secret:
        yield Fault((*path, "secret"), f"{switch.name} is not set by the GM, so it cannot be kept from the players.")
    if switch.set_by not in ("group", "gm", "region"):
        if switch.positions:
            yield Fault((*path, "set_by"), f"{switch.name} sets itself, so it is on or off and cannot have positions.")
        if switch.usual or switch.resets:
            yield Fault((*path, "set_by"), f"{switch.name} sets itself, so it has no usual position to go back to.")


def _change(path: Path, change: Change) -> Iterator[Fault]:
    has_number = change.to is not None or change.least is not None or exact(change.add) or exact(change.times) != 1
    if change.what in ("advantage", "disadvantage"):
        if has_number:
            yield Fault(path, f"{change.what.capitalize()} takes no number.")
    elif not has_number:
        yield Fault(path, "This changes nothing. Give it a number to add, to multiply by or to use instead.")
    if change.of and change.what not in CHANGED_SORTS:
        yield Fault((*path, "of"), f"A change to “{change.what}” cannot be limited to things by name.")
    if change.what == "cost" and (not exact(change.times) or (change.to is not None and exact(change.to) <= 0)):
        yield Fault(path, "A hex would cost nothing.")
    numbers = (exact(each) for each in (change.to, change.add, change.times, change.least) if each is not None)
    if change.what == "repeats" and max(numbers) > MOST_REPEATS:
        yield Fault(path, f"A roll is repeated at most {MOST_REPEATS} times.")


def _conditions_of_a_roll(path: Path, roll: Roll, switches: dict[str, Switch]) -> Iterator[Fault]:
    for key, given in (("only_while", roll.only_while), ("unless", roll.unless)):
        for index, (name, position) in enumerate(map(switch_and_position, given)):
            switch = switches.get(name.casefold())
            if switch and switch.positions and not position:
                example = f"{switch.name}: {switch.positions[-1].name}"
                yield Fault((*path, key, index), f"{switch.name} has positions, so say which, as in “{example}”.")
    needed = {switch_and_position(each.casefold()) for each in roll.only_while}
    for index, each in enumerate(roll.unless):
        if switch_and_position(each.casefold()) in needed:
            yield Fault((*path, "unless", index), f"{roll.name} is made only while {each}, and never while it is.")
