"""What a day's march holds, for shading the map."""

from wending.procedures.day.food import days_of_food
from wending.procedures.travel.day_range import Means, reach_display
from wending.rulebooks.zones.day import MARCH_HOURS, MEALS, march_left
from wending.rulebooks.zones.overland import OVERLAND, March
from wending.sdk import HOUR, Scene


def _means(scene: Scene, _: March) -> Means:
    food = days_of_food(scene, scene.setting(MEALS).value)
    return Means(march_left(scene), scene.setting(MARCH_HOURS).value * HOUR, food)


PARTS = (reach_display(OVERLAND, _means),)
