"""A place that someone points at, by the GM's name for it and by the group's."""

from dataclasses import dataclass

from msgspec.structs import replace

from wending.engine.knowledge.state import State
from wending.engine.model.character import Group
from wending.views.maps.presenters import presenter
from wending.views.shapes import Ping
from wending.views.viewpoint import Viewpoint


@dataclass(frozen=True)
class Pointing:
    """One ping, under the GM's name for its place and under the group's.

    They differ for a lost group, and for a zone that is known only by an exit.
    """

    group: str
    true: Ping
    theirs: Ping

    def shown_from(self, viewpoint: Viewpoint) -> Ping | None:
        """The ping as this viewer is shown it, if they are looking at that group and that map."""
        ping = self.true if viewpoint.is_gm else self.theirs
        land = viewpoint.land
        on_their_map = land and land.id == ping.map and land.label(ping.label)
        return ping if on_their_map and viewpoint.scene.group_id == self.group else None


def pointing(state: State, group: Group, ping: Ping, *, by_gm: bool) -> Pointing:
    """Name a ping both ways. The GM's has a true label, and a player's has the group's."""
    shown = presenter(state.world.maps[ping.map])
    if by_gm:
        return Pointing(group.id, ping, replace(ping, label=shown.believed_label(state, group, ping.label)))
    return Pointing(group.id, replace(ping, label=shown.true_label(state, group, ping.label)), ping)
