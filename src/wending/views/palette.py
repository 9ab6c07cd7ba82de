"""The GM's tools for the map on show."""

from typing import Literal

from msgspec import Struct

from wending.engine.command import Denied
from wending.engine.widgets import Card, Offer, Tool
from wending.views.vantage import Vantage

Purpose = Literal["fog", "editor"]


class Palette(Struct, frozen=True):
    """Its `offers` and `cards` are about the whole map, and need no pointing."""

    map: str
    tools: list[Tool]
    offers: list[Offer]
    cards: list[Card]


def palette(vantage: Vantage, purpose: Purpose) -> Palette:
    if vantage.desk is None or vantage.land is None:
        raise Denied("There is no map here for the GM to draw on.")
    widgets = vantage.scene.widgets(purpose, vantage.land.id)
    return Palette(
        vantage.land.id,
        [each for each in widgets if isinstance(each, Tool)],
        [each for each in widgets if isinstance(each, Offer)],
        [each for each in widgets if isinstance(each, Card)],
    )
