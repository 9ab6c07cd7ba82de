"""Writing a site, or the seat of a power."""

from msgspec.structs import replace

from wending.content.stock import StockedPlace
from wending.generation.stocking.writer import Writer, cell_at, symbol_in
from wending.maps.terrain import Look

_ANYWHERE = ["Region sites"]
_ALSO_SUITED_BY: dict[Look, Look] = {"deep forest": "forest", "farmland": "plains"}


def write_site(writer: Writer, place: StockedPlace) -> StockedPlace:
    """A site, from a row of: name, icon, words to read aloud, the truth, a link to another place, and a rumour."""
    tables = writer.fitting(*_tables(writer, place))
    entry = writer.entry(tables, writer.facts_at(place.at))
    icon, visibility = symbol_in(entry.part(1), "landmark")
    text = entry.part(2)
    if tables == _ANYWHERE and visibility == "obvious":
        # Its own words say nothing of the land round it.
        text = f"{writer.approach(place.at)} {text}".strip()
    return replace(
        place,
        name=writer.names.take(writer.roller, entry.part(0)),
        icon=icon,
        visibility=visibility,
        text=writer.description(place.at, text),
        notes=f"{entry.part(3)} {entry.part(4)}".strip(),
        hearsay=entry.part(5),
        sources=(entry.source,),
    )


def _tables(writer: Writer, place: StockedPlace) -> list[list[str]]:
    """The groups of tables that suit a hex: for its terrain, for any road, river or shore, and for anywhere."""
    survey, cell = writer.survey, cell_at(place.at)
    look = survey.looks[cell]
    native = [f"Region sites, {each}" for each in dict.fromkeys((look, _ALSO_SUITED_BY.get(look, look)))]
    if look == "water":
        return [native]
    beside = {
        "road": survey.ways(cell, "road"),
        "river": survey.is_on_a_broad_river(cell),
        "shore": survey.is_on_open_water(cell),
    }
    return [native, [f"Region sites, {each}" for each, present in beside.items() if present], _ANYWHERE]


def write_seat(writer: Writer, place: StockedPlace) -> StockedPlace:
    """A power's seat. Its row has: the power, its agents and goal, five parts on the seat, and the name of its plot."""
    leader, rivals = writer.person(), writer.near(place.at, "seat", 1)
    entry = writer.entry(["Region powers"], writer.facts_at(place.at) | {"head": f"**{leader}**"})
    power = writer.names.take(writer.roller, entry.part(0))
    quarrel = writer.entry(["Region rivalries"], writer.facts_at(place.at))
    return replace(
        place,
        name=writer.names.take(writer.roller, entry.part(3) or f"the seat of {power}"),
        icon=symbol_in(entry.part(4), "castle")[0],
        text=writer.description(place.at, entry.part(5)),
        notes=f"The seat of {power}. {entry.part(6)}\n{quarrel.part(0)}".strip(),
        hearsay=entry.part(7),
        facts={"power": power, "contact": leader, "dwellers": f"{entry.part(1) or 'agents'} of {power}"},
        goal=entry.part(2) or "more than it has",
        purpose=entry.part(8),
        rival=rivals[0] if rivals else "",
        sources=(entry.source, quarrel.source),
    )
