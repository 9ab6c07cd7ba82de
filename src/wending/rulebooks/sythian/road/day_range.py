"""What a day's HA hold, for shading the map."""

from fractions import Fraction

from wending.procedures.day.food import days_of_food
from wending.procedures.travel.day_range import Means, reach_display
from wending.rulebooks.sythian.resting.hunger import DIET, RATIONS_A_DAY
from wending.rulebooks.sythian.road.budget import full_day, seconds_for, today
from wending.rulebooks.sythian.road.effort import effort_towards
from wending.rulebooks.sythian.road.navigate import DELAY_HA
from wending.rulebooks.sythian.road.travel import OVERLAND, Trek
from wending.sdk import Scene


def _means(scene: Scene, _: Trek) -> Means:
    def still_owed(label: str, price: int) -> int:
        effort = effort_towards(scene, label)
        return max(0, price + effort.delayed * scene.setting(DELAY_HA).value - effort.spent)

    food = days_of_food(scene, scene.setting(RATIONS_A_DAY).value, DIET)
    each = Fraction(seconds_for(scene, 1))
    return Means(today(scene).left, full_day(scene).total, food, each, splits=True, still_owed=still_owed)


PARTS = (reach_display(OVERLAND, _means),)
