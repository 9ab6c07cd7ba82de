"""Writing the lair of a creature that suits its hex."""

from collections.abc import Sequence

from msgspec.structs import replace

from wending.content.creature import Creature
from wending.content.stock import StockedPlace
from wending.generation.hoards import hoard_of
from wending.generation.names import called
from wending.generation.stocking.sites import write_site
from wending.generation.stocking.writer import Writer, cell_at

_SAFE_WALK = 3
"""How many hexes from the chief settlement nothing deadly lives."""


def write_lair(writer: Writer, place: StockedPlace) -> StockedPlace:
    """A lair, or a site if no creature would live there."""
    natives = _natives(writer, place)
    if not natives:
        return write_site(writer, replace(place, sort="site"))
    creature = natives[writer.least_used(natives)]
    facts = writer.facts_at(place.at) | {"them": the(creature), "den": creature.lair}
    finding = writer.entry(["Lair views"], facts)
    twist = writer.entry(_twists(writer, creature), facts)
    spoil = writer.entry(["Lair spoils"], facts)
    home = f"The home of {the(creature) if creature.number == '1' else creature.appearing}."
    story = " ".join(f"{home} {twist.part(0)} {spoil.part(0)}".split())
    return replace(
        place,
        name=writer.names.deal(writer.roller, "Lair names"),
        icon="lair",
        text=writer.description(place.at, f"{writer.approach(place.at)} {finding.part(0)}"),
        notes=f"{story}\nTreasure: {hoard_of(creature, writer.roller.chance)}.",
        hearsay=twist.part(1),
        facts={"dwellers": the(creature)},
        creature=creature.name,
        sources=(finding.source, twist.source, spoil.source),
    )


def _twists(writer: Writer, creature: Creature) -> Sequence[str]:
    """The tables for what is going on at a lair. The common one is for menaces, which some sorts are not."""
    if creature.sort in ("folk", "traveller"):
        return ["Region lairs, folk"]
    if creature.sort in ("construct", "spirit", "wonder"):
        return [f"Region lairs, {creature.sort}"]
    return writer.fitting([f"Region lairs, {creature.sort}"], ["Region lairs"])


def the(creature: Creature) -> str:
    """Those of a creature that live in one place: "the ditch wolves", or "the toll ogre"."""
    return f"the {called(creature)}"


def _natives(writer: Writer, place: StockedPlace) -> dict[str, Creature]:
    cell, chief = cell_at(place.at), writer.stock.chief
    close = chief and writer.survey.grid.distance(cell, cell_at(chief)) <= _SAFE_WALK
    return {
        each.name: each
        for each in writer.materials.creatures
        if each.lair
        and each.lives_in(writer.survey.looks[cell], writer.stock.climate)
        and each.danger != "harmless"
        and not (close and each.danger == "deadly")
    }
