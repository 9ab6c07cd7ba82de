"""The contract between the engine and a rulebook."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from wending.engine.model.character_draft import CharacterDraft
from wending.engine.model.citation import Rule, Why
from wending.engine.model.icons import Icon
from wending.engine.rules.arguments import A
from wending.engine.rules.book_text import BookText
from wending.engine.rules.demo import Demo
from wending.engine.rules.happenings import Happening
from wending.engine.rules.mark import AnyMark
from wending.engine.rules.setting import Setting
from wending.engine.widgets.vocabulary import Widget

if TYPE_CHECKING:
    from wending.engine.rules.scene import Scene
    from wending.engine.rules.table import Table

H = TypeVar("H", bound=Happening)

Access = Literal["gm", "player", "leader", "follow-up"]
"""Besides the GM: nobody; any player; a leader, with others proposing it. A follow-up is only ever sent by a rule."""

Slot = Literal[
    "status",
    "tools",
    "member",
    "character",
    "recovery",
    "place",
    "feature",
    "item",
    "link",
    "encounter",
    "fight",
    "packs",
    "camp",
    "prep",
    "tables",
    "encounter-tables",
    "reach",
    "world",
    "fog",
    "editor",
]
"""Where widgets appear. The target is the id of the character or feature, or for `place` a `Place` as text.

For `link` it is a `Place`, a line break, and the link's key. For `fog` and `editor` it is the id of a map.
For `prep`, `tables` and `encounter-tables` it is words to search for.
"""


@dataclass(frozen=True)
class Foresight(Generic[A]):
    """What lets an action be forecast.

    Whenever it stops, `onward` names the action by which the group carries on, or None at its end; it is told whether
    the last command took no time. `others` gives ways to compare it with, as titles and changes to its arguments.
    """

    onward: Callable[[Scene, A, bool], str | None]
    others: Callable[[Scene, A], Iterable[tuple[str, dict[str, str]]]]


@dataclass(frozen=True)
class Action(Generic[A]):
    """Something that can be commanded. While it waits for an answer, those whom it `holds` can start nothing else.

    The character whom it holds is the one in its `who`, or else its sender.

    With `maps`, it is this book's way of doing the thing on maps of those kinds. `summary` words a proposal, and
    `restated` gives its arguments as the GM would have to send them, if that differs. An act that is all one roll
    previews its `odds_only`, and not what the usual roll would bring; a button that sends it in one tap shows them.
    """

    name: str
    title: str
    icon: Icon
    args: type[A]
    rule: Callable[[Table, A], None]
    access: Access = "gm"
    holds: Literal["nobody", "character", "group"] = "nobody"
    maps: tuple[str, ...] = ()
    previews: bool = False
    odds_only: bool = False
    summary: Callable[[A], str] | None = None
    restated: Callable[[Scene, Mapping[str, Any]], Mapping[str, Any]] = lambda _, args: args
    foresight: Foresight[A] | None = None


def action(
    name: str, title: str, icon: Icon, args: type[A], **more: Any
) -> Callable[[Callable[[Table, A], None]], Action[A]]:
    return lambda rule: Action(name, title, icon, args, rule, **more)


@dataclass(frozen=True)
class Reckoning:
    """What a calculator knows before any roll. `roll` makes the roll, and gives the rest, with its `outcome`."""

    result: Mapping[str, Any]
    why: tuple[Why, ...]
    roll: Callable[[], Mapping[str, Any]] | None = None


@dataclass(frozen=True)
class Calculator(Generic[A]):
    """One that `rolls` gives the `odds` of its outcomes when it is given no dice, or else must be given them."""

    name: str
    title: str
    args: type[A]
    rule: Callable[[Table, A], Reckoning]
    rolls: bool = False
    odds: bool = True


@dataclass(frozen=True)
class Reaction(Generic[H]):
    to: type[H]
    rule: Callable[[Table, H], None]


def reaction(to: type[H]) -> Callable[[Callable[[Table, H], None]], Reaction[H]]:
    return lambda rule: Reaction(to, rule)


@dataclass(frozen=True)
class Display:
    """For a player, the scene holds only their knowledge, so a display cannot leak."""

    slot: Slot
    widgets: Callable[[Scene, str], Iterable[Widget]]


def display(slot: Slot) -> Callable[[Callable[[Scene, str], Iterable[Widget]]], Display]:
    return lambda widgets: Display(slot, widgets)


@dataclass(frozen=True)
class Alarm:
    """Gives the moments at which passing time must stop, so that a reaction sees each on the dot."""

    moments: Callable[[Scene], Iterable[int]]


@dataclass(frozen=True)
class Perception:
    """Runs after every command, and tells minds what they now perceive.

    One that goes `last` runs after every book's others, so it can rely on what they say is in sight.
    """

    rule: Callable[[Table], None]
    last: bool = False


@dataclass(frozen=True)
class Bar:
    """Runs before every command that a person sends, and may refuse it."""

    rule: Callable[[Table, Action[Any]], None]


@dataclass(frozen=True)
class Ware:
    """Something that a book's rules use up. A settlement usually sells it, for `price` in copper."""

    name: str
    price: Setting[int]


@dataclass(frozen=True)
class Conversion:
    """Works out a book's sheet for a character from another program: values by the full names of its marks."""

    rule: Callable[[Scene, CharacterDraft], Mapping[str, object]]


@dataclass(frozen=True)
class Preset:
    """A ready-made way to begin: those of `books` that are installed, with some settings changed."""

    id: str
    title: str
    plays: str
    books: tuple[str, ...]
    settings: Mapping[str, Any]


class Extension:
    """The base of a kind of part that the engine never reads.

    A shared procedure defines a subclass to let books add to it, and finds what they gave with `scene.parts`.
    """


Part = (
    Preset
    | Extension
    | Action[Any]
    | Calculator[Any]
    | Reaction[Any]
    | Display
    | Alarm
    | Perception
    | Bar
    | Ware
    | Conversion
    | AnyMark
)
P = TypeVar("P", bound=Part)


@dataclass(frozen=True, eq=False)
class Rulebook:
    """One game. `maps` are the kinds that it can run.

    A book that is `always` listed is part of every campaign. One that `stands_in` is brought in for a map that no
    listed book can run. `borrowed` settings are declared outside its text. An overland book that
    `heals_overnight` has its own healing for a night in camp, so no other book heals for that night.
    """

    text: BookText
    parts: tuple[Part, ...]
    maps: tuple[str, ...] = ()
    demo: Demo | None = None
    always: bool = False
    stands_in: bool = False
    borrowed: tuple[Setting[Any], ...] = ()
    heals_overnight: bool = False

    @property
    def id(self) -> str:
        return self.text.id

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(map(self.text.rule, self.text.rules))

    @cached_property
    def settings(self) -> tuple[Setting[Any], ...]:
        """All of them, with the cells of its tables."""
        cells = (cell for table in self.text.tables.values() for row in table.cells.values() for cell in row.values())
        return (*self.borrowed, *self.text.settings.values(), *cells)

    @cached_property
    def settings_by_name(self) -> dict[str, Setting[Any]]:
        return {each.name: each for each in self.settings}

    @cached_property
    def shared_settings(self) -> tuple[Setting[Any], ...]:
        """The settings that share their value with another book's."""
        return tuple(each for each in self.settings if each.same_as)

    def each(self, kind: type[P]) -> list[P]:
        """Its parts of one kind, in order."""
        parts: list[P] = self._sorted.get(kind, [])
        return parts

    @cached_property
    def _sorted(self) -> dict[type, list[Any]]:
        return {kind: [part for part in self.parts if type(part) is kind] for kind in map(type, self.parts)}


Books = Mapping[str, Rulebook]
"""Every installed book, by id."""
