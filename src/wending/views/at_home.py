"""The maps and the stories that someone at home can choose among."""

from wending.engine.widgets.vocabulary import Option
from wending.naming import listing
from wending.views.recap.story import span
from wending.views.shapes import AtHome, OutingView
from wending.views.viewpoint import Viewpoint


def at_home(viewpoint: Viewpoint) -> AtHome:
    return AtHome(
        [Option(land.id, land.name) for land in viewpoint.scene.world.maps.values()],
        [
            OutingView(each.id, each.name, listing(each.members) if each.members else "", span((each.left, each.back)))
            for each in viewpoint.outings
        ],
    )
