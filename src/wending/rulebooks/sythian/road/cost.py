"""What entering or reconnoitring a hex costs."""

from collections.abc import Mapping

from msgspec import Struct

from wending.common.wording import listing
from wending.maps.terrain import Going
from wending.rulebooks.sythian.road.budget import CARTS
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import Cited, Scene, Sum, Why, resting_on

HEX_HA = TEXT.setting("hex_ha", int)
HALF_SPEED_FACTOR = TEXT.setting("half_speed_factor", int)
_WEATHER_HA = TEXT.column("weather", "ha", int)
ROAD_HA = TEXT.setting("road_ha", int)
CART_OFFROAD = TEXT.setting("cart_offroad", str)
_TERRAIN_HA = {"difficult": TEXT.setting("difficult_ha", int), "very difficult": TEXT.setting("very_difficult_ha", int)}


class Cost(Struct, frozen=True):
    """The HA that a hex takes, and the same sum in `brief` for a headline, such as "forest 2, cart off-road +1"."""

    ha: Sum[int]
    brief: str

    def plus(self, brief: str, amount: int, why: Why) -> "Cost":
        """A term of 0 is left out, unless a house rule made it so."""
        if not amount and why.origin != "house":
            return self
        return Cost(self.ha.plus(amount, why), f"{self.brief}, {brief}")


def bars_a_cart(scene: Scene, going: Going, *, road: bool) -> Why | None:
    offroad = scene.setting(CART_OFFROAD)
    if not road and going == "very difficult":
        return CARTS.says("Very difficult terrain is closed to a cart")
    if not road and going == "difficult" and offroad.value == "barred":
        return offroad.why("Off the road, difficult terrain is closed to a cart")
    return None


def ground_cost(scene: Scene, name: str, going: Going, *, road: bool, cart: bool) -> Cost:
    extra = scene.setting(_TERRAIN_HA[going]) if going in _TERRAIN_HA else None
    base = scene.setting(HEX_HA)
    ha = base.value + (extra.value if extra else 0)
    text = f"{name.capitalize()}: {ha} HA"
    cost = Cost(Sum(ha, (extra.why(text, base) if extra else base.why(text),)), f"{name} {ha}")
    if road:
        saves = scene.setting(ROAD_HA)
        saved = min(saves.value, ha - 1)
        return cost.plus(f"road −{saved}", -saved, saves.why(f"A road: −{saved}"))
    if cart and going == "difficult":
        worse = scene.setting(_TERRAIN_HA["very difficult"])
        more = base.value + worse.value - ha
        return cost.plus(
            f"cart off-road {more:+}",
            more,
            resting_on(CARTS.says(f"A cart off the road, as very difficult: {more:+}"), worse),
        )
    return cost


def in_weather(scene: Scene, cost: Cost, name: str, severity: int) -> Cost:
    more = scene.setting(_WEATHER_HA[str(severity)])
    return cost.plus(f"{name} +{more.value}", more.value, more.why(f"{name.capitalize()}: +{more.value}"))


def at_half_speed(scene: Scene, cost: Cost, slow: Mapping[str, Cited[bool]]) -> Cost:
    factor = scene.setting(HALF_SPEED_FACTOR)
    why = factor.why(f"Half Speed{f' ({listing(slow)})' if slow else ''}: × {factor.value}", *slow.values())
    return cost.plus(f"half Speed × {factor.value}", cost.ha.total * (factor.value - 1), why)
