"""A route as it is drawn on one map."""

from collections.abc import Sequence
from itertools import pairwise

from wending.engine.model.calendar import DAY
from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap
from wending.views.drawing.places import Trail
from wending.views.maps.presenters import presenter
from wending.views.recap.diary_day import DiaryDay


def trail(land: AnyMap, route: Sequence[Place], days: Sequence[DiaryDay]) -> Trail:
    """The part of a route that is on one map, broken where the group left it or was put somewhere else.

    Overland, a place where the group spent a night is captioned with the day.
    """
    legs = [[place.label] for place in route[:1] if place.map == land.id]
    for start, end in pairwise(route):
        if end.map != land.id:
            continue
        if start.map == land.id and (steps := presenter(land).steps(start.label, end.label)):
            legs[-1] += steps
        else:
            legs.append([end.label])
    if not land.overland:
        return Trail(legs)
    ends = {day.clock // DAY + 1: day.route[-1] for day in days if len(day.route) > 1}
    captions = {end.label: f"Day {number}" for number, end in ends.items() if end.map == land.id and end != route[-1]}
    return Trail(legs, captions)
