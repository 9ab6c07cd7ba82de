"""Finding the way off the road, and what comes of losing it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from dataclasses import replace as changed
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from wending.mapping.atlas import hex_cell
from wending.mapping.hex.sight import HEX_SIGHT
from wending.maps.hex.grid import label_of
from wending.maps.hex.map import HexMap, Step
from wending.procedures.travel.going import on_foot
from wending.rulebooks.sythian.checks import Modifier, pass_check, stack
from wending.rulebooks.sythian.goods import carried
from wending.rulebooks.sythian.road.activities import skill
from wending.rulebooks.sythian.road.cost import Cost
from wending.rulebooks.sythian.road.survey import survey_bonus
from wending.rulebooks.sythian.sheet import SKILLS, people
from wending.rulebooks.sythian.text import TEXT
from wending.sdk import (
    EITHER,
    Befell,
    Character,
    Check,
    Denied,
    Going,
    Group,
    Mark,
    Option,
    Place,
    Scene,
    Sum,
    Table,
    Unknowable,
    Widget,
    action,
    display,
    field_of,
    line,
    named,
    value,
)

NAVIGATING, MAPPING = TEXT.rule("navigate"), TEXT.rule("reconnoiter")
NAVIGATION_DC = TEXT.setting("navigation_dc", int)
NAVIGATION_NEEDS = TEXT.setting("navigation_needs", str)
UNAIDED_PENALTY = TEXT.setting("unaided_penalty", int)
MAPPED_EASE = TEXT.setting("mapped_ease", int)
DELAY_HA = TEXT.setting("delay_ha", int)
LANDMARK_HEIGHT = TEXT.setting("landmark_height", int)

Barred = Callable[[Scene, Going], str | None]

NAVIGATOR = Mark("sythian.navigator", str, "", on=Group, seen_by="group", shared=EITHER)

MAPPED = Mark("sythian.mapped", bool, False, on=Place)
"""On a hex."""


@dataclass(frozen=True)
class Course:
    """What came of finding the way, and the hex that it truly leads `to`."""

    outcome: Literal["unchecked", "on course", "delay", "veer", "encounter"]
    to: Place


def navigator_of(scene: Scene) -> Character | None:
    """Whoever was chosen, or else the best at Survival."""
    chosen = scene.mark(NAVIGATOR, scene.group)
    return max(people(scene), key=lambda each: (each.id == chosen, scene.mark(SKILLS["survival"], each)), default=None)


def _on_their_map(scene: Scene, place: Place) -> bool:
    """Another group's mapping is no help until they have seen it."""
    known, labels = scene.known.map_as(HexMap, place.map), (place.label, scene.world.reckoned(scene.group, place).label)
    return scene.mark(MAPPED, place) and known is not None and "mapped" in map(known.fog_at, labels)


def aids(scene: Scene, *, compass: bool, landmark: bool) -> list[Modifier]:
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
    """Mountains in sight, or a known place in the hex ahead."""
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


def navigate(table: Table, to: Place, landmark: bool | None, barred: Barred) -> Course:
    """The navigator rolls in secret, and the GM picks what comes of a failure. The GM's word on a `landmark` stands."""
    navigator = navigator_of(table)
    if navigator is None:
        return Course("unchecked", to)
    table.consult_sheet(navigator.id, SKILLS["survival"])
    if table.state.partial:  # A player knows neither the region's DC, nor whether they are already lost.
        table.warn(f"Off the road, {navigator.name} must find the way.")
        table.announce(Unknowable("lost"))
        return Course("unchecked", to)
    bonus = _bonus(table, navigator, landmark=_sees_a_landmark(table, to) if landmark is None else landmark)
    usual = table.setting(NAVIGATION_DC, table.world.region_at(to))
    dc = eased(table, Sum(usual.value, (usual.why(f"Navigate, DC {usual.value}"),)), mapped=_on_their_map(table, to))
    table.tell_gm("", *bonus.why, *dc.why)
    if table.roll(navigation(table, navigator.id, bonus, dc.total, "Losing the way")):
        return Course("on course", to)
    table.announce(Befell("lost"))
    return _lose_the_way(table, navigator, to, barred)


def _lose_the_way(table: Table, navigator: Character, to: Place, barred: Barred) -> Course:
    courses = {
        Option("delay", f"They lose {table.setting(DELAY_HA).value} HA"): Course("delay", to),
        **{Option(at.label, f"They veer into {at.label}"): Course("veer", at) for at in _beside(table, to, barred)},
        Option("encounter", "An encounter"): Course("encounter", to),
    }
    chosen = table.choose("lost", f"{navigator.name} loses the way to {to.label}.", courses)
    return next(course for option, course in courses.items() if option.value == chosen)


def _beside(scene: Scene, to: Place, barred: Barred) -> Iterator[Place]:
    """The hexes next to both the group and where it is going, if it could enter them."""
    land, ends = scene.land_as(HexMap), {hex_cell(scene.place.label), hex_cell(to.label)}
    for cell in sorted(set.intersection(*(set(land.grid.within(end, 1)) for end in ends)) - ends):
        if (found := land.hexes.get(cell)) and not barred(scene, on_foot(scene, Step(None, found.terrain))):
            yield Place(land.id, label_of(cell))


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
    if scene.runs_here(TEXT.id, "hex") and (navigator := navigator_of(scene)):
        options = tuple(
            Option(each.id, f"{each.name}, Survival {scene.mark(SKILLS['survival'], each):+}") for each in people(scene)
        )
        yield value(
            scene, appoint, {}, replace(field_of(appoint, "navigator", navigator.id), kind="choice", options=options)
        )


PARTS = (NAVIGATOR, MAPPED, appoint, navigator_choice)
