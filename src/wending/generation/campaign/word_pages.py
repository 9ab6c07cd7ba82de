"""The tables of words as a GM reads them: the shipped ones and their own, with the offers to change each."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from wending.content.generated.words import OWN_WORDS
from wending.content.roll_tables.row_text import missing_tables, split_at_bars
from wending.content.roll_tables.text import write_rows
from wending.engine.model.roll_table import RollTable, TableRow
from wending.engine.model.world import World
from wending.engine.rules.action import action_named
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Offer, Readout
from wending.generation.campaign.reading import words_of
from wending.generation.word_tables import shipped_guides, shipped_words


class WordsEntry(Struct, frozen=True):
    """A line in the list of tables of words. It is `changed` if the GM has written any rows for it."""

    name: str
    changed: bool


class WordsPage(Struct, frozen=True):
    """One table of words as the campaign uses it. `guide` says how its rows are written, and `rows` has their parts."""

    name: str
    guide: str
    rows: list[list[str]]
    readouts: list[Readout]
    offers: list[Offer]


class Words(Struct, frozen=True):
    """The tables of words that match a search, and the one that is open."""

    tables: list[WordsEntry]
    page: WordsPage | None


def words_found(scene: Scene, sought: str, opened: str) -> Words:
    """The tables whose names or rows hold a text, with the page of the one called `opened`, or else of the first."""
    own, wanted = OWN_WORDS.value_in(scene.world, scene.world), sought.strip().casefold()
    words = shipped_words().overlaid(own.values())
    additions = {_more(each.name).casefold() for each in words}
    listed = sorted(
        (each for each in words if each.name.casefold() not in additions), key=lambda each: each.name.casefold()
    )
    found = [each for each in listed if wanted in f"{each.name}\n{write_rows(each.rows)}".casefold()]
    found.sort(key=lambda each: wanted not in each.name.casefold())
    entries = [
        WordsEntry(each.name, each.name.casefold() in own or _more(each.name).casefold() in own) for each in found
    ]
    table = words.get(opened) or next(iter(found), None)
    return Words(entries, _page(scene, table, own) if table else None)


def _more(name: str) -> str:
    """The name of the table that adds to this one."""
    return f"More {name}"


def _page(scene: Scene, table: RollTable, own: dict[str, RollTable]) -> WordsPage:
    instead, besides = own.get(table.name.casefold()), own.get(_more(table.name).casefold())
    mine = [row for each in (instead, besides) if each for row in each.rows]
    readouts = [Readout("table", "No such table", name, warn=True) for name in _missing(scene.world, mine)]
    if mine:
        readouts.insert(0, Readout("edit", "Your rows", f"{len(mine)} of {len(table.rows)}"))
    rows = [[row.text, *(part.strip() for part in _asides(row))] for row in table.rows]
    guide = shipped_guides().get(table.name.casefold(), "")
    return WordsPage(table.name, guide, rows, readouts, list(_offers(scene, table.name, instead, besides)))


def _asides(row: TableRow) -> list[str]:
    return split_at_bars(row.notes) if row.notes else []


def _offers(scene: Scene, name: str, instead: RollTable | None, besides: RollTable | None) -> Iterator[Offer]:
    write, drop = action_named(scene, "words"), action_named(scene, "drop-words")
    yield offer(scene, write, {"name": _more(name)}, values={"text": _typed(besides)}, title="Add rows", icon="add")
    yield offer(
        scene, write, {"name": name}, values={"text": _typed(instead or shipped_words().get(name))}, title="Rewrite"
    )
    if besides:
        yield offer(scene, drop, {"name": besides.name}, title="Drop the added rows")
    if instead:
        yield offer(scene, drop, {"name": name}, title="Drop the rewriting")


def _typed(table: RollTable | None) -> str:
    """A table's rows for editing. Unless some are weighted they have no numbers, so that a line can simply be added."""
    if table is None:
        return ""
    if any(row.high > row.low or row.text[:1].isdigit() for row in table.rows):
        return write_rows(table.rows)
    return "\n".join(write_rows([row]).partition(" ")[2] for row in table.rows)


def _missing(world: World, rows: list[TableRow]) -> list[str]:
    """What these rows roll that is neither a table nor a fact that a generator fills in."""
    words = words_of(world)
    return missing_tables(map(_whole, rows), lambda name: words.get(name) or name.casefold() in _facts())


@cache
def _facts() -> frozenset[str]:
    """The names in the shipped rows' brackets that are no table's: facts, and what depends on the climate."""
    rows = (_whole(row) for table in shipped_words() for row in table.rows)
    return frozenset(name.casefold() for name in missing_tables(rows, shipped_words().get))


def _whole(row: TableRow) -> TableRow:
    return TableRow(row.low, row.high, f"{row.text} {row.notes}")
