"""What the blanks of a faction's form can be filled with."""

from msgspec import Struct

from wending.content.living.factions.faction import FEWEST_STEPS, MOST_RESOURCES, MOST_STEPS
from wending.content.living.factions.steps import MOST_EFFECTS
from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.engine.widgets.vocabulary import Option


class ChangeablePlace(Struct, frozen=True):
    """A place on a hex map that a step can change, by the GM's name for it."""

    id: str
    name: str
    at: Place
    settlement: bool


class FactionChoices(Struct, frozen=True):
    """The campaign's places, regions and tables of encounters, and the limits of a faction."""

    places: list[ChangeablePlace]
    regions: list[str]
    tables: list[Option]
    fewest_steps: int = FEWEST_STEPS
    most_steps: int = MOST_STEPS
    most_effects: int = MOST_EFFECTS
    most_resources: int = MOST_RESOURCES


def faction_choices(world: World) -> FactionChoices:
    features = (each for id in world.maps if world.is_overland(id) for each in world.features_on(id))
    places = [
        ChangeablePlace(each.id, each.true_name, each.place, each.settlement) for each in features if each.is_fixture
    ]
    places.sort(key=lambda each: (not each.settlement, each.name.casefold().removeprefix("the ")))
    tables = [Option(each.id, each.name) for each in world.tables.values() if each.purpose != "weather"]
    return FactionChoices(places, world.regions(), sorted(tables, key=lambda each: each.label.casefold()))
