"""A note as a screen is sent it: Markdown that has been parsed, and where its links lead."""

from msgspec import Struct

from wending.engine.model.feature import Place


class Span(Struct, frozen=True):
    """A run of words in one style.

    - `url`: the web page that it links to.
    - `mention`: the hex, dice or name that it stands for, which is a link if its note has one for it.
    """

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    url: str = ""
    mention: str = ""


Spans = tuple[Span, ...]


class Paragraph(Struct, frozen=True, tag=True):
    """A paragraph, broken into lines where its writer broke it."""

    lines: tuple[Spans, ...]


class Heading(Struct, frozen=True, tag=True):
    spans: Spans


class ListItem(Struct, frozen=True):
    """An item of a list. Its `marker` is a bullet, or the number that its writer gave it."""

    marker: str
    blocks: "tuple[Block, ...]"


class ItemList(Struct, frozen=True, tag=True):
    items: tuple[ListItem, ...]


class Quote(Struct, frozen=True, tag=True):
    blocks: "tuple[Block, ...]"


class Columns(Struct, frozen=True, tag=True):
    """A table of words. The first of its `rows` has the headings."""

    rows: tuple[tuple[Spans, ...], ...]


class Divider(Struct, frozen=True, tag=True):
    """A line across the note."""


Block = Paragraph | Heading | ItemList | Quote | Columns | Divider


class ToPlace(Struct, frozen=True, tag=True):
    """A link that shows a place on its map. With no label, it shows the map."""

    place: Place


class ToSheet(Struct, frozen=True, tag=True):
    """A link that opens the sheet of a `character`, who is in this `group`. Both are ids."""

    character: str
    group: str


class ToRoll(Struct, frozen=True, tag=True):
    """A link that rolls dice or a table, by sending an action. `title` says what it will do."""

    title: str
    action: str
    args: dict[str, str | bool]


Link = ToPlace | ToSheet | ToRoll


class Note(Struct, frozen=True):
    """A note's blocks, which are the same for every reader, and this reader's `links`, by mention."""

    blocks: tuple[Block, ...]
    links: dict[str, Link] = {}
