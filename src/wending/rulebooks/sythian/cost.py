"""What entering or reconnoitring a hex costs."""

from dataclasses import dataclass

from wending.engine.citation import Why
from wending.engine.scene import Scene
from wending.maps.terrain import Going
from wending.rulebooks.sythian.activities import ACTIVITIES
from wending.rulebooks.sythian.budget import CARTS
from wending.rulebooks.sythian.text import TEXT

COSTS = TEXT.rule("cost")
ROAD_HA = TEXT.setting("road_ha", int)
CART_OFFROAD = TEXT.setting("cart_offroad", str)
_TERRAIN_HA = {"difficult": TEXT.setting("difficult_ha", int), "very difficult": TEXT.setting("very_difficult_ha", int)}


@dataclass(frozen=True)
class Cost:
    """`words` is the sum in brief, such as "forest 2, cart off-road +1"."""

    ha: int
    words: str
    why: tuple[Why, ...]

    def plus(self, words: str, amount: int, why: Why) -> "Cost":
        return Cost(self.ha + amount, f"{self.words}, {words}", (*self.why, why)) if amount else self


def bars_a_cart(scene: Scene, going: Going, *, road: bool) -> Why | None:
    offroad = scene.setting(CART_OFFROAD)
    if not road and going == "very difficult":
        return CARTS.says("Very difficult terrain is closed to a cart")
    if not road and going == "difficult" and offroad.value == "barred":
        return offroad.why("Off the road, difficult terrain is closed to a cart")
    return None


def ground_cost(scene: Scene, name: str, going: Going, *, road: bool, cart: bool) -> Cost:
    extra = scene.setting(_TERRAIN_HA[going]) if going in _TERRAIN_HA else None
    ha = 1 + (extra.value if extra else 0)
    text = f"{name.capitalize()}: {ha} HA"
    cost = Cost(ha, f"{name} {ha}", (extra.why(text) if extra else COSTS.says(text),))
    if road:
        saves = scene.setting(ROAD_HA)
        saved = min(saves.value, ha - 1)
        return cost.plus(f"road −{saved}", -saved, saves.why(f"A road: −{saved}"))
    if cart and going == "difficult":
        worse = scene.setting(_TERRAIN_HA["very difficult"])
        more = 1 + worse.value - ha
        return cost.plus(
            f"cart off-road {more:+}", more, CARTS.says(f"A cart off the road, as very difficult: {more:+}")
        )
    return cost


def in_weather(cost: Cost, name: str, severity: int) -> Cost:
    return cost.plus(f"{name} +{severity}", severity, COSTS.says(f"{name.capitalize()}: +{severity}"))


def at_half_speed(cost: Cost, who: str) -> Cost:
    return cost.plus("half Speed × 2", cost.ha, ACTIVITIES.says(f"Half Speed{f' ({who})' if who else ''}: × 2"))
