"""What is seen from home: by a character who waits there, or by nobody in particular."""

from wending.app.campaign import Campaign
from wending.engine.knowledge.home import known_at_home, outings
from wending.engine.knowledge.state import State
from wending.engine.rules.scene import Scene
from wending.views.shapes import Screen
from wending.views.viewpoint import Viewpoint


def home_viewpoint(campaign: Campaign, map: str | None = None) -> Viewpoint:
    """What anyone at home may be shown: only what has been brought there. Like the TV's, it offers nothing."""
    known = Scene(campaign.books, State.believed(known_at_home(campaign.state)))
    return Viewpoint(known, (), screen=Screen(), map=map, outings=outings(campaign.state))
