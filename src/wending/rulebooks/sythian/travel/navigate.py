"""The navigator's check off the road: its modifiers, its DC, and what the GM may make of a failure."""

from collections.abc import Iterator
from dataclasses import replace as changed
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.mapping.atlas import hex_cell
from wending.mapping.hex.sight import HEX_SIGHT
from wending.maps.hex.map import HexMap
from wending.procedures.characters.people import people
from wending.rulebooks.sythian.checks import Modifier, pass_check, stack
from wending.rulebooks.sythian.goods import carried
from wending.rulebooks.sythian.sheet import SKILLS
from wending.rulebooks.sythian.text import TEXT
from wending.rulebooks.sythian.travel.activities import skill
from wending.rulebooks.sythian.travel.cost import Cost
from wending.rulebooks.sythian.travel.survey import survey_bonus
from wending.sdk import (
    EITHER,
    ON_HEXES,
    Character,
    Check,
    Denied,
    Group,
    Leg,
    Mark,
    Option,
    Place,
    Scene,
    Sum,
    Table,
    Widget,
    action,
    display,
    field_of,
    line,
    named,
    navigate,
    only,
    value_offer,
)

NAVIGATING, MAPPING = TEXT.rule("navigate"), TEXT.rule("reconnoiter")
NAVIGATION_DC = TEXT.setting("navigation_dc", int)
NAVIGATION_NEEDS = TEXT.setting("navigation_needs", str)
UNAIDED_PENALTY = TEXT.setting("unaided_penalty", int)
MAPPED_EASE = TEXT.setting("mapped_ease", int)
DELAY_HA = TEXT.setting("delay_ha", int)
LANDMARK_HEIGHT = TEXT.setting("landmark_height", int)

Setback = Literal["delay", "veer", "encounter"]

NAVIGATOR = Mark("sythian.navigator", str, "", on=Group, seen_by="group", shared=EITHER)

MAPPED = Mark("sythian.mapped", bool, False, on=Place)
"""Whether any group has reconnoitred a hex."""


def navigator_of(scene: Scene) -> Character | None:
    """The group's navigator: whoever was chosen, or else the best at Survival."""
    chosen = scene.mark(NAVIGATOR, scene.group)
    return max(people(scene), key=lambda each: (each.id == chosen, scene.mark(SKILLS["survival"], each)), default=None)


def _on_their_map(scene: Scene, place: Place) -> bool:
    """Whether a hex is mapped, as far as this group knows. Another group's mapping is no help until it is seen."""
    known, labels = scene.known.map_as(HexMap, place.map), (place.label, scene.world.reckoned(scene.group, place).label)
    return scene.mark(MAPPED, place) and known is not None and "mapped" in map(known.fog_at, labels)


def aids(scene: Scene, *, compass: bool, landmark: bool) -> list[Modifier]:
    """The penalty for want of a compass or a landmark, if there is one."""
    needs, penalty = scene.setting(NAVIGATION_NEEDS), scene.setting(UNAIDED_PENALTY)
    if (compass and landmark) or (needs.value == "either" and (compass or landmark)):
        return []
    missing = [name for name, present in (("compass", compass), ("landmark", landmark)) if not present]
    return [Modifier(needs.why(f"No {' or '.join(missing)}", penalty), -penalty.value)]


def eased(scene: Scene, dc: Sum[int], *, mapped: bool) -> Sum[int]:
    """The DC to navigate, which is lower into a hex that is mapped."""
    ease = scene.setting(MAPPED_EASE)
    return dc.plus(-ease.value, ease.why(f"Reconnoitred: DC −{ease.value}")) if mapped else dc


def with_delay(scene: Scene, cost: Cost) -> Cost:
    lost = scene.setting(DELAY_HA)
    return cost.plus(f"lost +{lost.value}", lost.value, lost.why(f"Time lost finding the way: +{lost.value}"))


def navigation(scene: Scene, who: str | None, bonus: Sum[int], dc: int, risk: str = "") -> Check[bool]:
    check = pass_check(scene, "navigate", NAVIGATING.says("Navigate"), who, bonus, dc, secret=True, risk=risk)
    return changed(check, proviso="they keep to the way")


def _sees_a_landmark(scene: Scene, to: Place) -> bool:
    """Whether there are mountains in sight, or a known place in the hex ahead, and the weather shows them."""
    land = scene.land_as(HexMap)
    in_sight = map(land.hexes.get, land.grid.within(hex_cell(scene.place.label), scene.setting(HEX_SIGHT).value))
    high = scene.setting(LANDMARK_HEIGHT).value
    peaks = any(each and scene.world.terrain(each.terrain).height >= high for each in in_sight)
    known = (each for each in scene.world.features_at(to) if each.id in scene.known.features)
    ahead = any(each.is_fixture for each in known)
    return (peaks or ahead) and not scene.world.weather_for(scene.group).obscures


def _bonus(scene: Scene, navigator: Character, *, landmark: bool) -> Sum[int]:
    helps = aids(scene, compass=carried(scene, "compass") > 0, landmark=landmark)
    finding_the_way_back = survey_bonus(scene) if scene.group.believes else []
    return stack([*skill(scene, navigator, "survival"), *helps, *finding_the_way_back])


def keep_to_the_way(table: Table, leg: Leg, landmark: bool | None) -> Leg:
    """Have the navigator roll Survival in secret, if a check is due. The GM's word on a `landmark` stands."""

    def passes(navigator: Character) -> bool:
        bonus = _bonus(table, navigator, landmark=_sees_a_landmark(table, leg.to) if landmark is None else landmark)
        usual = table.setting(NAVIGATION_DC, table.world.region_at(leg.to))
        dc = Sum(usual.value, (usual.why(f"Navigate, DC {usual.value}"),))
        dc = eased(table, dc, mapped=_on_their_map(table, leg.to))
        table.tell_gm("", *bonus.why, *dc.why)
        return table.roll(navigation(table, navigator.id, bonus, dc.total, "Losing the way"))

    return navigate(table, leg, navigator_of(table), passes, SKILLS["survival"])


def lose_the_way(table: Table, leg: Leg, sides: list[Leg]) -> tuple[Setback, Leg]:
    """Have the GM pick what comes of a failed check. Gives that, and the leg that is then travelled."""
    outcomes: dict[Option, tuple[Setback, Leg]] = {
        Option("delay", f"They lose {table.setting(DELAY_HA).value} HA"): ("delay", leg),
        **{Option(side.to.label, f"They veer into {side.to.label}"): ("veer", side) for side in sides},
        Option("encounter", "An encounter"): ("encounter", leg),
    }
    navigator = navigator_of(table) or table.group
    chosen = table.choose("lost", f"{navigator.name} loses the way to {leg.to.label}.", outcomes)
    return next(outcome for option, outcome in outcomes.items() if option.value == chosen)


class Appoint(Struct, frozen=True):
    navigator: Annotated[str, line("Navigator")]


@action("navigator", "Choose the navigator", "compass", Appoint, access="player")
def appoint(table: Table, args: Appoint) -> None:
    if not people(table):
        raise Denied("There is nobody to navigate.")
    chosen = named(people(table), args.navigator, "traveller")
    table.set_mark(NAVIGATOR, table.group, chosen.id)
    table.tell_group(f"{chosen.name} navigates.")


@display("status")
def navigator_choice(scene: Scene, _: str) -> Iterator[Widget]:
    if navigator := navigator_of(scene):
        options = tuple(
            Option(each.id, f"{each.name}, Survival {scene.mark(SKILLS['survival'], each):+}") for each in people(scene)
        )
        yield value_offer(
            scene, appoint, {}, replace(field_of(appoint, "navigator", navigator.id), kind="choice", options=options)
        )


PARTS = (NAVIGATOR, MAPPED, appoint, *only(ON_HEXES, navigator_choice))
