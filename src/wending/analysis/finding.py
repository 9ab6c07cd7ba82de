"""One gap in the prep."""

from typing import Literal

from msgspec import Struct

from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import World

Topic = Literal["Ways in", "Out of reach", "Tables", "Factions", "The party"]


class Finding(Struct, frozen=True):
    """A gap, as a whole sentence, and the `place` to put it right. A place with no label is the map as a whole."""

    topic: Topic
    text: str
    place: Place | None = None


def named_with_place(world: World, feature: Feature) -> str:
    """A feature's name and place, to open a sentence."""
    return f"{feature.true_name}, at {feature.place.label} on {world.maps[feature.place.map].name},"
