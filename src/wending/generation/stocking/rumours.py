"""The rumours of each town: three true to two half true to one false."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import cycle

from wending.content.living.leads.pointing import pointing_to
from wending.content.roll_tables.draft import Attachment, TableDraft, TableUse
from wending.content.stock import Rumour, Stock, StockedPlace
from wending.engine.model.roll_table import TableRow, Truth
from wending.generation.nearest import Nearest
from wending.generation.stocking.mentions import mention, written_out
from wending.generation.stocking.writer import Writer, cell_at
from wending.maps.hex.grid import label_of

_MIX: tuple[Truth, ...] = ("true", "half", "true", "false", "true", "half")
_ROW_SYNTAX = str.maketrans("[]|", "()/")
"""What is done to a GM's names in a row, where brackets and bars would be read as rolls and notes."""


def rumours_of(writer: Writer, places: Mapping[str, StockedPlace]) -> Iterator[Rumour]:
    """Rumours of the written places for each town, about those that are nearer to it than to any other.

    The chief settlement's come first. The first of each town's is a true one about its nearest dungeon.
    """
    chief, grid = writer.stock.chief, writer.survey.grid
    towns = dict.fromkeys([chief, *(at for at, place in places.items() if place.size in ("town", "city"))])
    nearest = Nearest(grid, map(cell_at, towns))
    openings = {town: writer.near(town, "dungeon", 1) for town in towns}
    told_first = {at for opening in openings.values() for at in opening}
    subjects: dict[str, list[StockedPlace]] = defaultdict(list)
    for at, place in places.items():
        if not place.drawn_by_gm and at not in towns and at not in told_first:
            subjects[label_of(nearest.to(cell_at(at), 1)[0])].append(place)
    for town in towns:
        writer.turn_to("rumours", town)
        local = sorted(writer.roller.chance.shuffled(subjects[town]), key=lambda place: place.sort != "dungeon")
        yield from _rumours_in(writer, town, [places[at] for at in openings[town]] + local)


def _rumours_in(writer: Writer, town: str, places: list[StockedPlace]) -> Iterator[Rumour]:
    told = [place for place in places if place.hearsay]
    sets = min(2, len(told) // _MIX.count("true"))
    least_told = places[::-1]
    # Sites have the best true rumours, and other places are easier to get half right.
    true = iter(sorted(told, key=lambda place: place.sort not in ("dungeon", "site")))
    half = cycle(sorted(least_told, key=lambda place: place.sort == "site"))
    false = cycle(sorted(least_told, key=lambda place: place.sort not in ("site", "settlement")))
    for truth in _MIX * sets:
        if truth == "true":
            about = next(true).at
            yield Rumour(town, about, truth, where=writer.bearing(town, about))
            continue
        place = next(half if truth == "half" else false)
        facts = writer.facts_at(place.at) | {"place": mention(place.at), "them": mention(place.at, "dwellers")}
        facts |= {"their_power": mention(place.at, "power"), "their_head": mention(place.at, "contact")}
        entry = writer.entry([f"Region hearsay, {truth}, {place.sort}", f"Region hearsay, {truth}"], facts)
        yield Rumour(town, place.at, truth, entry.part(0), entry.part(1), writer.bearing(town, place.at))


def rumour_tables(stock: Stock, map_name: str) -> list[TableDraft]:
    """A table of rumours for each town that has any, attached to its hex."""
    places = {place.at: place for place in stock.places}
    rows: dict[str, list[TableRow]] = defaultdict(list)
    for rumour in stock.rumours:
        about = places[rumour.about]
        words = rumour.text or about.hearsay or f"Go and see {mention(about.at, 'name')}."
        if rumour.where:
            words = words.replace(mention(about.at, "where"), rumour.where)
        text = written_out(words, places)
        notes = written_out(rumour.notes or f"See {mention(rumour.about)}.", places)
        notes = f"{notes} {pointing_to(rumour.about)}"
        roll = len(rows[rumour.town]) + 1
        rows[rumour.town].append(TableRow(roll, roll, text.translate(_ROW_SYNTAX), notes, truth=rumour.truth))
    return [
        TableDraft(
            f"Rumours in {places[town].name}",
            f"1d{len(told)}",
            tuple(told),
            TableUse("other", (Attachment("hex", town, map_name),)),
        )
        for town, told in rows.items()
    ]
