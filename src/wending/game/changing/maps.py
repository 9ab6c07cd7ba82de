"""Giving every map of a campaign to the procedure, with its locks, its traps and what everyone knows of it."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from wending.common.wording import counted
from wending.engine.model.events import Event, MarkSet
from wending.engine.model.feature import Numbers
from wending.engine.model.map_events import map_events
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.rulebook import Rulebook
from wending.engine.rules.table import Table
from wending.game.dungeon.numbers import NUMBERS, dcs_in_play
from wending.game.text import TEXT
from wending.procedures.dungeon.squares.marks import WalkingMarks, walking_marks
from wending.procedures.dungeon.zones.traps import set_damage
from wending.procedures.handover import Handover


def take_maps(table: Table, books: Sequence[Rulebook]) -> None:
    """Have the procedure run every map that one of these books did."""
    lands = [land for land in table.world.maps.values() if land.book != TEXT.id]
    if not lands:
        return
    numbered = 0
    for land in lands:
        for handover in table.books[land.book].each(Handover):
            numbered += _take_numbers(table, land, handover)
    ids = [book.id for book in books if book.has(walking_marks(book.id).order)]
    table.record(*_handed_over(ids, table.world))
    table.teach(sorted(table.state.minds), partial(_handed_over, ids))
    table.tell_gm(f"The new rules run {counted(len(lands), 'map')}, with all that is keyed and that the players know.")
    if numbered:
        things = counted(numbered, "lock, trap or creature", "locks, traps and creatures")
        unused = "" if dcs_in_play(table, "find", "open", "disarm", "save") else ", though they roll against no DC"
        table.tell_gm(f"They keep the numbers of {things}{unused}.")


def _take_numbers(table: Table, land: AnyMap, handover: Handover) -> int:
    """Keep the numbers of a map's features and links, and give how many had any."""
    taken = 0
    features = (each for each in table.world.features.values() if each.place.map == land.id)
    for feature in sorted(features, key=lambda each: each.id):
        if (numbers := handover.numbers(table, feature)) != Numbers():
            table.set_mark(NUMBERS, feature, replace(numbers, damage=""))
            if numbers.damage:
                set_damage(table, feature, numbers.damage)
            taken += 1
    for link, numbers in handover.link_numbers(table, land):
        table.set_mark(NUMBERS, link, numbers)
        taken += 1
    return taken


def _handed_over(books: Sequence[str], world: World) -> Iterator[Event]:
    """The events that give a world's maps, and the marks that walking keeps on them, to the procedure.

    `books` are those that kept such marks. A mind's events are made from what it knows, so tell it nothing else.
    """
    for land in world.maps.values():
        if land.book != TEXT.id:
            yield map_events(replace(land, book=TEXT.id)).named(land.name)
    renamed = {f"{book}.{name}": f"{TEXT.id}.{name}" for book in books for name in WalkingMarks._fields}
    for holder, marks in sorted(world.marks.items()):
        for name in sorted(renamed.keys() & marks.keys()):
            yield MarkSet(holder, renamed[name], marks[name])
            yield MarkSet(holder, name, None)
