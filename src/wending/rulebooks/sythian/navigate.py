"""Finding the way off the road, and what comes of losing it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import line
from wending.engine.character import Character
from wending.engine.citation import Why
from wending.engine.command import Denied
from wending.engine.feature import Place
from wending.engine.offers import field_of, value
from wending.engine.questions import Check
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene, named
from wending.engine.setting import Mark
from wending.engine.table import Table
from wending.engine.widgets import Option, Widget
from wending.kit.atlas import hex_cell
from wending.kit.overland import Leg
from wending.kit.sight import HEX_SIGHT
from wending.maps.grid import label_of
from wending.maps.hexes import HexMap
from wending.rulebooks.sythian.activities import skill
from wending.rulebooks.sythian.checks import Modifier, Stack, pass_check, stack
from wending.rulebooks.sythian.goods import carried
from wending.rulebooks.sythian.sheet import SKILLS, people
from wending.rulebooks.sythian.survey import survey_bonus
from wending.rulebooks.sythian.text import TEXT

NAVIGATING, MAPPING = TEXT.rule("navigate"), TEXT.rule("reconnoiter")
NAVIGATION_DC = TEXT.setting("navigation_dc", int)
NAVIGATION_NEEDS = TEXT.setting("navigation_needs", str)
ON_COURSE, DELAY, ENCOUNTER = "on course", "delay", "encounter"

NAVIGATOR = Mark("sythian.navigator", str, "", seen_by="group")

MAPPED = Mark("sythian.mapped", bool, False)
"""On a hex."""


def navigator_of(scene: Scene) -> Character | None:
    """Whoever was chosen, or else the best at Survival."""
    chosen = scene.mark(NAVIGATOR, scene.group.id)
    return max(
        people(scene), key=lambda each: (each.id == chosen, scene.mark(SKILLS["survival"], each.id)), default=None
    )


def aids(scene: Scene, *, compass: bool, landmark: bool) -> list[Modifier]:
    needs = scene.setting(NAVIGATION_NEEDS)
    missing = [name for name, present in (("compass", compass), ("landmark", landmark)) if not present]
    return [Modifier(needs.why(f"No {' or '.join(missing)}"), -2)] * (len(missing) > (needs.value == "either"))


def eased(dc: int, *, mapped: bool) -> tuple[int, list[Why]]:
    return (dc - 2, [MAPPING.says("Reconnoitred: DC −2")]) if mapped else (dc, [])


def navigation(who: str | None, bonus: Stack, dc: int, risk: str = "") -> Check[bool]:
    return pass_check("navigate", NAVIGATING.says("Navigate"), who, bonus, dc, secret=True, risk=risk)


def _sees_a_landmark(scene: Scene, to: Place) -> bool:
    land = scene.land_as(HexMap)
    around = (
        land.hexes.get(cell) for cell in land.grid.within(hex_cell(scene.place.label), scene.setting(HEX_SIGHT).value)
    )
    peaks = any(each and scene.world.terrain(each.terrain).height >= 2 for each in around)
    ahead = any(
        each.id in scene.known.features and each.icon not in ("pin", "cache", "boat")
        for each in scene.world.features_at(to)
    )
    return (peaks or ahead) and not scene.world.weather_for(scene.group).obscures


def navigate(table: Table, leg: Leg, landmark: bool | None) -> str:
    """On course, a delay, an encounter, or the label of the hex into which the group veers."""
    navigator = navigator_of(table)
    if navigator is None:
        return ON_COURSE
    table.consult_sheet(navigator.id, SKILLS["survival"])
    if table.state.partial:  # A player knows neither the region's DC, nor whether they are already lost.
        table.warn(f"Off the road, {navigator.name} must find the way.")
        return ON_COURSE
    seen = _sees_a_landmark(table, leg.to) if landmark is None else landmark
    modifiers = [
        *skill(table, navigator, "survival"),
        *aids(table, compass=carried(table, "compass") > 0, landmark=seen),
    ]
    bonus = stack([*modifiers, *(survey_bonus(table) if table.group.believes else ())])
    usual = table.setting(NAVIGATION_DC, table.world.region_at(leg.to))
    dc, why = eased(usual.value, mapped=table.mark(MAPPED, str(leg.to)))
    table.tell_gm("", *bonus.why, usual.why(f"Navigate, DC {usual.value}"), *why)
    if table.roll(navigation(navigator.id, bonus, dc, "Losing the way")):
        return ON_COURSE
    options = [
        Option(DELAY, "They lose 1 HA"),
        *(Option(label, f"They veer into {label}") for label in _beside(table, leg.to)),
    ]
    return table.choose(
        "lost", f"{navigator.name} loses the way to {leg.to.label}.", [*options, Option(ENCOUNTER, "An encounter")]
    )


def _beside(scene: Scene, to: Place) -> list[str]:
    """The land hexes next to both the group and where it is going."""
    land = scene.land_as(HexMap)
    near = (set(land.grid.within(hex_cell(label), 1)) - {hex_cell(label)} for label in (scene.place.label, to.label))
    found = ((cell, land.hexes.get(cell)) for cell in sorted(set.intersection(*near)))
    return [label_of(cell) for cell, each in found if each and scene.world.terrain(each.terrain).going != "water"]


class Appoint(Struct, frozen=True):
    navigator: Annotated[str, line("Navigator")]


@action("navigator", "Choose the navigator", "compass", Appoint, access="player")
def appoint(table: Table, args: Appoint) -> None:
    if not people(table):
        raise Denied("There is nobody to navigate.")
    chosen = named(people(table), args.navigator, "traveller")
    table.set_mark(NAVIGATOR, table.group.id, chosen.id)
    table.tell_group(f"{chosen.name} navigates.")


@display("status")
def navigator_choice(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.runs_here(TEXT.id, "hex") and (navigator := navigator_of(scene)):
        options = tuple(Option(each.id, each.name) for each in people(scene))
        yield value(
            scene, appoint, {}, replace(field_of(appoint, "navigator", navigator.id), kind="choice", options=options)
        )


PARTS = (NAVIGATOR, MAPPED, appoint, navigator_choice)
