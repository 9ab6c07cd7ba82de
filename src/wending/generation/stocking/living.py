"""What moves on a stocked map: a faction for each seat, a roamer for some lairs, and a lead to each of them."""

import re
from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.content.creature import Creature, Sort
from wending.content.generated.results import Living
from wending.content.living.factions.faction import Faction
from wending.content.living.leads.lead import Lead
from wending.content.living.roamers.roamer import Gait, Roamer
from wending.content.roll_tables.row_truth import truth_in
from wending.content.stock import Stock, StockedPlace, Talk
from wending.engine.model.feature import Place
from wending.engine.rules.arguments import LONGEST_LINE
from wending.generation.stocking.lairs import the
from wending.generation.stocking.mentions import mention, written_out
from wending.generation.stocking.plots import plot_of
from wending.generation.stocking.writer import Writer, cell_at
from wending.naming import capitalised

S = TypeVar("S", bound=Struct)

_RESTLESS: tuple[Sort, ...] = ("beast", "monster", "folk", "undead")
"""The sorts of creature that leave their lairs."""
_MOST_LAIRS_ASTIR = 40
"""On a map with more lairs than this, only about so many are given the chance of a roamer."""


def brought_to_life(writer: Writer, place: StockedPlace) -> StockedPlace:
    """A place that has just been written, with its plot if it is a seat, or its roamer if it is a restless lair."""
    writer.turn_to("living", place.at)
    if place.sort == "seat":
        talk = Talk(place.hearsay, "true", f"See {mention(place.at)}.") if place.hearsay else None
        return replace(place, plot=plot_of(writer, place), talk=talk)
    dweller = next((each for each in writer.materials.creatures if each.name == place.creature), None)
    if place.sort != "lair" or dweller is None or not _is_restless(dweller):
        return place
    lairs = sum(each.sort == "lair" for each in writer.stock.places)
    if writer.roller.chance.choice(range(lairs)) >= _MOST_LAIRS_ASTIR:
        return place
    name = the(dweller) if dweller.number == "1" else dweller.appearing
    roamer = Roamer(name, place.at, gait=_gait(writer, place, dweller))
    sighting = writer.entry(["Region sightings"], writer.facts_at(place.at) | {"them": the(dweller)})
    talk = Talk(sighting.part(0), truth_in(sighting.part(1))[0], sighting.part(2)) if sighting.part(0) else None
    return replace(place, roamer=roamer, talk=talk, sources=(*place.sources, sighting.source))


def _is_restless(dweller: Creature) -> bool:
    """Whether a creature leaves its lair. Folk who are no threat have work to do at home."""
    return dweller.sort in _RESTLESS and (dweller.sort, dweller.danger) != ("folk", "low")


def _gait(writer: Writer, lair: StockedPlace, dweller: Creature) -> Gait:
    if re.search(r"\bflies \d", dweller.stats):
        return "flies"
    return "swims" if writer.survey.looks[cell_at(lair.at)] == "water" else "walks"


def living_of(stock: Stock) -> dict[str, Living]:
    """What comes from each seat and lair, with its mentions written out, by its hex."""
    places = {place.at: place for place in stock.places}
    return {
        at: Living(at, _faction(place, places), place.roamer, _lead(place, places))
        for at, place in places.items()
        if place.plot or place.roamer
    }


def _faction(seat: StockedPlace, places: Mapping[str, StockedPlace]) -> Faction | None:
    if seat.plot is None:
        return None
    steps = tuple(
        replace(
            step,
            text=written_out(step.text, places)[:LONGEST_LINE],
            effects=tuple(_written_out(effect, places) for effect in step.effects),
        )
        for step in seat.plot.steps
    )
    return Faction(
        seat.at,
        capitalised(seat.facts["power"])[:LONGEST_LINE],
        written_out(seat.goal, places)[:LONGEST_LINE],
        steps,
        seat.plot.resources,
        Place("", seat.at),
        tuple(Place("", label) for label in seat.plot.territory),
        seat.rival,
    )


def _written_out(effect: S, places: Mapping[str, StockedPlace]) -> S:
    """An effect with the mentions in its words filled in. All its words but its `text` are held to one line."""
    words = {name: each for name, each in asdict(effect).items() if isinstance(each, str) and "{" in each}
    written = {name: written_out(each, places) for name, each in words.items()}
    return replace(effect, **{name: each if name == "text" else each[:LONGEST_LINE] for name, each in written.items()})


def _lead(place: StockedPlace, places: Mapping[str, StockedPlace]) -> Lead | None:
    if place.talk is None:
        return None
    here, talk = Place("", place.at), place.talk
    return Lead(written_out(talk.text, places), talk.truth, written_out(talk.notes, places), here, here)
