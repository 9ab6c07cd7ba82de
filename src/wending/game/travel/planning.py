"""The prices by which routes are chosen, and the days by which the map is shaded. All are in seconds."""

from fractions import Fraction

from wending.engine.rules.scene import Scene
from wending.game.kept import rules_of
from wending.game.rolls.making import is_skipped, rolls_for
from wending.game.rolls.outcomes import can_lose_the_way
from wending.game.switches.ground import ground_of
from wending.game.travel.cost import step_cost
from wending.game.travel.journey import Journey
from wending.game.travel.marching import rest_owed
from wending.game.travel.partway import INTO_HEX
from wending.game.travel.today import SLACK, left_today, today, usual_day
from wending.game.upkeep.daily_use import days_of_food
from wending.procedures.travel.allowance import Allowance
from wending.procedures.travel.going import Going


def price(scene: Scene, going: Going, journey: Journey) -> int:
    return max(1, step_cost(scene, going, ground_of(going, journey.pace)).seconds)


def safe_price(scene: Scene, going: Going, journey: Journey) -> int:
    """The price with half a day added wherever the way can be lost."""
    ground = ground_of(going, journey.pace)
    steering = (
        roll for roll in rolls_for(scene, "hex", "day", "watch", "hours") if can_lose_the_way(rules_of(scene), roll)
    )
    can_stray = any(not is_skipped(scene, roll, ground) for roll in steering)
    return price(scene, going, journey) + (usual_day(scene) // 2 if can_stray else 0)


def days_ahead(scene: Scene, _: Journey) -> Allowance:
    def still_owed(label: str, seconds: int) -> int:
        return INTO_HEX.towards(scene, label).needs(1, seconds)

    day = today(scene)
    left = 0 if rest_owed(scene) and not day.begun else max(0, left_today(scene) - day.delay)
    whole = not rules_of(scene).procedure.travel.carry_over
    return Allowance(
        left + SLACK * bool(left), usual_day(scene) + SLACK, days_of_food(scene), Fraction(1), still_owed, whole
    )
