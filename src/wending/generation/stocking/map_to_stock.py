"""A hex map as it now stands, brought together with what was made for it before."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from wending.content.creature import RegionClimate
from wending.content.maps.draft import FeatureDraft, HexMapDraft
from wending.content.stock import Age, Stock, StockedPlace
from wending.engine.model.feature_role import role_for
from wending.generation.almanac import climate_of
from wending.generation.chance import Chance
from wending.generation.materials import Materials
from wending.generation.names import Names
from wending.generation.roller import Roller
from wending.generation.survey import Survey
from wending.naming import capitalised, mid_sentence


class MapToStock:
    """A map, its stock, and the chance and the names for one piece of stocking.

    - `earlier`: the stock that was handed in, or a new one with a history and no places.
    - `stock`: the same, with the places that the GM has added, and the names that the GM has changed.
    - `keyed`: the hexes that have something in them, other than a note or what a group has left.
    """

    def __init__(
        self,
        land: HexMapDraft,
        seed: int | str,
        materials: Materials,
        stock: Stock | None,
        climate: RegionClimate | None = None,
    ) -> None:
        self.land = land
        self.materials = materials
        self.survey = Survey(land.grid, dict(land.hexes), materials.terrains)
        climate = stock.climate if stock else climate or climate_of(self.survey)
        spent = [source for place in stock.places for source in place.sources] if stock else []
        self.roller = Roller(materials.words.in_climate(climate), Chance(seed).split("stock"), spent)
        self.earlier = stock or _unstocked(climate, self.roller.split("history"))

        fixtures: dict[str, list[FeatureDraft]] = defaultdict(list)
        for feature in land.features:
            if role_for(feature.icon) not in ("note", "cache", "boat"):
                fixtures[feature.at].append(feature)
        self.keyed = set(fixtures)
        self.stock = replace(self.earlier, places=tuple(_places_now(self.earlier, fixtures)))
        self.names = Names((*_names_in_use(land, self.earlier), *materials.factions))


def _unstocked(climate: RegionClimate, roller: Roller) -> Stock:
    ages = [roller.entry(table) for table in ("First peoples", "Later peoples")]
    history = tuple(Age(age.part(0), age.part(1) or "lost", age.part(2)) for age in ages)
    return Stock(climate, history, roller.deal("Recent events"))


def _places_now(stock: Stock, fixtures: dict[str, list[FeatureDraft]]) -> Iterator[StockedPlace]:
    """Every place that is or was on the map. One that the GM has deleted stays, since others may mention it."""
    generated = {place.at: place for place in stock.places if not place.drawn_by_gm}
    yield from (place for place in stock.places if place.at not in fixtures)
    for at, features in fixtures.items():
        main = max(features, key=lambda each: (each.settlement, each.visibility == "obvious"))
        name = mid_sentence(main.name)
        if at not in generated:
            is_town = main.settlement and main.visibility == "obvious"
            yield StockedPlace(at, "settlement" if is_town else "site", name=name, text=main.text, drawn_by_gm=True)
        elif any(each.name == capitalised(generated[at].name) for each in features):
            yield generated[at]
        else:
            yield replace(generated[at], name=name)


def _names_in_use(land: HexMapDraft, stock: Stock) -> Iterator[str]:
    yield land.name
    yield from {each.region for _, each in land.hexes}
    yield from (feature.name for feature in land.features)
    yield from (name for place in stock.places for name in (place.name, *place.names))
