"""How a creature is shown to the GM."""

from collections.abc import Iterable, Iterator

from wending.content.creature import Creature
from wending.content.roster import creature_id
from wending.engine.widgets.vocabulary import Card, Offer, Readout


def stat_lines(creatures: Iterable[Creature]) -> Iterator[Readout]:
    """A readout, under its name, for each of these creatures that has a stat line or a morale."""
    return (Readout("shield", each.title, line) for each in creatures if (line := _stat_line(each)))


def creature_card(creature: Creature, offers: Iterable[Offer], section: str = "") -> Card:
    """A card with all that is known of a creature."""
    facts = (
        Readout("shield", "Stat line", _stat_line(creature)),
        Readout("star", "Wants", creature.wants),
        Readout("search", "May be", "; ".join(creature.doing)),
        Readout("tracks", "Sign", creature.sign),
        Readout("lair", "Lair", creature.lair),
        Readout("coins", "Treasure", creature.treasure),
        Readout("compass", "Lives in", ", ".join(creature.habitats)),
    )
    return Card(
        creature_id(creature.name),
        creature.title,
        "creature",
        badge="" if creature.number == "1" else creature.number,
        secret=creature.description,
        readouts=tuple(each for each in facts if each.text),
        offers=tuple(offers),
        section=section,
    )


def matching(creatures: Iterable[Creature], sought: str) -> list[Creature]:
    """The creatures whose names hold a text, and then those whose descriptions or habitats do."""
    wanted, named, others = sought.strip().casefold(), [], []
    for each in creatures:
        if wanted in f"{each.name}\n{each.plural}".casefold():
            named.append(each)
        elif wanted in "\n".join([each.description, *each.habitats]).casefold():
            others.append(each)
    return named + others


def _stat_line(creature: Creature) -> str:
    if not creature.morale:
        return creature.stats
    morale = f"Morale {creature.morale}."
    return f"{creature.stats.rstrip('.')}. {morale}" if creature.stats else morale
