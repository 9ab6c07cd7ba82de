"""The book's calculators, which answer questions without a campaign by calling the rules that run in play."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Struct

from wending.maps.terrain import Difficulty
from wending.rulebooks.sythian.checks import CHECKS, Modifier, stack
from wending.rulebooks.sythian.goods import kit_of
from wending.rulebooks.sythian.land import RANK_DCS
from wending.rulebooks.sythian.resting.camp import CAMPSITES
from wending.rulebooks.sythian.resting.jobs import WORKER_SHARE, after_exploring, subsisting, workers_for
from wending.rulebooks.sythian.resting.rest import recovery
from wending.rulebooks.sythian.resting.watches import watches
from wending.rulebooks.sythian.sheet import Rank
from wending.rulebooks.sythian.travel.budget import activities_at, speed_by
from wending.rulebooks.sythian.travel.climate import warmth
from wending.rulebooks.sythian.travel.cost import at_half_speed, bars_a_cart, ground_cost, in_weather
from wending.rulebooks.sythian.travel.navigate import NAVIGATING, aids, eased, navigation
from wending.rulebooks.sythian.travel.push import push_check, push_dc, toll
from wending.rulebooks.sythian.travel.transport import Transport
from wending.sdk import MINUTE, Calculator, Climate, Reckoning, Shelter, Sum, Table, about, half_up, resting_on

Skill = Annotated[int, about("Modifier", ge=-99, le=99)]
_DIFFICULTIES: dict[str, Difficulty] = {
    "normal": "normal",
    "difficult": "difficult",
    "very_difficult": "very difficult",
}


class Day(Struct, frozen=True):
    speed: Annotated[int, about("Slowest Speed", ge=0, le=1000)]
    transport: Transport = "foot"
    encumbered: bool = False


def _day(table: Table, args: Day) -> Reckoning:
    count = activities_at(table, speed_by(table, args.transport, args.speed, encumbered=args.encumbered))
    return Reckoning({"activities": count.total}, count.why)


class Price(Struct, frozen=True):
    terrain: Literal["normal", "difficult", "very_difficult"] = "normal"
    weather: Annotated[int, about("Weather's severity", ge=0, le=2)] = 0
    road: bool = False
    cart: bool = False
    half_speed: bool = False
    activity: Literal["travel", "reconnoiter"] = "travel"


def _cost(table: Table, args: Price) -> Reckoning:
    going = _DIFFICULTIES[args.terrain]
    travelling = args.activity == "travel"
    if travelling and args.cart and (barred := bars_a_cart(table, going, road=args.road)):
        return Reckoning({"cost": None}, (barred,))
    ground = ground_cost(table, going, going, road=args.road, cart=travelling and args.cart)
    cost = in_weather(table, ground, "weather", args.weather)
    if travelling and args.half_speed:
        cost = at_half_speed(table, cost, {})
    return Reckoning({"cost": cost.ha.total}, cost.ha.why)


class Push(Struct, frozen=True):
    who: Literal["character", "horse"] = "character"
    fatigued: bool = False
    hot_meal: bool = False
    climate: Climate = "normal"


def _push(table: Table, args: Push) -> Reckoning:
    horse = args.who == "horse"
    dc = push_dc(table, args.climate)
    bonus = warmth(table, hot_meal=args.hot_meal and not horse)
    failure = toll(horse=horse, fatigued=args.fatigued)
    why = (dc.why(f"A flat check, DC {dc.value}"), *bonus.why)
    return Reckoning(
        {"dc": dc.value}, why, lambda: {"outcome": "fine" if table.roll(push_check(None, bonus, dc)) else failure}
    )


class Navigate(Struct, frozen=True):
    modifier: Skill = 0
    dc: Annotated[int, about("DC", ge=0, le=99)] = 15
    compass: bool = False
    landmark: bool = False
    mapped: bool = False


def _navigate(table: Table, args: Navigate) -> Reckoning:
    bonus = stack(
        [Modifier(CHECKS.says("Survival"), args.modifier), *aids(table, compass=args.compass, landmark=args.landmark)]
    )
    dc = eased(table, Sum(args.dc, (NAVIGATING.rules(f"DC {args.dc}"),)), mapped=args.mapped)
    check = navigation(table, None, bonus, dc.total)
    return Reckoning(
        {"dc": dc.total}, bonus.why + dc.why, lambda: {"outcome": "on_course" if table.roll(check) else "lost"}
    )


class Subsist(Struct, frozen=True):
    modifier: Skill = 0
    rank: Annotated[Rank, about("The land")] = "untrained"
    explored: Annotated[bool, about("After exploring")] = False


def _subsist(table: Table, args: Subsist) -> Reckoning:
    bonus = stack([Modifier(CHECKS.says("Survival"), args.modifier), *after_exploring(table, explored=args.explored)])
    dc = table.setting(RANK_DCS[args.rank])
    why = (*bonus.why, resting_on(CHECKS.says(f"{args.rank.capitalize()}: DC {dc.value}"), dc))
    return Reckoning({"dc": dc.value}, why, lambda: {"outcome": table.roll(subsisting(table, None, bonus, dc.value))})


class Rest(Struct, frozen=True):
    con: Annotated[int, about("Constitution", ge=-99, le=99)] = 0
    level: Annotated[int, about("Level", ge=0, le=99)] = 1
    shelter: Shelter = "rough"


def _rest(table: Table, args: Rest) -> Reckoning:
    amount = recovery(table, args.con, args.level, args.shelter)
    return Reckoning({"hit_points": amount.total, "clears_fatigue": args.shelter != "rough"}, amount.why)


class Company(Struct, frozen=True):
    people: Annotated[int, about("People", ge=1, le=1000)] = 1


def _watches(table: Table, args: Company) -> Reckoning:
    night, watch, why = watches(table, args.people)
    return Reckoning(
        {"night_minutes": half_up(Fraction(night, MINUTE)), "watch_minutes": half_up(Fraction(watch, MINUTE))}, (why,)
    )


def _campsite(table: Table, args: Company) -> Reckoning:
    bill = sum((good.bill(good.count.value) for good in kit_of(table)), Sum(0))
    share = table.setting(WORKER_SHARE)
    workers = resting_on(CAMPSITES.rules(f"{args.people} ÷ {share.value}, rounded down, and at least 1"), share)
    result = {"workers": workers_for(table, args.people), "kit_cp": bill.total}
    return Reckoning(result, (workers, *bill.why))


PARTS = (
    Calculator("day", "How many HA are there in a day?", Day, _day),
    Calculator("cost", "What does a hex cost?", Price, _cost),
    Calculator("push", "What comes of pushing it?", Push, _push, rolls=True),
    Calculator("navigate", "Does the group find its way?", Navigate, _navigate, rolls=True),
    Calculator("subsist", "Is there food to be found?", Subsist, _subsist, rolls=True),
    Calculator("rest", "What does a night's rest give?", Rest, _rest),
    Calculator("watches", "How long is the night?", Company, _watches),
    Calculator("campsite", "What does a campsite take?", Company, _campsite),
)
