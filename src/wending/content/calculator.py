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
    """A calculator's answer, as far as it is known before any roll.

    - `result`: the values that need no roll, by name.
    - `why`: the lines that explain those values.
    - `roll`: makes the roll, if there is one, and returns the remaining values. One of them must be named "outcome".
    """

    result: Mapping[str, Any]
    why: tuple[Why, ...]
    roll: Callable[[], Mapping[str, Any]] | None = None


@dataclass(frozen=True)
class Calculator(BasePart, Generic[A]):
    """A rule that can be asked for its answer on the Rules screen or the command line.

    - `args`: the struct of its arguments, which gives its form.
    - `rolls`: whether the answer takes a roll.
    - `odds`: whether a calculator that rolls gives the odds of each outcome when it is given no dice. If not, it needs
      dice.
    """

    name: str
    title: str
    args: type[A]
    rule: Callable[[Table, A], Reckoning]
    rolls: bool = False
    odds: bool = True
