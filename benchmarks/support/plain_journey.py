"""A forecast's baseline: an ordinary loop for one journey under the fifth edition preset.

Four characters with no bonuses and a week's rations go at a normal pace, with a navigator and a forager. The weather
changes none of this preset's numbers, so the loop does not roll it.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

MOUTHS, DAY, BETWEEN_CHECKS, DAYS_OF_GRACE = 4, 8 * 60, 4 * 60, 4
NAVIGATION = {"plains": 5, "hills": 10, "forest": 15, "jungle": 15, "desert": 10, "swamp": 15, "mountains": 15}
FORAGING = {"plains": 15, "hills": 15, "forest": 10, "jungle": 10, "desert": 20, "swamp": 10, "mountains": 20}


class Step(NamedTuple):
    """A hex of the route. It is `guided` along a road, a path or a river, and `slow` where the ground caps the pace."""

    terrain: str
    slow: bool
    guided: bool
    has_water: bool


def _journey(route: list[Step], dice: Random) -> tuple[int, set[str]]:
    """The nights that one journey takes, and its mishaps."""
    food, water, exhaustion, days_unfed = 7 * MOUTHS, 4 * MOUTHS, 0, 0
    entered, into_hex, delay, astray = 0, 0, 0, False
    nights, mishaps = 0, set()

    def survival(step: Step) -> int:
        roll = dice.randint(1, 20)
        return (max(roll, dice.randint(1, 20)) if step.slow else roll) - 2 * exhaustion

    while True:
        spent, navigated, foraged = 0, False, False
        while spent < DAY:
            step = route[entered]
            if not (navigated or step.guided or delay):
                navigated, astray = True, survival(step) < NAVIGATION[step.terrain]
                if astray:
                    mishaps.add("lost")
            minutes = 160 if step.slow else 120
            lost = min(delay, DAY - spent)
            walked = 0 if lost else min(minutes - into_hex, DAY - spent)
            for _ in range(spent // BETWEEN_CHECKS, (spent + lost + walked) // BETWEEN_CHECKS):
                if dice.randint(1, 20) >= 18:
                    mishaps.add("encounter")
            spent, delay, into_hex = spent + lost + walked, delay - lost, into_hex + walked
            if into_hex == minutes:
                entered, into_hex, delay, astray = entered + 1, 0, minutes if astray else 0, False
                if entered == len(route):
                    return nights, mishaps
                if step.has_water:
                    water = max(water, 4 * MOUTHS)
            if not foraged:
                foraged = True
                if survival(step) >= FORAGING[step.terrain]:
                    food, water = food + dice.randint(1, 6), water + dice.randint(1, 6)

        nights += 1
        if dice.randint(1, 20) >= 18:
            mishaps.add("encounter")
        days_unfed = days_unfed + 1 if food < MOUTHS else 0
        if days_unfed:
            mishaps.add("out_of_food")
        is_by_water = entered and route[entered - 1].has_water
        if water < MOUTHS and not is_by_water:
            mishaps.add("out_of_supplies")
        if days_unfed > DAYS_OF_GRACE or (water < MOUTHS / 2 and not is_by_water):
            exhaustion += 1
            mishaps.add("fatigued")
        elif exhaustion and not days_unfed:
            exhaustion -= 1
        food, water = max(0, food - MOUTHS), water if is_by_water else max(0, water - MOUTHS)


def plain_forecast(route: list[Step], trials: int) -> tuple[int, dict[str, float]]:
    """The median number of nights on the way, and the chance of each mishap that has any."""
    dice = Random(1)
    journeys = [_journey(route, dice) for _ in range(trials)]
    met = Counter(mishap for _, mishaps in journeys for mishap in mishaps)
    return sorted(nights for nights, _ in journeys)[trials // 2], {name: times / trials for name, times in met.items()}
