"""A campaign's maps as SVG: the GM's from the truth, and the players' from what their group knows."""

from wending.app.campaign import Campaign
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import named
from wending.views.drawing.places import NO_TRAIL, Trail
from wending.views.drawing.sheet import FOR_A_SCREEN, svg
from wending.views.maps.presenters import presenter
from wending.views.maps.tiles import Tiles


def gms_map(campaign: Campaign, map: str, longest: int = FOR_A_SCREEN) -> str:
    """The whole of a map, given by its name or id."""
    world = campaign.state.world
    land = named(world.maps.values(), map, "map")
    return svg(world, land, NO_TRAIL, presenter(land).mosaic(Tiles(campaign.store.picture), world), longest)


def players_map(campaign: Campaign, group: str, map: str, trail: Trail = NO_TRAIL, longest: int = FOR_A_SCREEN) -> str:
    """A map as a group knows it. `group` and `map` are ids, and `trail` is in the labels that the group knows."""
    state = campaign.state
    known = state.knows(group)
    if (land := known.maps.get(map)) is None:
        raise Denied("The group has seen nothing of this map yet.")
    return svg(known, land, trail, presenter(land).mosaic(Tiles(campaign.store.picture), state.world), longest)
