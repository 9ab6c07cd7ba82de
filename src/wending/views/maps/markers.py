"""The features and leads on a map, as a screen is sent them."""

from wending.engine.model.world import AnyMap
from wending.views.leads import lead_markers
from wending.views.maps.shapes import Marker
from wending.views.viewpoint import VisibleWorld


def markers(land: AnyMap, now: VisibleWorld) -> list[Marker]:
    features = [
        Marker(
            each.id,
            each.place.label,
            each.true_name,
            each.icon,
            each.visibility,
            each.id in now.known.features,
            each.kind,
            each.state,
            each.extent,
            each.lines,
            each.locked,
        )
        for each in now.world.features_on(land.id)
    ]
    return features + lead_markers(land, now)
