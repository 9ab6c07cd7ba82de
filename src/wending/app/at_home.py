"""What is seen from home: by a character who waits there, or by nobody in particular."""

from contextlib import suppress

from wending.app.campaign import Campaign
from wending.engine.knowledge.home import HOME_GROUP, has_a_home, known_at_home, outings
from wending.engine.knowledge.state import State
from wending.engine.rules.command import Command, derived_id
from wending.engine.rules.rulebook import unplayable
from wending.engine.rules.scene import Scene
from wending.journal.storage.faults import BadFile
from wending.views.shapes import Screen
from wending.views.viewpoint import Viewpoint

_POOL_MAPS = "pool-maps"


def home_viewpoint(campaign: Campaign, map: str | None = None) -> Viewpoint:
    """What anyone at home may be shown: only what has been brought there. Like the TV's, it offers nothing."""
    known = Scene(campaign.books, State.believed(known_at_home(campaign.state)))
    return Viewpoint(known, (), screen=Screen(), map=map, outings=outings(campaign.state))


def pool_earlier_maps(campaign: Campaign) -> None:
    """Give home its mind, in a campaign that was saved before it had one. Do this on opening one to write.

    The act is from home, so Undo passes over it and runs it again, and it says nothing in any log.
    """
    state = campaign.state
    if HOME_GROUP not in state.minds and has_a_home(state.world) and not unplayable(campaign.books, state.world):
        key = derived_id(_POOL_MAPS, str(campaign.history.length))
        with suppress(BadFile):  # A full disk should not keep the GM out, and the next act does this too.
            campaign.act(Command(key, _POOL_MAPS, {}, group=HOME_GROUP, follows=key))
