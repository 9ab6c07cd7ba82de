"""What all the places of one map are written with: the land, the history, their neighbours and the words."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import get_args

from wending.content.stock import Fact, PlaceSort, Stock, StockedPlace
from wending.engine.model.feature import Visibility
from wending.engine.model.icons import PlaceIcon
from wending.generation.materials import Materials
from wending.generation.names import Names
from wending.generation.nearest import Nearest
from wending.generation.roller import Entry, Roller
from wending.generation.stocking.mentions import mention
from wending.generation.survey import Survey
from wending.maps.hex.grid import Cell, cell_of, label_of

_NEIGHBOURS_FACTS = re.compile(r"\[(?:town|townsman|site|lair|beasts|dungeon|seat|power|agents|leader)\]")
"""The brackets that stay unfilled where the map has no other place of the sort that they speak of."""
_PEOPLE = ("[who]", "[other]")
_TOWNSFOLK: tuple[Fact, ...] = ("contact", "resident")
_TRIES = 6


def cell_at(label: str) -> Cell:
    cell = cell_of(label)
    if cell is None:
        raise ValueError(f"“{label}” is not the label of a hex.")
    return cell


def symbol_in(words: str, otherwise: PlaceIcon) -> tuple[PlaceIcon, Visibility]:
    """The icon that a part of a row names, and whether it calls the place hidden, as in "hidden shrine"."""
    named = words.lower().split()
    icon: PlaceIcon = next((each for each in get_args(PlaceIcon) if each in named), otherwise)
    return icon, "hidden" if "hidden" in named else "obvious"


class Writer:
    """Gives the words for the places of a `stock`, which has every place sited, whether it is written yet or not.

    A row may use these facts, besides any that are given for it:

    - `[name]`, `[where]`: the place itself, and its bearing from a settlement, such as "north of Marlgate". In a
      rumour it is from the town that tells it, and elsewhere from the nearest.
    - `[builders]`, `[emblem]`: a people of the past, and their sign.
    - `[town]`, `[site]`, `[lair]`, `[dungeon]`, `[seat]`: a nearby place of that sort, with its hex.
    - `[townsman]`, `[beasts]`, `[power]`, `[agents]`, `[leader]`: facts of those same places.
    - `[who]`, `[other]`: the names of new people.

    Nothing that the `earlier` places have is used again while there is a choice.
    """

    def __init__(
        self,
        survey: Survey,
        stock: Stock,
        materials: Materials,
        roller: Roller,
        names: Names,
        earlier: Sequence[StockedPlace],
    ) -> None:
        self.survey = survey
        self.stock = stock
        self.materials = materials
        self.roller = self._first_roller = roller
        self.names = names
        self._uses = Counter(used for place in earlier for used in (place.creature, place.purpose))
        self._texts = {place.text for place in earlier}
        self.drawn_by_gm = {place.at for place in stock.places if place.drawn_by_gm}
        self._nearest = {
            sort: Nearest(survey.grid, (cell_at(place.at) for place in stock.places if place.sort == sort))
            for sort in get_args(PlaceSort)
        }

    def turn_to(self, *names: object) -> None:
        """Take up the chance for one named piece of work."""
        self.roller = self._first_roller.split(*names)

    def near(self, at: str, sort: PlaceSort, most: int) -> list[str]:
        """The nearest few other places of one sort, nearest first."""
        return [label_of(cell) for cell in self._nearest[sort].to(cell_at(at), most)]

    def facts_at(self, at: str) -> dict[str, str]:
        """The facts for the rows that one place is written from."""
        age = self.roller.chance.choice(self.stock.history)
        facts = {
            "name": mention(at, "name"),
            "where": mention(at, "where"),
            "builders": age.people,
            "emblem": age.emblem,
        }
        for town in self.near(at, "settlement", 1):
            facts |= {"town": mention(town), "townsman": mention(town, self.roller.chance.choice(_TOWNSFOLK))}
        for lair in self.near(at, "lair", 1):
            facts |= {"lair": mention(lair), "beasts": mention(lair, "dwellers")}
        for seat in self.near(at, "seat", 1):
            facts |= {"seat": mention(seat), "power": mention(seat, "power"), "agents": mention(seat, "dwellers")}
            facts["leader"] = mention(seat, "contact")
        for dungeon in self.near(at, "dungeon", 1):
            facts["dungeon"] = mention(dungeon)
        if sites := self.near(at, "site", 3):
            facts["site"] = mention(self.roller.chance.choice(sites))
        return facts

    def bearing(self, start: str, end: str) -> str:
        """Which way a hex lies from a place, such as "north-east of Marlgate" or "far to the south of Marlgate"."""
        grid, cells = self.survey.grid, (cell_at(start), cell_at(end))
        point = grid.bearing(*cells)
        way = f"far to the {point}" if grid.distance(*cells) > 5 else point
        return f"{way} of {mention(start, 'name')}"

    def entry(self, tables: Sequence[str], facts: dict[str, str]) -> Entry:
        """Deal a row, by choice one that speaks only of places that the map has. A part that does not is left blank."""
        for _ in range(_TRIES):
            entry = self.roller.entry(*tables, **facts)
            if not any(map(_NEIGHBOURS_FACTS.search, entry.parts)):
                break
        parts = ["" if _NEIGHBOURS_FACTS.search(part) else part for part in entry.parts]
        for slot in _PEOPLE:
            if any(slot in part for part in parts):
                person = f"**{self.person()}**"
                parts = [part.replace(slot, person) for part in parts]
        return Entry(tuple(parts), entry.source)

    def fitting(self, *choices: Sequence[str]) -> Sequence[str]:
        """One of these groups of tables that has a row yet to be dealt, or else all the tables."""
        fresh = [tables for tables in choices if any(map(self.roller.has_undealt, tables))]
        return self.roller.chance.choice(fresh) if fresh else [table for tables in choices for table in tables]

    def person(self) -> str:
        return self.names.deal(self.roller, "Full names")

    def approach(self, at: str) -> str:
        """A line to read aloud on the way through a hex's terrain."""
        return self.roller.deal(f"Region approaches, {self.survey.looks[cell_at(at)]}")

    def description(self, at: str, text: str) -> str:
        """Words to read aloud that no other place has: these, after a line on the way there if they need one."""
        described = text
        for attempt in range(4 * _TRIES):
            if described and described not in self._texts:
                break
            sign = self.roller.deal("Region traces") if attempt >= _TRIES else ""
            described = " ".join(f"{self.approach(at)} {text} {sign}".split())
        self._texts.add(described)
        return described

    def least_used(self, candidates: Iterable[str]) -> str:
        """Whichever of these creatures or purposes the map has fewest of, which is then counted."""
        chosen = min(self.roller.chance.shuffled(candidates), key=self._uses.__getitem__)
        self._uses[chosen] += 1
        return chosen
