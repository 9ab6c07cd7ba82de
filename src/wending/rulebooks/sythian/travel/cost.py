"""What entering or reconnoitring a hex costs."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil

from msgspec import Struct

from wending.maps.terrain import Difficulty
from wending.naming import listing
from wending.procedures.travel.overland import barred_by_water
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.activities import dawdlers
from wending.rulebooks.sythian.travel.budget import seconds_for
from wending.rulebooks.sythian.travel.transport import CARTS, transport_of
from wending.sdk import HOUR, Cited, Going, Scene, Sum, Why, resting_on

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


def bars_a_cart(scene: Scene, difficulty: Difficulty, *, road: bool) -> Why | None:
    """The line that closes this ground to a cart, if one does."""
    offroad = scene.setting(CART_OFFROAD)
    if not road and difficulty == "very difficult":
        return CARTS.says("Very difficult terrain is closed to a cart")
    if not road and difficulty == "difficult" and offroad.value == "barred":
        return offroad.why("Off the road, difficult terrain is closed to a cart")
    return None


def ground_cost(scene: Scene, name: str, difficulty: Difficulty, *, road: bool, cart: bool) -> Cost:
    extra = scene.setting(_TERRAIN_HA[difficulty]) if difficulty in _TERRAIN_HA else None
    base = scene.setting(HEX_HA)
    ha = base.value + (extra.value if extra else 0)
    text = f"{name.capitalize()}: {ha} HA"
    cost = Cost(Sum(ha, (extra.why(text, base) if extra else base.why(text),)), f"{name} {ha}")
    if road:
        saves = scene.setting(ROAD_HA)
        saved = min(saves.value, ha - 1)
        return cost.plus(f"road −{saved}", -saved, saves.why(f"A road: −{saved}"))
    if cart and difficulty == "difficult":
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


def _by_cart(scene: Scene, going: Going) -> bool:
    return transport_of(scene) == "cart" and not going.afloat


def why_barred(scene: Scene, going: Going) -> str | None:
    """Why the group cannot make this step with its transport, if it cannot."""
    if in_the_water := barred_by_water(scene, going):
        return in_the_water
    if _by_cart(scene, going) and bars_a_cart(scene, going.terrain.going, road=bool(going.way)):
        return f"is {going.terrain.name}, which is closed to a cart off the road"
    return None


def step_cost(scene: Scene, going: Going) -> Cost:
    """What a step costs the group as it is now: its transport, the weather and what its members do on the way."""
    if going.hours:
        ha = ceil(Fraction(str(going.hours.value)) * HOUR / seconds_for(scene, 1))
        cost = Cost(Sum(ha, (going.hours.why(f"{going.hours.value:g} h by boat: {ha} HA"),)), f"by boat {ha}")
    else:
        terrain = going.terrain
        cost = ground_cost(scene, terrain.name, terrain.going, road=bool(going.way), cart=_by_cart(scene, going))
    weather = scene.world.weather_for(scene.group)
    cost = in_weather(scene, cost, weather.name, weather.severity)
    if not going.afloat and (slow := dawdlers(scene)):
        return at_half_speed(scene, cost, slow)
    return cost
