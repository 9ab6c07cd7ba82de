"""The GM's tools for the map on show."""

from typing import Literal

from msgspec import Struct

from wending.engine.rules.command import Denied
from wending.engine.widgets.vocabulary import Card, Eraser, Offer, Tool
from wending.views.notes.links import with_notes
from wending.views.viewpoint import Viewpoint

Purpose = Literal["fog", "editor"]


class Palette(Struct, frozen=True):
    """The tools for one map, with erasers last. `offers` and `cards` are about the whole map."""

    map: str
    tools: list[Tool]
    offers: list[Offer]
    cards: list[Card]


def palette(viewpoint: Viewpoint, purpose: Purpose) -> Palette:
    if not viewpoint.is_gm or viewpoint.land is None:
        raise Denied("There is no map here for the GM to draw on.")
    widgets = viewpoint.scene.widgets(purpose, viewpoint.land.id)
    tools = [each for each in widgets if isinstance(each, Tool)]
    return Palette(
        viewpoint.land.id,
        sorted(tools, key=lambda tool: isinstance(tool, Eraser)),
        [each for each in widgets if isinstance(each, Offer)],
        [with_notes(viewpoint, each) for each in widgets if isinstance(each, Card)],
    )
