"""Tables of encounters: one for each terrain, and one for the hexes round each lair and seat."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import get_args

from wending.content.creature import Creature, Danger, RegionClimate
from wending.content.roll_tables.draft import Attachment, TableDraft, TableUse
from wending.content.stock import StockedPlace
from wending.engine.model.roll_table import TableRow, When
from wending.generation.chance import Chance
from wending.generation.names import called
from wending.generation.roller import Roller
from wending.generation.stocking.writer import Writer, cell_at
from wending.generation.survey import Survey
from wending.maps.hex.grid import label_of
from wending.maps.terrain import Look
from wending.naming import capitalised

_HOURS: tuple[When, ...] = ("day", "night")
_LIKELIEST_FIRST = (6, 8, 5, 9, 4, 10, 3, 11, 2, 12)
"""The totals of 2d6 that give creatures. A 7 gives something seen in passing."""
_MOST_OF_ONE_DANGER: dict[Danger, int] = {"harmless": 3, "low": 4, "middling": 3, "high": 2, "deadly": 1}


def terrain_tables(
    survey: Survey, climate: RegionClimate, creatures: Sequence[Creature], roller: Roller
) -> Iterator[TableDraft]:
    """A table for each terrain of a map, with rows for day and for night. The worse a creature is, the rarer."""
    looks = {each.terrain: survey.looks[cell] for cell, each in survey.hexes.items()}
    for terrain, look in sorted(looks.items()):
        own = roller.split("encounters", terrain)
        rows = []
        for hour in _HOURS:
            sight = own.entry(f"Region sights on water, {hour}" if look == "water" else f"Region sights, {hour}")
            met = _met(creatures, look, climate, hour, own.chance, len(_LIKELIEST_FIRST))
            if not met:
                rows.append(TableRow(2, 12, sight.part(0), sight.part(1), hour, signs=True))
                continue
            rows.append(TableRow(7, 7, sight.part(0), sight.part(1), hour, signs=True))
            rows += [
                TableRow(roll, roll, each.appearing, when=hour)
                for roll, each in zip(_LIKELIEST_FIRST, met, strict=True)
            ]
        rows.sort(key=lambda row: (row.when, row.low))
        use = TableUse("encounters", (Attachment("terrain", terrain),))
        yield TableDraft(f"{capitalised(terrain)} encounters", "2d6", tuple(rows), use)


def _met(
    creatures: Sequence[Creature], look: Look, climate: RegionClimate, hour: When, chance: Chance, count: int
) -> list[Creature]:
    """So many creatures that are about at this hour, least dangerous first, or none if none is.

    Those that live in few other terrains are preferred, so that each terrain has a character of its own.
    """
    about = [each for each in creatures if each.lives_in(look, climate) and each.active in ("always", hour)]
    about.sort(key=lambda each: chance.random() * len(each.habitats))
    varied: list[Creature] = []
    for each in about:
        if sum(other.danger == each.danger for other in varied) < _MOST_OF_ONE_DANGER[each.danger]:
            varied.append(each)
    return sorted(islice(cycle(varied), count), key=lambda each: get_args(Danger).index(each.danger))


def range_name(place: StockedPlace) -> str:
    return f"Near {place.name}"


def range_table(writer: Writer, place: StockedPlace, map_name: str) -> TableDraft:
    """The table for a lair's or a seat's hex and the land round it, on which those who live there are most met."""
    survey, cell, creatures = writer.survey, cell_at(place.at), writer.materials.creatures
    owner = next((each for each in creatures if each.name == place.creature), None)
    others = [each for each in creatures if each is not owner]
    home = f"From {place.name} ({place.at})."
    rows = []
    for hour in _HOURS:
        if owner is None:
            errands = [writer.roller.deal("Region errands", agents=place.facts["dwellers"]) for _ in range(2)]
            rows += [TableRow(1, 2, errands[0], home, hour), TableRow(3, 4, errands[1], home, hour)]
        else:
            abroad = 3 if owner.active in ("always", hour) else 1
            sign, whose = capitalised(owner.sign or "tracks"), f"A sign of the {called(owner)}. {home}"
            rows.append(TableRow(1, abroad, owner.appearing, home, hour))
            rows.append(TableRow(abroad + 1, 4, sign, whose, hour, signs=True))
        met = _met(others, survey.looks[cell], writer.stock.climate, hour, writer.roller.chance, 2)
        if met:
            rows += [TableRow(roll, roll, each.appearing, when=hour) for roll, each in enumerate(met, 5)]
        else:
            sight = writer.roller.entry(f"Region sights, {hour}")
            rows.append(TableRow(5, 6, sight.part(0), sight.part(1), hour, signs=True))
    homes = {*writer.near(place.at, "lair", 6), *writer.near(place.at, "seat", 6)}
    around = [label_of(near) for near in survey.neighbours(cell) if survey.looks[near] != "water"]
    attached = tuple(Attachment("hex", at, map_name) for at in (place.at, *around) if at not in homes)
    return TableDraft(range_name(place), "1d6", tuple(rows), TableUse("encounters", attached))
