"""What the cards of an encounter and of a fight show of the other side, and the offer to write its stat line."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wending.content.creature import Creature
from wending.content.creature_card import stat_lines
from wending.content.roster import singular_of
from wending.engine.rules.arguments import LONGEST_LINE
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Offer, Readout
from wending.prep.creatures.writing import creature_form
from wending.procedures.encounters.encounter import Encounter

_COUNT = re.compile(r"(\d+|an?|the|some) +", re.IGNORECASE)
_END_OF_NAME = re.compile(r"[,.;:(]| (?:with|in|on|at|and|who|that|from) ")


def other_side_readouts(met: Encounter, creatures: Sequence[Creature]) -> Iterator[Readout]:
    """Their mood and their business, their number, their stat lines, and the last check of their morale."""
    facts = (
        Readout("dice", "Reaction", met.details.get("reaction", "")),
        Readout("search", "Doing", met.details.get("doing", "")),
        *(Readout("star", "Wants", each.wants) for each in creatures[:1]),
        Readout("encounter", "How many", met.how_many),
        *stat_lines(creatures),
        Readout("flag", "Morale", met.details.get("morale", "")),
    )
    return (each for each in facts if each.text)


def stat_line_offers(scene: Scene, met: Encounter, creatures: Sequence[Creature]) -> Iterator[Offer]:
    """Offers to write the stat line of what was met. They are folded away once it has one."""
    for each in creatures:
        if each.stats:
            yield replace(creature_form(scene, each, f"Edit {each.name}"), importance="folded")
        else:
            yield creature_form(scene, each, "Write a stat line")
    if met.what and not creatures:
        yield creature_form(scene, _guessed(met.what), "Write a stat line")


def _guessed(what: str) -> Creature:
    """A creature with the name that a row seems to give: "3 horse thieves, asleep" gives "horse thief"."""
    count = _COUNT.match(what)
    name = _END_OF_NAME.split(what[count.end() :] if count else what)[0].strip()[:LONGEST_LINE]
    if count and count[1].lower() in ("1", "a", "an"):
        return Creature(name)
    singular = singular_of(name)
    return Creature(singular, plural="" if singular == name else name)
