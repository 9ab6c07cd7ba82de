"""Exploring a zone, which is everyone's role at once, and the rounds that it takes."""

from collections.abc import Iterator

from wending.common.wording import counted
from wending.procedures.dungeon.turns import TurnCount, turn_count_parts
from wending.procedures.dungeon.zones.perception import light_here
from wending.rulebooks.mastery.delving.numbers import THING, rounds_here
from wending.rulebooks.mastery.delving.rewards import bank_the_zone
from wending.rulebooks.mastery.delving.seeking import search_the_zone
from wending.rulebooks.mastery.effects import ROUND_MINUTES
from wending.rulebooks.mastery.encounters.meeting import MEETING, Meeting
from wending.rulebooks.mastery.encounters.startle import STARTLE_DC, startle
from wending.rulebooks.mastery.encounters.warning import warning
from wending.rulebooks.mastery.jobs import do_jobs, report
from wending.rulebooks.mastery.roles import those_as
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import (
    MINUTE,
    ON_ZONES,
    NoArguments,
    Place,
    Readout,
    Scene,
    Table,
    Why,
    Widget,
    action,
    display,
    offer,
    only,
)

_COUNT = TurnCount(TEXT.id, ("zone",), lambda scene: scene.setting(ROUND_MINUTES))


def take_rounds(table: Table, count: int) -> Why:
    """Pass some exploration rounds, and give the line that explains the time."""
    minutes = table.setting(ROUND_MINUTES)
    table.pass_time(count * minutes.value * MINUTE)
    return minutes.why(f"{counted(count, 'round')} of {minutes.value} min")


@action("explore", "Explore", "search", NoArguments, access="leader", holds="group", maps=("zone",), previews=True)
def explore(table: Table, _: NoArguments) -> None:
    """Have everyone do their role in this zone. The clock moves last, so a light that dies meanwhile has served."""
    table.tell_group(f"{table.group.name} explores {table.place.label}.")
    spotters = search_the_zone(table)
    for role, discipline in (("scout", "Stalking"), ("throatcutter", "Lore")):
        for member in those_as(table, "exploring", role):
            report(table, member, "exploring", discipline)
    do_jobs(table, "exploring")
    bank_the_zone(table)
    table.tell_group("", take_rounds(table, rounds_here(table)))
    warned_by = tuple(each.name for each in spotters)
    table.set_mark(MEETING, table.group, Meeting(table.clock, "exploring", warned_by=warned_by))


@action("next-round", "Next round", "clock", NoArguments, holds="group", maps=("zone",))
def next_round(table: Table, _: NoArguments) -> None:
    table.tell_group("An exploration round passes.", take_rounds(table, 1))


@display("place")
def explore_here(scene: Scene, target: str) -> Iterator[Widget]:
    """Offer players the Explore action on their zone. The GM has it among the tools."""
    if scene.by and Place.of(target) == scene.place:
        yield offer(scene, explore)


@display("feature")
def ambush_offers(scene: Scene, id: str) -> Iterator[Widget]:
    """Offer the warning and startle trials on a zone's occupant, which has no encounter card to carry them."""
    creature = scene.world.features[id]
    if creature.kind == "creature" and creature.place == scene.place:
        thing = scene.mark(THING, creature)
        yield offer(scene, warning, {"adjust": 0}, values={"stealth": thing.stealth, "dc": thing.dc})
        yield offer(scene, startle, values={"dc": scene.setting(STARTLE_DC).value})


@display("tools")
def round_tool(scene: Scene, _: str) -> Iterator[Widget]:
    yield offer(scene, explore, importance="main")
    yield offer(scene, next_round, importance="main")


@display("status")
def round_count(scene: Scene, _: str) -> Iterator[Widget]:
    if _COUNT.has_begun(scene):
        yield Readout("clock", "Round", str(_COUNT.ended(scene) + 1))


@display("status")
def light_or_dark(scene: Scene, _: str) -> Iterator[Widget]:
    light = light_here(scene)
    yield Readout("light", "Here it is", light, warn=light == "dark")


PARTS = (
    explore,
    next_round,
    *turn_count_parts(_COUNT),
    *only(ON_ZONES, explore_here, ambush_offers, round_tool, round_count, light_or_dark),
)
