"""Reconnoitring a hex, what it finds, and the pay for mapping it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from wending.common.wording import counted
from wending.mapping.atlas import hex_cell
from wending.mapping.features import OneFeature, feature_named
from wending.mapping.finding import find
from wending.mapping.hex.sight import see_hexes
from wending.maps.hex.map import Hex, HexMap
from wending.procedures.characters.people import people
from wending.procedures.supplies.money import COINS
from wending.procedures.supplies.packs import stow
from wending.procedures.supplies.settlements import settlement_here
from wending.rulebooks.sythian.checks import Modifier, pass_check, stack
from wending.rulebooks.sythian.goods import SILVER
from wending.rulebooks.sythian.sheet import SKILLS
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.activities import skill, those_who
from wending.rulebooks.sythian.travel.budget import DAY_RULE, begin_the_day, spend, today
from wending.rulebooks.sythian.travel.cost import Cost, ground_cost, in_weather
from wending.rulebooks.sythian.travel.effort import EFFORT, ha_spent, put_towards, reasons_for
from wending.rulebooks.sythian.travel.navigate import MAPPED, MAPPING
from wending.rulebooks.sythian.travel.push import count_the_cost
from wending.rulebooks.sythian.travel.survey import survey, survey_bonus
from wending.sdk import (
    ON_HEXES,
    Character,
    Entered,
    Feature,
    Group,
    Mark,
    NoArguments,
    Place,
    Readout,
    Scene,
    Table,
    Widget,
    about,
    action,
    display,
    field_of,
    is_night,
    money,
    offer,
    only,
    owed,
    reaction,
    value_offer,
)

MAPPING_PAY = TEXT.setting("mapping_pay_sp", int)

FIND_DC = Mark("sythian.find_dc", int, 0, on=Feature)
"""The DC to find a hidden feature. With none, reconnoitring always finds it."""

UNPAID = Mark("sythian.unpaid", int, 0, on=Group, shared=owed("has maps to sell"))
"""The hexes that a group has mapped since it was last paid. A lost group cannot tell which of them are new."""


@action(
    "reconnoiter", "Reconnoiter", "search", NoArguments, access="leader", holds="group", maps=("hex",), previews=True
)
def reconnoiter(table: Table, _: NoArguments) -> None:
    left = begin_the_day(table).left
    table.require(left > 0, "There are no HA to reconnoitre with. Push, or make camp.", DAY_RULE)
    table.consult_sheets([each.id for each in people(table)], SKILLS["perception"])
    survey(table)
    cost, helped = _cost_here(table), survey_bonus(table)
    effort = EFFORT.towards(table, "")
    stint = put_towards(table, effort, cost, left or cost.ha.total)  # With none left, the GM allowed it.
    table.tell_group(f"{table.group.name} reconnoitres {table.where}: {ha_spent(stint)}.", *reasons_for(effort, cost))
    spend(table, stint.spent)
    if stint.finishes:
        _map_it(table, helped)
    count_the_cost(table)


def _cost_here(scene: Scene) -> Cost:
    """The cost of reconnoitring the group's hex. Any road in it helps, and the cart stays parked."""
    found, weather = scene.world.hex_at(scene.place) or Hex("plains"), scene.world.weather_for(scene.group)
    terrain, road = scene.world.terrain(found.terrain), any(way.kind in ("road", "path") for way in found.ways)
    cost = ground_cost(scene, terrain.name, terrain.going, road=road, cart=False)
    return in_weather(scene, cost, weather.name, weather.severity)


def _map_it(table: Table, helped: list[Modifier]) -> None:
    see_hexes(table, table.group, table.land_as(HexMap), {hex_cell(table.place.label): "mapped"})
    if table.rehearsing:  # The log's words, beside the button, would read as if it were mapped already.
        table.tally("compass", "Hexes to be mapped", 1)
    else:
        table.tell_group(f"{table.where} is mapped.")
    if not table.mark(MAPPED, table.place):
        table.set_mark(MAPPED, table.place, True)
        table.set_mark(UNPAID, table.group, table.mark(UNPAID, table.group) + 1)
    for feature in _unfound(table):
        if not table.mark(FIND_DC, feature) or _spotted(table, feature, people(table), helped):
            find(table, feature)


def search_on_the_way(table: Table) -> None:
    for feature in _unfound(table):
        if table.mark(FIND_DC, feature) and _spotted(table, feature, those_who(table, "search"), []):
            find(table, feature)


def _unfound(scene: Scene) -> list[Feature]:
    return [
        each
        for each in scene.world.features_at(scene.place)
        if each.visibility == "hidden" and each.id not in scene.known.features
    ]


def _spotted(table: Table, feature: Feature, lookers: list[Character], helped: list[Modifier]) -> bool:
    """Whether a hidden feature is spotted. The best of the lookers rolls, in secret."""
    sums = {each.id: stack([*skill(table, each, "perception"), *helped]) for each in lookers}
    if not sums:
        return False
    best, dc = max(sums, key=lambda who: sums[who].total), table.mark(FIND_DC, feature)
    table.tell_gm("", *sums[best].why)
    title, risk = MAPPING.rules(f"Find {feature.name}, DC {dc}"), f"They miss {feature.name}"
    return table.roll(pass_check(table, f"find/{feature.id}", title, best, sums[best], dc, secret=True, risk=risk))


@reaction(Entered)
def collect_the_pay(table: Table, entered: Entered) -> None:
    hexes, rate = table.mark(UNPAID, table.group), table.setting(MAPPING_PAY)
    here = table.world.features_at(entered.place)
    if hexes and any(
        each.settlement and (each.visibility == "obvious" or each.id in table.known.features) for each in here
    ):
        table.set_mark(UNPAID, table.group, 0)
        for member in people(table):
            stow(table, member.id, replace(COINS, count=hexes * rate.value * SILVER))
        why = rate.why(f"{counted(hexes, 'hex', 'hexes')} × {rate.value} sp")
        table.tell_group(f"The new maps earn {money(hexes * rate.value * SILVER)} each.", why, topic="earning")


class SetFindDc(OneFeature, frozen=True):
    dc: Annotated[int, about("DC to find it", "0 for none", ge=0, le=60)] = 0


@action("find-dc", "Set the DC to find it", "search", SetFindDc)
def set_find_dc(table: Table, args: SetFindDc) -> None:
    feature = feature_named(table, args.feature)
    table.set_mark(FIND_DC, feature, args.dc)
    table.tell_gm(f"Finding {feature.name} takes {f'DC {args.dc}' if args.dc else 'no check'}.")


@display("feature")
def dc_offer(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features[id]
    if feature.visibility == "hidden" and scene.world.maps[feature.place.map].book == TEXT.id:
        yield value_offer(
            scene,
            set_find_dc,
            {"feature": id},
            field_of(set_find_dc, "dc", scene.mark(FIND_DC, feature)),
            importance="editing",
        )


@display("place")
def mapped_note(scene: Scene, target: str) -> Iterator[Widget]:
    if _is_mapped(scene, Place.of(target)):
        yield Readout("compass", "Reconnoitred", "and mapped")


@display("place")
def reconnoiter_here(scene: Scene, target: str) -> Iterator[Widget]:
    if Place.of(target) != scene.place:
        return
    if _is_mapped(scene, scene.place):
        yield offer(scene, reconnoiter, title="Reconnoiter again")
    else:
        urged = today(scene).left and not is_night(scene) and settlement_here(scene) is None
        yield offer(scene, reconnoiter, style="open" if urged else "button", importance="main" if urged else "ordinary")


def _is_mapped(scene: Scene, place: Place) -> bool:
    known = scene.known.map_as(HexMap, place.map)
    return known is not None and known.fog_at(place.label) == "mapped"


PARTS = (
    FIND_DC,
    UNPAID,
    reconnoiter,
    set_find_dc,
    collect_the_pay,
    dc_offer,
    mapped_note,
    *only(ON_HEXES, reconnoiter_here),
)
