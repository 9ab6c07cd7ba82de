"""Exploring a zone with everyone's role, moving on from it, and overcoming its traps and locks."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.arguments import NoArguments, line
from wending.engine.calendar import MINUTE
from wending.engine.character import Character
from wending.engine.citation import Why
from wending.engine.command import Denied
from wending.engine.events import FeatureSet
from wending.engine.feature import Feature, Place
from wending.engine.offers import offer
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene
from wending.engine.setting import Mark
from wending.engine.table import Table
from wending.engine.widgets import Option, Widget
from wending.kit.delving import Delve, Delving, Threshold, delving_parts, go_through
from wending.kit.features import feature_named
from wending.kit.rolls import deal_damage
from wending.kit.sight import find, show_feature
from wending.kit.wording import counted
from wending.kit.zone_finds import Hidden, hidden_here, locked_exits, unlock
from wending.kit.zone_perception import zone_perception
from wending.maps.zones import ZoneMap
from wending.rulebooks.mastery.concealed import sighting
from wending.rulebooks.mastery.effects import ROUND_MINUTES
from wending.rulebooks.mastery.experience import bank, find_kinds
from wending.rulebooks.mastery.jobs import do_jobs, report, role_trial
from wending.rulebooks.mastery.meetings import lookout_trial
from wending.rulebooks.mastery.roles import Phase, roller, those_as
from wending.rulebooks.mastery.sheet import people
from wending.rulebooks.mastery.site import AREA, LOCATION, THING
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import TRIALS, USUAL_DC, Trial

EXPLORING = TEXT.rule("explore")
ZONE_MINUTES = TEXT.setting("zone_minutes", int)
_LOOKS_FOR = {
    "investigator": ("Danger Sense", "Secret Doors"),
    "scout": ("Danger Sense",),
    "throatcutter": ("Treasure Sense",),
}

CAME_BY = Mark("mastery.came_by", str, "")
"""On a group: the key of the link by which it entered its zone."""


def _dc(scene: Scene, feature: Feature | None) -> int:
    """A thing's own, or for a link its zone's."""
    own = scene.mark(THING, feature.id).dc if feature else scene.mark(AREA, str(scene.place)).dc
    return scene.setting(USUAL_DC).value if own is None else own


def _rounds(table: Table, count: int) -> Why:
    minutes = table.setting(ROUND_MINUTES)
    table.pass_time(count * minutes.value * MINUTE)
    return minutes.why(f"{counted(count, 'round')} of {minutes.value} min")


def _discipline_for(hidden: Hidden) -> str:
    if not isinstance(hidden.it, Feature):
        return "Secret Doors"
    return (
        "Danger Sense"
        if hidden.it.kind == "trap"
        else "Treasure Sense"
        if hidden.it.icon == "chest"
        else "Secret Doors"
    )


def _secretly(table: Table, member: Character, trial: Trial) -> int | None:
    """Their total, or None for all ones."""
    total = table.roll(trial.for_total(f"seek/{member.id}/{trial.title}", member.id, secret=True))
    table.tell_gm("", *trial.why)
    return None if total == trial.all_ones else total


@action("explore", "Explore", "search", NoArguments, access="leader", holds="group", maps=("zone",), previews=True)
def explore(table: Table, _: NoArguments) -> None:
    """The trials that look for things are rolled in secret, and whether or not there is anything to find."""
    here = table.place
    table.tell_group(f"{table.group.name} explores {here.label}.", _rounds(table, table.mark(AREA, str(here)).rounds))
    totals = [
        (discipline, _secretly(table, member, role_trial(table, member, "exploring", discipline)))
        for role, disciplines in _LOOKS_FOR.items()
        for member in those_as(table, "exploring", role)
        for discipline in disciplines
    ]
    found = [
        each
        for each in hidden_here(table)
        if any(
            used == _discipline_for(each)
            and total is not None
            and total >= _dc(table, each.it if isinstance(each.it, Feature) else None)
            for used, total in totals
        )
    ]
    for each in found:
        each.reveal(table)
    if not (_spot_lurkers(table) or found):
        table.tell_group("Nothing hidden turns up.")
    for role, discipline in (("scout", "Stalking"), ("throatcutter", "Lore")):
        for member in those_as(table, "exploring", role):
            report(table, member, "exploring", discipline)
    do_jobs(table, "exploring")
    _bank_the_zone(table)


def _spot_lurkers(table: Table) -> bool:
    lurkers = [
        each for each in table.world.features_at(table.place) if each.kind == "creature" and each.visibility == "hidden"
    ]
    stealth, watchmen = (
        max((table.mark(THING, each.id).stealth for each in lurkers), default=1),
        those_as(table, "exploring", "watchman"),
    )
    lookouts = [*watchmen, *those_as(table, "exploring", "scout")]
    totals = [
        _secretly(table, each, lookout_trial(table, each, "exploring", stealth, watchman=each in watchmen))
        for each in lookouts
    ]
    spotted = [each for each in lurkers if any(total is not None and total >= _dc(table, each) for total in totals)]
    table.record(*(FeatureSet(replace(each, visibility="obvious")) for each in spotted))
    return bool(spotted)


def _bank_the_zone(table: Table) -> None:
    here, land = table.place, table.land_as(ZoneMap)
    features, room = table.world.features_at(here), table.mark(AREA, str(here)).room
    if room == "as_it_is":
        links = land.links_of(here.label)
        secret = bool(links) and all(link.kind == "secret" for link in links)
        room = "secret" if secret else "occupied" if any(each.kind == "creature" for each in features) else "empty"
    bank(table, land.id, [table.mark(LOCATION, land.id)], land.name)
    bank(table, str(here), [room], here.label)
    for each in (each for each in features if each.icon == "chest" and each.id in table.known.features):
        thing = table.mark(THING, each.id)
        bank(
            table,
            each.id,
            find_kinds(thing.magic_items, treasure=thing.treasure, hidden=each.visibility != "obvious"),
            each.name,
        )


def scout_on_the_way(table: Table) -> None:
    """A Scout's Danger Sense finds what is hidden in a hex, if the GM has given it a DC."""
    phase: Phase = "travelling"
    totals = [
        _secretly(table, each, role_trial(table, each, phase, "Danger Sense"))
        for each in those_as(table, phase, "scout")
    ]
    for feature in table.world.features_at(table.place):
        dc, unfound = (
            table.mark(THING, feature.id).dc,
            feature.visibility == "hidden" and feature.id not in table.known.features,
        )
        if unfound and dc is not None and any(total is not None and total >= dc for total in totals):
            find(table, feature)


def _enter(table: Table, threshold: Threshold, _: Delve) -> bool:
    onward = threshold.link.key != table.mark(CAME_BY, table.group.id)
    traps = (each for each in table.world.features_at(table.place) if each.kind == "trap" and not each.state)
    for trap in (each for each in traps if onward and each.id not in table.known.features):
        if _springs(table, trap):
            return False
    minutes = table.setting(ZONE_MINUTES)
    table.tell_group(f"Into {threshold.to.label}.", minutes.why(f"Walking in takes {minutes.value} min"))
    table.pass_time(minutes.value * MINUTE)
    table.set_mark(CAME_BY, table.group.id, threshold.link.key)
    go_through(table, threshold)
    return True


def _springs(table: Table, trap: Feature) -> bool:
    if table.rehearsing:
        table.interrupt(f"They have not found {trap.name}, in {trap.place.label}.")
        return False
    options = Option("sprung", "It springs"), Option("missed", "They miss it by luck")
    if table.choose(f"trap/{trap.id}", f"They pass on without having found {trap.name}.", options) != "sprung":
        return False
    table.record(FeatureSet(trap := replace(trap, state="sprung")))
    show_feature(table, table.minds, trap)
    table.tell_group(
        f"A trap is sprung: {trap.name}. {trap.text}".strip(), EXPLORING.rules("They passed on without finding it")
    )
    if damage := table.mark(THING, trap.id).damage:
        deal_damage(table, table.members, damage, trap.name)
    return True


class Breach(Struct, frozen=True):
    """It is of a `trap`, or else of the lock on the way `to` a zone. By default an Investigator tries it."""

    trap: str = ""
    to: str = ""
    who: Annotated[str, line("Who")] = ""


@action("breach", "Breach", "key", Breach, access="player", holds="group", maps=("zone",))
def breach(table: Table, args: Breach) -> None:
    trap = feature_named(table, args.trap) if args.trap else None
    locks = [link for name, link in locked_exits(table).items() if args.to.casefold() in ("", name.casefold())]
    if (trap.kind != "trap" or trap.state or trap.place != table.place) if trap else not locks:
        raise Denied("They know of no such trap or lock here.")
    member = table.character(
        args.who
        or table.by
        or next((each.id for each in (*those_as(table, "exploring", "investigator"), *people(table))), "")
    )
    trial, dc = role_trial(table, member, "exploring", "Breaching"), _dc(table, trap)
    passed = table.roll(trial.against("breach", member.id if table.by else roller(table, member), dc))
    what = trap.name if trap else "the lock"
    table.tell_group(
        f"{member.name} {'overcomes' if passed else 'fails to overcome'} {what}.", *trial.why, _rounds(table, 1)
    )
    table.tell_gm("", TRIALS.says(f"DC {dc}"))
    if passed and trap:
        table.record(FeatureSet(replace(trap, state="disarmed")))
    elif passed:
        unlock(table, locks[0])
    if passed:
        bank(
            table,
            trap.id if trap else locks[0].key,
            ["obstacle"],
            trap.name if trap else f"a lock in {table.place.label}",
        )


@action("next-round", "Next round", "clock", NoArguments, holds="group", maps=("zone",))
def next_round(table: Table, _: NoArguments) -> None:
    table.tell_group("An exploration round passes.", _rounds(table, 1))


@display("place")
def explore_here(scene: Scene, target: str) -> Iterator[Widget]:
    if scene.runs_here(TEXT.id, "zone") and Place.of(target) == scene.place:
        yield offer(scene, explore)
        yield from (
            offer(scene, breach, {"to": name}, ask=[], title=f"Pick the lock: {name}") for name in locked_exits(scene)
        )


@display("feature")
def disarm_offer(scene: Scene, id: str) -> Iterator[Widget]:
    trap = scene.known.features.get(id)
    if (
        trap
        and trap.kind == "trap"
        and not trap.state
        and scene.runs_here(TEXT.id, "zone")
        and trap.place == scene.place
    ):
        yield offer(scene, breach, {"trap": id}, ask=[], title="Disarm")


@display("tools")
def round_tool(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.runs_here(TEXT.id, "zone"):
        yield offer(scene, next_round)


PARTS = (
    CAME_BY,
    *delving_parts(Delving(TEXT.id, Delve, _enter)),
    zone_perception(TEXT.id, sighting),
    explore,
    breach,
    next_round,
    explore_here,
    disarm_offer,
    round_tool,
)
