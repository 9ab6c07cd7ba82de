"""Giving a part of a procedure a new name, there and in whatever refers to it."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wending.content.procedure.paths import value_at, with_value
from wending.content.procedure.references import Reference, Sort, names_of, references, switch_and_position
from wending.content.procedure.shape import Procedure

T = TypeVar("T")


class NewName(Struct, frozen=True):
    """One thing's change of name. A position's `switch` goes by its new name."""

    sort: Sort
    old: str
    new: str
    switch: str = ""

    def is_of(self, sort: Sort, name: str, switch: str = "") -> bool:
        """Whether it is the thing that had this name, in any letter case."""
        return (self.sort, self.old.casefold(), self.switch.casefold()) == (sort, name.casefold(), switch.casefold())


class Renamed(Struct, frozen=True):
    """The changes of name between one procedure and the next, which all happen at once."""

    names: tuple[NewName, ...] = ()

    def now(self, sort: Sort, old: str, switch: str = "") -> str:
        """What the thing with an old name is called now. For a position, give its switch's new name."""
        return next((each.new for each in self.names if each.is_of(sort, old, switch)), old)

    def rekeyed(self, sort: Sort, by_name: Mapping[str, T]) -> dict[str, T]:
        """Values that are kept by names in lower case, under the new names."""
        moved = {name: self.now(sort, name).casefold() for name in by_name}
        stayed = {name: value for name, value in by_name.items() if moved[name] == name}
        return stayed | {moved[name]: value for name, value in by_name.items() if moved[name] != name}

    def then(self, later: NewName) -> "Renamed":
        """These changes and a later one, which may rename the same thing again."""
        names = list(self.names)
        if later.sort == "switch":
            names = [replace(each, switch=later.new) if each.switch == later.old else each for each in names]
        for index, each in enumerate(names):
            if later.is_of(each.sort, each.new, each.switch):
                names[index] = replace(each, new=later.new)
                return Renamed(tuple(names))
        return Renamed((*names, later))


def with_references_renamed(procedure: Procedure, name: NewName) -> Procedure:
    """The procedure with every reference to a thing's old name made to its new one."""
    result = procedure
    for reference in references(procedure):
        if name.sort in reference.sorts and name.is_of(name.sort, reference.name, reference.switch):
            result = _rewritten(result, reference, name)
    return result


def _rewritten(procedure: Procedure, reference: Reference, name: NewName) -> Procedure:
    path, written = reference.path, value_at(procedure, reference.path)
    if reference.written == "key":
        return with_value(with_value(procedure, path, None), (*path[:-1], name.new), written)
    if reference.written == "half":
        switch, position = switch_and_position(str(written))
        halves = (name.new, position) if name.sort == "switch" else (switch, name.new)
        return with_value(procedure, path, ": ".join(halves).removesuffix(": "))
    others = (each for sort in reference.sorts if sort != name.sort for each in names_of(procedure, sort))
    listed = value_at(procedure, path[:-1])
    if isinstance(listed, tuple) and name.old.casefold() in map(str.casefold, others):
        # A roll and a stat shared the name, and the change was to both.
        return with_value(procedure, path[:-1], (*listed, name.new))
    return with_value(procedure, path, name.new)
