"""Writing a settlement: its look, its inn, its trouble and its people."""

from msgspec.structs import replace

from wending.content.stock import SettlementSize, StockedPlace
from wending.generation.stocking.writer import Writer, cell_at

_POPULATIONS: dict[SettlementSize, range] = {
    "village": range(50, 250, 10),
    "town": range(900, 3000, 100),
    "city": range(6000, 15000, 1000),
}


def write_settlement(writer: Writer, place: StockedPlace) -> StockedPlace:
    roller, size = writer.roller, place.size or "village"
    inn = writer.names.deal(roller, "Inn names")
    facts = writer.facts_at(place.at) | {"inn": inn}
    look = writer.entry(writer.fitting(*_looks(writer, place)), facts)
    lodging = writer.entry(["Region inns"], facts)
    trouble = writer.entry(["Region troubles"], facts)
    names = [writer.person() for _ in range(2 if size == "village" else 3)]
    people = [writer.entry(["Region people"], facts) for _ in names]
    sway = writer.entry(["Region powers in settlements"], facts)
    notes = [
        look.part(1),
        f"A {size} of about {roller.chance.choice(_POPULATIONS[size]):,}. The inn is {inn}. {lodging.part(0)}",
        f"The trouble: {trouble.part(0)}",
        *(f"**{name}**, {person.part(0)}" for name, person in zip(names, people, strict=True)),
        sway.part(0),
    ]
    return replace(
        place,
        name=writer.names.deal(roller, "Settlement names"),
        icon=size,
        text=writer.description(place.at, look.part(0)),
        notes="\n".join(line.strip() for line in notes if line),
        hearsay=trouble.part(1),
        facts={"contact": names[0], "resident": names[1]},
        sources=tuple(entry.source for entry in (look, lodging, trouble, sway, *people)),
    )


def _looks(writer: Writer, place: StockedPlace) -> list[list[str]]:
    """The groups of tables that suit a settlement's size and site."""
    cell, kind = cell_at(place.at), "Region villages" if place.size == "village" else "Region towns"
    local = [f"{kind}, {writer.stock.climate}"]
    if writer.survey.is_on_open_water(cell):
        local.append(f"{kind}, shore")
    if writer.survey.is_on_a_broad_river(cell):
        local.append(f"{kind}, river")
    return [local, [kind]]
