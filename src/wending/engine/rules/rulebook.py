"""A rulebook: one game's text and parts, and where those parts apply.

Each kind of part is defined beside the code that runs it, such as `Display` with the scene and `Reaction` with the
table. So this module needs to know none of them.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from wending.engine.model.citation import Rule
from wending.engine.model.world import World
from wending.engine.rules.book_text import BookText
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import AnyMark
from wending.engine.rules.setting import Setting
from wending.engine.widgets.vocabulary import Refusal
from wending.maps.kind import MapKind


class BasePart:
    """The base class of everything that a rulebook lists among its parts, other than marks."""


Part = BasePart | AnyMark
"""Anything that a `Rulebook` can list: an action, a display, a reaction or a mark, for instance."""

P = TypeVar("P", bound=Part)


@dataclass(frozen=True)
class PartScope:
    """Where a part applies.

    With `maps`, the group must be on a map of one of those kinds that the part's book runs. With `day`, that book must
    keep the day: it must be the campaign's first for hex maps, which alone settles food, sleep and fatigue.
    """

    maps: tuple[MapKind, ...] = ()
    day: bool = False


ON_HEXES = PartScope(maps=("hex",))
"""While the group is on a hex map that the book runs."""

ON_SQUARES = PartScope(maps=("square",))
"""While the group is on a square map that the book runs."""

ON_ZONES = PartScope(maps=("zone",))
"""While the group is on a zone map that the book runs."""

ON_ITS_MAPS = PartScope(maps=("hex", "square", "zone"))
"""While the group is on any map that the book runs."""

KEEPING_THE_DAY = PartScope(day=True)
"""While the book is the campaign's first for hex maps, and so alone settles food, sleep and fatigue."""


@dataclass(frozen=True)
class ScopedPart(BasePart):
    """A part that the engine runs only within all of its `scopes`. With none, it applies everywhere."""

    scopes: tuple[PartScope, ...] = field(default=(), kw_only=True)


def only(scope: PartScope, *parts: ScopedPart) -> tuple[ScopedPart, ...]:
    """Confine displays, reactions, alarms and bars to a scope, as in `PARTS = (forage, *only(ON_HEXES, an_offer))`."""
    return tuple(replace(part, scopes=(*part.scopes, scope)) for part in parts)


Script = Iterable[tuple[str, dict[str, Any]]]
"""Actions, with their arguments, for the GM to do in order."""


@dataclass(frozen=True)
class Preset(BasePart):
    """A ready-made choice of books and settings. A campaign can begin with its id in place of a book's.

    - `plays`: a sentence or two on what play is like, shown under the title.
    - `books`: the ids of the books to list. Any that are not installed are left out. The first for hex maps keeps
      the day.
    - `settings`: the values to change, by key.
    - `start`: anything else to do as the campaign begins.
    - `demo`: a campaign under it that is ready to play.
    """

    id: str
    title: str
    plays: str
    books: tuple[str, ...]
    settings: Mapping[str, Any] = field(default_factory=dict)
    start: Script = ()
    demo: "Demo | None" = None

    @property
    def script(self) -> Script:
        """All that is to be done once the books are listed."""
        return [*(("set", {"name": key, "value": value}) for key, value in self.settings.items()), *self.start]


@dataclass(frozen=True)
class Demo:
    """A campaign that a rulebook offers ready to play.

    - `script`: gives the GM's prep.
    - `scene`: the opening line of everyone's log.
    - `brief`: the opening line of the GM's log.
    - `adds_to`: the id of a book whose demo this one builds on. Asking for either demo brings both.
    - `start`: the actions to do after all the prep.

    Where demos are combined, only the one that was asked for has its `scene`, `brief` and `start` used.
    """

    title: str
    script: Callable[[], Script]
    scene: str = ""
    brief: str = ""
    adds_to: str = ""
    start: Script = ()


@dataclass(frozen=True, eq=False)
class Rulebook:
    """One game's rules: its text and its parts.

    - `maps`: the kinds of map that it can run.
    - `always`: whether it is part of every campaign, as the common book is.
    - `stands_in`: whether it is brought in for a site that none of a campaign's books can run, and suggested for
      such a hex map.
    - `borrowed`: any of its settings that are declared outside its text.
    - `heals_overnight`: whether this overland book heals for a night in camp, so that no other book heals for that
      night.
    """

    text: BookText
    parts: tuple[Part, ...]
    maps: tuple[MapKind, ...] = ()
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
        """Every setting of the book, the cells of its tables included."""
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
        """The book's parts of one kind, in order."""
        parts: list[P] = self._parts_by_kind.get(kind, [])
        return parts

    def has(self, part: object) -> bool:
        """Whether this very object is one of the book's parts."""
        return any(each is part for each in self._parts_by_kind.get(type(part), ()))

    @cached_property
    def _parts_by_kind(self) -> dict[type, list[Any]]:
        return {kind: [part for part in self.parts if type(part) is kind] for kind in map(type, self.parts)}


Books = Mapping[str, Rulebook]
"""Every installed book, by id."""


@lru_cache(maxsize=256)
def parts_of(books: tuple[Rulebook, ...], kind: type[Any]) -> tuple[tuple[Rulebook, Any], ...]:
    """These books' parts of one kind, each with its book.

    A part that two books share counts once, unless it has a scope, which differs from book to book.
    """
    found: dict[tuple[int, str], tuple[Rulebook, Any]] = {}
    for book in books:
        for part in book.each(kind):
            is_scoped = isinstance(part, ScopedPart) and bool(part.scopes)
            found.setdefault((id(part), book.id if is_scoped else ""), (book, part))
    return tuple(found.values())


def presets_of(books: Books) -> dict[str, Preset]:
    """The presets of all these books, by id."""
    return {preset.id: preset for book in books.values() for preset in book.each(Preset)}


def stand_in_for(books: Books, kind: MapKind) -> Rulebook:
    """The book that stands in on maps of this kind."""
    return next(book for book in books.values() if book.stands_in and kind in book.maps)


def no_such_book(books: Books, id: str) -> Denied:
    """The refusal of an id that is no book's, naming those that there are."""
    choices = ", ".join(book.id for book in books.values() if not book.always)
    presets = ", ".join(presets_of(books))
    return Denied(f"There is no rulebook “{id}”. Those installed are: {choices}. The presets are: {presets}.")


def missing_books(books: Books, world: World) -> list[str]:
    """The ids of the campaign's books that are not installed."""
    return [id for id in world.books if id not in books]


def unplayable(books: Books, world: World) -> Refusal | None:
    """The refusal of every command while one of the campaign's books is not installed.

    Every listed book has its say in every act, so an act without one would be saved wrong. The campaign can still be
    read, since loading runs no rules.
    """
    missing = [f"“{id}”" for id in missing_books(books, world)]
    if not missing:
        return None
    which = f"rulebook {missing[0]} is" if len(missing) == 1 else f"rulebooks {' and '.join(missing)} are"
    return Refusal(f"The {which} not installed, so this campaign can be read but not played.")


def setting_for(books: Books, key: str) -> tuple[Setting[Any], str] | None:
    """The setting that a stored key names, with the terrain or region that the key is for, or "" if it is for all.

    That terrain or region need not exist.
    """
    id, _, rest = key.partition(".")
    if id not in books:
        return None
    named = books[id].settings_by_name
    if key in named:
        return named[key], ""
    name, _, of = rest.partition(".")
    setting = named.get(f"{id}.{name}")
    return (setting, of) if setting and setting.per and of else None
