"""The page of a procedure, as the browser is sent it."""

from typing import Literal

from msgspec import Struct


class BlankOption(Struct, frozen=True):
    """One thing that a blank offers. The `hint` says what it brings."""

    value: str
    label: str
    hint: str = ""


class Blank(Struct, tag="blank"):
    """Something to fill in, choose or press.

    - `id`: what an edit names it by. It stays the same while it is typed in.
    - `kind`: "many" picks any number of the `options`, and "add" picks one to add, or with none is a plain button.
      "refine" is like "add", but alters its own line.
    - `words`: how it reads in its sentence. For an empty one, that is what its emptiness means.
    """

    id: str
    kind: Literal["number", "word", "text", "choice", "many", "add", "refine", "remove"]
    label: str
    value: str = ""
    words: str = ""
    chosen: tuple[str, ...] = ()
    options: tuple[BlankOption, ...] = ()
    faulty: bool = False


class Clause(Struct, tag="clause"):
    """Part of a sentence that is `folded` away, as a line can be."""

    parts: list[str | Blank]
    folded: bool


class FormLine(Struct):
    """One line of the page, with the lines that are `under` it.

    - `layout`: a "chapter" and a "box" have their `parts` as a title. A "list" has them as its lead. A "table" has them
      as headings, over a "row" for each entry. "cells" are blanks, each under its label. A "note" is only help.
    - `buttons`: those that add to it or remove it.
    - `folded`: whether it is left out until the GM asks for more, being seldom used and unused here.
    """

    id: str
    layout: Literal["chapter", "box", "sentence", "list", "table", "row", "cells", "note"]
    parts: list[str | Blank | Clause]
    under: list["FormLine"] = []
    buttons: list[Blank] = []
    folded: bool = False
    faults: list[str] = []

    @property
    def blanks(self) -> list[Blank]:
        """The blanks among its parts, and in their clauses."""
        parts = (each for part in self.parts for each in (part.parts if isinstance(part, Clause) else [part]))
        return [each for each in parts if isinstance(each, Blank)]


class BlankEdit(Struct, frozen=True):
    """What the GM has typed, chosen or pressed at one blank."""

    id: str
    value: str = ""
    chosen: tuple[str, ...] = ()


class PlacedFault(Struct, frozen=True):
    """A contradiction, with the id of the line at which it is shown, and the `title` of its box or chapter."""

    line: str
    title: str
    text: str


class GamePage(Struct, frozen=True):
    """A draft of a campaign's procedure, as a page.

    - `draft`: for the browser to keep and to send back, unread.
    - `changed`: whether it differs from the procedure that it was begun from.
    - `overtaken`: whether the campaign's procedure is no longer that one.
    """

    draft: str
    name: Blank
    chapters: list[FormLine]
    faults: list[PlacedFault]
    presets: list[BlankOption]
    changed: bool
    overtaken: bool


class TerrainDay(Struct, frozen=True):
    """A day's travel over one kind of ground: how many hexes it covers, and the chances that it runs."""

    ground: str
    hexes: str
    encounter: str
    lost: str


class SampleLine(Struct, frozen=True):
    """A line of the GM's log, or a throw of the dice, with the time of day if that is new."""

    time: str
    text: str
    is_roll: bool


class Tryout(Struct, frozen=True):
    """What a draft is like in play: a day over each kind of ground, and a `sample` of one with real dice."""

    days: list[TerrainDay]
    sample: list[SampleLine]
