"""The names in a procedure: where each is given, and where it is referred to."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from wending.content.procedure import effects
from wending.content.procedure.changes import Change, Changed
from wending.content.procedure.dungeon import Encounters
from wending.content.procedure.load import Load
from wending.content.procedure.paths import Path, pieces_in, value_at
from wending.content.procedure.rolls import Job, Roll, Test
from wending.content.procedure.shape import Procedure
from wending.content.procedure.sheet import Stat
from wending.content.procedure.switches import Switch
from wending.content.procedure.terrains import terrain_names
from wending.content.procedure.travel import ForcedMarch, Travel
from wending.content.procedure.upkeep import Healing, Shortage
from wending.content.procedure.values import OTHER, Piece

Sort = Literal["switch", "position", "job", "roll", "supply", "condition", "stat", "terrain", "kind of roll"]
"""What a name can stand for."""

LISTS: dict[Sort, Path] = {
    "switch": ("switches",),
    "job": ("jobs",),
    "roll": ("rolls",),
    "supply": ("supplies",),
    "condition": ("conditions",),
    "stat": ("sheet", "stats"),
}
"""Where a procedure keeps its named things of each sort."""

KINDS_OF_ROLL = ("checks", "saves")

_ROLLED: tuple[Sort, ...] = ("roll", "stat", "kind of roll")
CHANGED_SORTS: dict[Changed, tuple[Sort, ...]] = {
    "cap": ("switch",),
    "bonus": _ROLLED,
    "target": _ROLLED,
    "advantage": _ROLLED,
    "disadvantage": _ROLLED,
    "repeats": ("roll",),
    "passive": ("stat",),
    "use": ("supply",),
}
"""What the `of` of each kind of change may name. The others take none."""

_FIELDS: tuple[tuple[type[Piece], str, Sort], ...] = (
    (Test, "stats", "stat"),
    (Roll, "job", "job"),
    (Job, "passive", "stat"),
    (Stat, "follows", "stat"),
    (Load, "stat", "stat"),
    (Healing, "stat", "stat"),
    (Shortage, "grace_stat", "stat"),
    (ForcedMarch, "safe_stat", "stat"),
    (Change, "terrain", "terrain"),
    (effects.Gain, "supply", "supply"),
    (effects.Gain, "plus", "stat"),
    (effects.Lose, "supply", "supply"),
    (effects.Afflict, "condition", "condition"),
    (effects.SetSwitch, "switch", "switch"),
    (effects.RollAgain, "roll", "roll"),
)

_BY_TERRAIN: tuple[tuple[type[Piece], str], ...] = (
    (Travel, "cost"),
    (Travel, "search_cost"),
    (Test, "at_least"),
    (Test, "at_most"),
    (Switch, "cap"),
    (Encounters, "distance"),
)


@dataclass(frozen=True)
class Reference:
    """One use of a name, which must stand for a thing of one of these `sorts`.

    - `switch`: for a position, the switch that has it.
    - `written`: whether the name is the whole value at the path, the key that the path ends in, or one half of
      "Switch: position".
    """

    path: Path
    name: str
    sorts: tuple[Sort, ...]
    switch: str = ""
    written: Literal["value", "key", "half"] = "value"


def switch_and_position(text: str) -> tuple[str, str]:
    """The halves of "Pace: fast". The second is blank if there is no colon."""
    switch, _, position = text.partition(":")
    return switch.strip(), position.strip()


def names_of(procedure: Procedure, sort: Sort, switch: str = "") -> tuple[str, ...]:
    """The names of a procedure's things of one sort. Positions are those of one `switch`."""
    if sort == "terrain":
        return (*terrain_names(procedure.travel), OTHER)
    if sort == "kind of roll":
        return KINDS_OF_ROLL
    if sort == "position":
        switches = (each for each in procedure.switches if each.name.casefold() == switch.casefold())
        return tuple(position.name for each in switches for position in each.choices)
    things = value_at(procedure, LISTS[sort])
    return tuple(each.name for each in things) if isinstance(things, tuple) else ()


def is_for_a_shortage(procedure: Procedure, roll: Roll) -> bool:
    """Whether going short of some supply calls for this roll."""
    calls = (piece for _, piece in pieces_in(procedure.supplies) if isinstance(piece, effects.RollAgain))
    return any(each.roll.casefold() == roll.name.casefold() for each in calls)


def references(procedure: Procedure) -> Iterator[Reference]:
    """Every use of a name in a procedure."""
    for path, piece in pieces_in(procedure):
        for kind, key, sort in _FIELDS:
            if isinstance(piece, kind):
                yield from _in_field((*path, key), getattr(piece, key), (sort,))
        for kind, key in _BY_TERRAIN:
            if isinstance(piece, kind) and isinstance(table := getattr(piece, key), dict):
                yield from (Reference((*path, key, name), name, ("terrain",), written="key") for name in table)
        yield from _others(path, piece)


def _in_field(path: Path, value: str | tuple[str, ...], sorts: tuple[Sort, ...]) -> Iterator[Reference]:
    if isinstance(value, tuple):
        yield from (Reference((*path, index), name, sorts) for index, name in enumerate(value))
    elif value:
        yield Reference(path, value, sorts)


def _others(path: Path, piece: Piece) -> Iterator[Reference]:
    match piece:
        case Change() if piece.what in CHANGED_SORTS:
            yield from _in_field((*path, "of"), piece.of, CHANGED_SORTS[piece.what])
        case Travel():
            for name, other in piece.counts_as.items():
                yield Reference((*path, "counts_as", name), other, ("terrain",))
        case effects.SetSwitch():
            yield Reference((*path, "to"), piece.to, ("position",), piece.switch)
        case Switch():
            if piece.usual:
                yield Reference((*path, "usual"), piece.usual, ("position",), piece.name)
            for terrain, highest in piece.cap.items():
                yield Reference((*path, "cap", terrain), highest, ("position",), piece.name)
        case Roll():
            for key, given in (("only_while", piece.only_while), ("unless", piece.unless)):
                for index, (switch, position) in enumerate(map(switch_and_position, given)):
                    yield Reference((*path, key, index), switch, ("switch",), written="half")
                    if position:
                        yield Reference((*path, key, index), position, ("position",), switch, "half")
