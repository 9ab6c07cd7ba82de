"""Names that stand for nothing, for two things, or for something that Wending has already."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from wending.content.procedure.paths import Fault, Path, pieces_in
from wending.content.procedure.references import KINDS_OF_ROLL, LISTS, Reference, names_of, references
from wending.content.procedure.shape import Procedure
from wending.naming import first_few

ON_EVERY_SHEET = (
    "who", "name", "level", "hp", "health", "max_hp", "most_health", "rations", "torches", "size", "speed", "more",
)  # fmt: skip
"""What `edit-character` takes in any game, which a supply or a stat therefore cannot be called."""


def faults(procedure: Procedure) -> Iterator[Fault]:
    for sort, path in LISTS.items():
        yield from _given(sort, _with_paths(path, names_of(procedure, sort)))
    for index, switch in enumerate(procedure.switches):
        positions = (each.name for each in switch.positions)
        yield from _given("position", _with_paths(("switches", index, "positions"), positions))
        if ":" in switch.name:
            yield Fault(("switches", index, "name"), "A switch's name cannot have a colon in it.")
    for path, piece in pieces_in(procedure):
        for key in piece.__struct_fields__:
            if isinstance(table := getattr(piece, key), dict):
                yield from _given("entry", (((*path, key, name), name) for name in table))
    yield from _taken(procedure)
    for reference in references(procedure):
        yield from _unknown(procedure, reference)


def _with_paths(path: Path, names: Iterable[str]) -> Iterator[tuple[Path, str]]:
    return (((*path, index, "name"), name) for index, name in enumerate(names))


def _given(sort: str, names: Iterable[tuple[Path, str]]) -> Iterator[Fault]:
    seen = set()
    for path, name in names:
        if name != " ".join(name.split()):
            yield Fault(path, f"“{name}” has a stray space or line break in it.")
        if name.casefold() in seen:
            yield Fault(path, f"There is another {sort} called “{name}”.")
        seen.add(name.casefold())


def _taken(procedure: Procedure) -> Iterator[Fault]:
    """Supplies and stats share a character's sheet, with each other and with what every sheet has."""
    owners = dict.fromkeys(ON_EVERY_SHEET, "Every sheet has")
    for index, supply in enumerate(procedure.supplies):
        if supply.kind != "food":
            if _as_on_sheet(supply.name) in ON_EVERY_SHEET:
                hint = "Make this supply the food in the packs, or call" if supply.name.lower() == "rations" else "Call"
                yield Fault(("supplies", index, "name"), f"Every sheet has “{supply.name}”. {hint} it something else.")
            owners[_as_on_sheet(supply.name)] = "A supply is called"
    for path, name in _with_paths(LISTS["stat"], names_of(procedure, "stat")):
        if owner := owners.get(_as_on_sheet(name)):
            yield Fault(path, f"{owner} “{name}”. Call this stat something else.")
    for sort in ("roll", "stat"):
        for path, name in _with_paths(LISTS[sort], names_of(procedure, sort)):
            if name.casefold() in KINDS_OF_ROLL:
                yield Fault(path, f"“{name}” stands for all {name.casefold()}. Call this {sort} something else.")


def _as_on_sheet(name: str) -> str:
    return "_".join(name.casefold().replace("-", " ").split())


def _unknown(procedure: Procedure, reference: Reference) -> Iterator[Fault]:
    known = {name.casefold(): name for sort in reference.sorts for name in names_of(procedure, sort, reference.switch)}
    if reference.name.casefold() in known:
        return
    if not reference.switch:
        text = f"There is no {' or '.join(reference.sorts[:2])} called “{reference.name}”."
    elif known:
        text = f"{reference.switch} has no position called “{reference.name}”."
    else:
        return  # The switch itself is unknown, which has been said.
    if near := get_close_matches(reference.name.casefold(), known, 1):
        text += f" Did you mean {known[near[0]]}?"
    elif known:
        text += f" There are: {first_few(known.values(), 12)}."
    yield Fault(reference.path, text)
