"""Finding the character or group that `--as` and `--group` name."""

from wending.app.campaign import Campaign
from wending.app.viewpoints import gm_viewpoint, player_viewpoint
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import named
from wending.views.viewpoint import Viewpoint


def character_named(campaign: Campaign, name: str | None) -> str | None:
    players = (each for each in campaign.state.world.characters.values() if each.kind == "player")
    return None if name is None else named(players, name, "player's character").id


def group_named(campaign: Campaign, name: str | None) -> str | None:
    return None if name is None else named(campaign.state.world.groups.values(), name, "group").id


def viewpoint_of(campaign: Campaign, character: str | None, group: str | None) -> Viewpoint:
    """The viewpoint of the character with this name, or the GM's on the group with this name.

    With neither, the GM's on the first group.
    """
    if character is not None and group is not None:
        raise Denied("A character is always with their own group: give --as or --group, not both.")
    by = character_named(campaign, character)
    return player_viewpoint(campaign, by) if by else gm_viewpoint(campaign, group_named(campaign, group))
