"""What a day on the road holds, for shading the map."""

from fractions import Fraction

from wending.procedures.travel.day_range import Means, reach_display
from wending.rulebooks.mastery.resting.meals import lasting_food
from wending.rulebooks.mastery.road.pace import ROAD, present
from wending.rulebooks.mastery.road.travel import HEX_MILES, OVERLAND, PARTWAY, Journey, time_a_day
from wending.sdk import Scene, half_up


def _means(scene: Scene, journey: Journey) -> Means:
    """Food that will spoil is not counted on."""
    group = scene.group

    def still_owed(label: str, price: int) -> int:
        partway, width = scene.mark(PARTWAY, group), Fraction(str(scene.setting(HEX_MILES).value))
        return max(0, half_up(price * (1 - Fraction(partway.miles) / width))) if partway.aim == label else price

    keeps = lasting_food(scene)
    daily, food = time_a_day(scene, journey), keeps // len(present(scene)) if present(scene) else None
    return Means(daily - scene.mark(ROAD, group).total, daily, food, splits=True, still_owed=still_owed)


PARTS = (reach_display(OVERLAND, _means),)
