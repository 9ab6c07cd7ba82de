"""The numbers of a book, which a campaign may change."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wending.dice.notation import BadDice, parse_plain
from wending.engine.model.citation import Origin, Why
from wending.engine.model.world import World
from wending.engine.rules.arguments import Argument, describe
from wending.engine.rules.command import Denied

T = TypeVar("T")
Per = Literal["terrain", "region"] | None


@dataclass(frozen=True)
class Setting(Generic[T]):
    """A value of a book's that a campaign can change.

    - `kind`: its type, annotated with `about`.
    - `rule`: the id of the rule that it belongs to.
    - `origin`: whether the default is the book's or our ruling.
    - `per`: whether each terrain or each region may have a value of its own.
    - `within`: for a cell of a table, the row that its label names.
    - `secret`: whether players are never told of a change to it.
    - `dice`: whether it holds dice. If so, its value is plain dice notation or empty.
    - `same_as`: the key of a setting whose value it shares.
    """

    name: str
    kind: Any
    default: T
    rule: str
    origin: Origin
    per: Per = None
    within: str = ""
    secret: bool = False
    dice: bool = False
    same_as: str = ""

    @cached_property
    def argument(self) -> Argument:
        return describe("value", self.kind, self.default)

    @cached_property
    def by_the_book(self) -> "Cited[T]":
        """Its value in a campaign that has not changed it."""
        return Cited(self.default, self.rule, self.origin)

    def label(self, of: str = "") -> str:
        """The setting's name on screen. `of` is a terrain or a region to name with it, if any."""
        return ", ".join(words for words in (self.within, self.argument.field.label, of) if words)

    def read(self, given: Any, of: str = "") -> Any:
        """Check a value for the setting, or raise `Denied` with the key and what it takes."""
        field = replace(self.argument.field, name=self.key(of), label=self.label(of))
        value = replace(self.argument, field=field).read(given)
        try:
            return parse_plain(value).text if self.dice and value else value
        except BadDice as error:
            raise Denied(f"{field.label}: {error}", argument=field.name) from None

    def allows(self, value: Any) -> bool:
        try:
            self.read(value)
        except Denied:
            return False
        return True

    def key(self, of: str = "") -> str:
        """The key under which a campaign stores the value. `of` is the terrain or region that it is for, if any."""
        return f"{self.name}.{of}" if of else self.name

    def those_in(self, world: World) -> list[str]:
        """The terrains or regions for which the setting can have its own value, after "" for all of them."""
        if self.per == "terrain":
            return ["", *world.terrain_types()]
        if self.per == "region":
            return ["", *world.regions()]
        return [""]


class Cited(Struct, Generic[T], frozen=True):
    """A setting's value in this campaign, and where it came from."""

    value: T
    rule: str
    origin: Origin

    def why(self, text: str, *others: "Cited[Any]") -> Why:
        """A line that rests on this value, and perhaps on others. It is a house rule if any of them is."""
        return resting_on(Why(text, self.rule, self.origin), *others)

    def if_changed(self, text: str, *others: "Cited[Any]") -> tuple[Why, ...]:
        """A line as `why` gives it, but only if it is a house rule."""
        why = self.why(text, *others)
        return (why,) if why.origin == "house" else ()


def resting_on(why: Why, *values: Cited[Any]) -> Why:
    """The line, cited as a house rule if any of these values is one."""
    return replace(why, origin="house") if any(each.origin == "house" for each in values) else why
