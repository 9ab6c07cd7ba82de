"""Calculators: a rule's answer, worked out with no campaign."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from wending.engine.model.citation import Why
from wending.engine.rules.arguments import A
from wending.engine.rules.rulebook import BasePart
from wending.engine.rules.table import Table


@dataclass(frozen=True)
class Reckoning:
    """What a calculator knows before any roll. `roll` makes the roll, and gives the rest, with its `outcome`."""

    result: Mapping[str, Any]
    why: tuple[Why, ...]
    roll: Callable[[], Mapping[str, Any]] | None = None


@dataclass(frozen=True)
class Calculator(BasePart, Generic[A]):
    """A rule that can be asked for its answer on the Rules screen or the command line.

    One that `rolls` gives the `odds` of its outcomes when it is given no dice, or else must be given them.
    """

    name: str
    title: str
    args: type[A]
    rule: Callable[[Table, A], Reckoning]
    rolls: bool = False
    odds: bool = True
