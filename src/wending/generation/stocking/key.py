"""A stocked map's key, written out as features."""

from collections import defaultdict

from wending.content.maps.draft import FeatureDraft
from wending.content.stock import Stock
from wending.generation.stocking.mentions import mention, written_out
from wending.naming import capitalised

BACKGROUND = "History and powers"
"""The name of the GM's note that is pinned at the chief settlement."""


def key_of(stock: Stock) -> dict[str, FeatureDraft]:
    """The feature for each place that was generated, by its hex, and the note on the whole map, under `BACKGROUND`."""
    places = {place.at: place for place in stock.places}
    leads: dict[str, list[str]] = defaultdict(list)
    for place in stock.places:
        for lead in place.leads:
            leads[lead.at].append(lead.text)
    key = {
        place.at: FeatureDraft(
            place.at,
            capitalised(place.name),
            place.icon,
            place.visibility,
            written_out(place.text, places),
            gm_text=written_out("\n".join([place.notes, *leads[place.at]]).strip(), places),
            settlement=place.sort == "settlement",
        )
        for place in stock.places
        if not place.drawn_by_gm
    }
    if stock.chief:
        notes = written_out("\n".join(_background(stock)), places)
        key[BACKGROUND] = FeatureDraft(stock.chief, BACKGROUND, "pin", "secret", gm_text=notes)
    return key


def _background(stock: Stock) -> list[str]:
    lines = [f"{age.story} Their emblem is {age.emblem}." for age in stock.history]
    lines.append(stock.lately)
    for power in stock.powers:
        rivalry = f" Its rival is {power.rival}." if power.rival else ""
        lines.append(f"**{power.name}**, at {mention(power.seat)}, wants {power.goal}.{rivalry}")
    return lines
