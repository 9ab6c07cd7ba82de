"""Turning a draft's hexes, squares or zones into a map of the campaign, with a builder for each kind."""

from wending.content.maps.draft import HexMapDraft, MapDraft, SquareMapDraft, ZoneMapDraft
from wending.prep.maps.builders.base import Builder
from wending.prep.maps.builders.hexes import HexBuilder
from wending.prep.maps.builders.squares import SquareBuilder
from wending.prep.maps.builders.zones import ZoneBuilder


def builder(draft: MapDraft) -> Builder[MapDraft]:
    match draft:
        case HexMapDraft():
            return HexBuilder(draft)
        case SquareMapDraft():
            return SquareBuilder(draft)
        case ZoneMapDraft():
            return ZoneBuilder(draft)
