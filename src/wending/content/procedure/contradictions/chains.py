"""Rolls that set each other off: in a circle, too many times, or never. And straying where nobody is on the move."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from wending.content.procedure.effects import LoseTime, RollAgain, StayPut, Veer
from wending.content.procedure.paths import Fault, pieces_in
from wending.content.procedure.shape import Procedure

MOST_IN_A_CHAIN = 20
"""The most rolls that one roll can lead to, itself included."""

_ON_THE_MOVE = {"hex", "day", "watch", "hours", "forced_hour", "forced_watch"}


def faults(procedure: Procedure) -> Iterator[Fault]:
    yield from _endless(procedure)
    yield from _never_made(procedure)
    yield from _straying_at_rest(procedure)


def _called_for(value: object) -> list[str]:
    return [piece.roll.casefold() for _, piece in pieces_in(value) if isinstance(piece, RollAgain)]


def _endless(procedure: Procedure) -> Iterator[Fault]:
    rolls = procedure.rolls
    indexes = {roll.name.casefold(): index for index, roll in enumerate(rolls)}
    calls = {at: [indexes[name] for name in _called_for(roll) if name in indexes] for at, roll in enumerate(rolls)}
    try:
        order = list(TopologicalSorter(calls).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        names = ", which sets off ".join(rolls[at].name for at in circle[1:])
        yield Fault(("rolls", circle[0], "name"), f"{rolls[circle[0]].name} sets off {names}, and so on for ever.")
        return
    made: dict[int, int] = {}
    for at in order:
        made[at] = 1 + sum(made[other] for other in calls[at])
        if made[at] > MOST_IN_A_CHAIN:
            text = f"{rolls[at].name} can lead to over {MOST_IN_A_CHAIN} rolls, which is the limit."
            yield Fault(("rolls", at, "name"), text)
            return


def _never_made(procedure: Procedure) -> Iterator[Fault]:
    called = set(_called_for(procedure))
    for index, roll in enumerate(procedure.rolls):
        if not roll.when and roll.name.casefold() not in called:
            yield Fault(
                ("rolls", index, "when"), f"{roll.name} is never made: it has no time, and nothing calls for it."
            )


def _straying_at_rest(procedure: Procedure) -> Iterator[Fault]:
    for path, piece in pieces_in(procedure):
        if isinstance(piece, Veer | StayPut) or (isinstance(piece, LoseTime) and piece.lost):
            if path[0] == "rolls" and isinstance(path[1], int):
                when = procedure.rolls[path[1]].when
                if not when or _ON_THE_MOVE.intersection(when):
                    continue
            yield Fault(path, "Only a roll that is made on the move, overland, can lose the way.")
