"""Where the views choose by a map's kind."""

from wending.engine.model.world import AnyMap
from wending.maps.hex.map import HexMap
from wending.maps.square.map import SquareMap
from wending.maps.zone.map import ZoneMap
from wending.views.maps.hex_map import HexPresenter
from wending.views.maps.presenter import Presenter
from wending.views.maps.square_map import SquarePresenter
from wending.views.maps.zone_map import ZonePresenter


def presenter(land: AnyMap) -> Presenter[AnyMap]:
    match land:
        case HexMap():
            return HexPresenter(land)
        case SquareMap():
            return SquarePresenter(land)
        case ZoneMap():
            return ZonePresenter(land)
