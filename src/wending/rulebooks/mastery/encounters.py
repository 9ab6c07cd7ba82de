"""Encounters: the die, whether anyone gives warning, the camp's defences, and Startle."""

from collections.abc import Iterator
from dataclasses import replace as changed
from math import ceil
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.wording import listing
from wending.procedures.characters.conditions import set_condition
from wending.procedures.day.night import unfinished_night
from wending.procedures.encounters.fight import SURPRISE
from wending.rulebooks.mastery.called import STRANGER_TIER, stranger
from wending.rulebooks.mastery.effects import affect
from wending.rulebooks.mastery.road.pace import present
from wending.rulebooks.mastery.roles import ROLES, Phase, helped, is_active, phase_now, those_as
from wending.rulebooks.mastery.sheet import LEVELS, TIERS, people
from wending.rulebooks.mastery.swaps import attribute_for
from wending.rulebooks.mastery.text import TEXT
from wending.rulebooks.mastery.trials import TRIALS, USUAL_DC, Trial, attribute_trial, mastery_trial
from wending.sdk import (
    CHOSEN,
    HELD,
    AnyOne,
    Character,
    FightBegan,
    Mark,
    Readout,
    Scene,
    Table,
    Widget,
    about,
    action,
    check_for_encounter,
    display,
    encounter,
    offer,
    parse,
    reaction,
)

STARTLE_STEP = TEXT.setting("startle_step", int)
ENCOUNTER_DIE, STARTLE_DC, ACTIVE_PENALTY, MANAGER_BONUS = (
    TEXT.setting(name, int) for name in ("encounter_die", "startle_dc", "active_penalty", "manager_bonus")
)


class Defences(Struct, frozen=True):
    """Tonight's. `hidden` is the DC to find the camp, and `snares` has the DC on each side that has one."""

    hidden: int = 0
    snares: dict[str, int] = {}
    managed: bool = False
    cover: bool = False
    cooking: bool = False


class Meeting(Struct, frozen=True):
    """In camp, it comes from one `side`, and only the `watchers` are awake."""

    clock: int
    phase: Phase
    side: str = ""
    watchers: tuple[str, ...] = ()
    warned_by: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


DEFENCES = Mark("mastery.defences", Defences, Defences(), seen_by="group", shared=CHOSEN)
MEETING: Mark[Meeting | None] = Mark("mastery.meeting", Meeting | None, None, shared=HELD)


def something_comes(table: Table, key: str, title: str) -> bool:
    die = table.setting(ENCOUNTER_DIE)
    return check_for_encounter(table, key, die.why(title), parse(f"1d{die.value}"), AnyOne())


def meet(table: Table, meeting: Meeting) -> None:
    if encounter(table):
        table.set_mark(MEETING, table.group.id, meeting)
        table.then("mastery.warning")


def _meeting(scene: Scene) -> Meeting:
    """One in camp holds for the rest of the night, and any other until time moves on."""
    found, night = scene.mark(MEETING, scene.group.id), unfinished_night(scene)
    if found and found.clock >= (night.since if night and night.broken else scene.clock):
        return found
    return Meeting(scene.clock, "camping" if night else phase_now(scene))


def lookout_trial(table: Table, member: Character, phase: Phase, stealth: int, *, watchman: bool) -> Trial:
    """It is an attribute trial, so pace does not touch it. It is secret, so nobody is asked for their sheet."""
    trial = attribute_trial(table, member, attribute_for(table, member, "Keeping watch"), ask=False)
    trial = trial if watchman else helped(table, member, phase, trial)
    keen = watchman and table.mark(LEVELS["alertness"], member.id) >= stealth
    return trial.dominant(ROLES.says("Danger Sense matches their Stealth: Dominance")) if keen else trial


class Warn(Struct, frozen=True):
    stealth: Annotated[int, about("Their Stealth level", ge=1, le=7)] | None = None
    dc: Annotated[int, about("DC to notice them", ge=0, le=40)] | None = None
    adjust: Annotated[
        int, about("Adjust the camp's DC", "for its size, animals and wagons", ge=-20, le=20, minor=True)
    ] = 0


@action("warning", "Does anyone give warning?", "search", Warn)
def warning(table: Table, args: Warn) -> None:
    meeting, usual = _meeting(table), table.setting(STRANGER_TIER).value
    stealth, camped = args.stealth or usual, meeting.phase == "camping"
    dc = stealth + usual if args.dc is None else args.dc
    watchmen = (
        [each for each in people(table) if each.id in meeting.watchers]
        if camped
        else those_as(table, meeting.phase, "watchman")
    )
    lookouts = [*watchmen, *([] if camped else those_as(table, meeting.phase, "scout"))]
    trials = [lookout_trial(table, each, meeting.phase, stealth, watchman=each in watchmen) for each in lookouts]
    noticed = table.roll_all(
        [
            trial.against(f"lookout/{each.id}", each.id, dc, secret=True)
            for each, trial in zip(lookouts, trials, strict=True)
        ]
    )
    warned = [each for each, passed in zip(lookouts, noticed, strict=True) if passed]
    notes = [
        *(_defences(table, meeting.side, args.adjust) if camped else ()),
        *_named(table, [each for each in warned if each in watchmen]),
    ]
    table.set_mark(
        MEETING, table.group.id, replace(meeting, warned_by=tuple(each.name for each in warned), notes=tuple(notes))
    )
    said = f"Warning from {listing(each.name for each in warned)}." if warned else "There is no warning."
    table.tell_gm(
        " ".join([said, *notes]), ROLES.says(f"DC {dc} to notice them"), *(why for trial in trials for why in trial.why)
    )


def _named(table: Table, watchmen: list[Character]) -> list[str]:
    dc = table.setting(USUAL_DC).value
    knew = table.roll_all(
        [
            mastery_trial(table, each, "Lore", ask=False).against(f"lore/{each.id}", each.id, dc, secret=True)
            for each in watchmen
        ]
    )
    return [f"{each.name} knows what they are." for each, passed in zip(watchmen, knew, strict=True) if passed]


def _defences(table: Table, side: str, adjust: int) -> Iterator[str]:
    defences = table.mark(DEFENCES, table.group.id)
    if defences.hidden:
        found = table.roll(
            stranger(table, "Their Perception").against("camouflage", None, defences.hidden + adjust, secret=True)
        )
        yield f"They {'find' if found else 'do not find'} the camp, at DC {defences.hidden + adjust}."
        if not found:
            return
    if dc := defences.snares.get(side):
        avoided = table.roll(stranger(table, "Avoid the snare").against("snare", None, dc, secret=True))
        yield f"They {'avoid' if avoided else 'are caught in'} the snare, at DC {dc}."


class Startle(Struct, frozen=True):
    dc: Annotated[int, about("DC", "the ambusher's, if they have one", ge=0, le=40)] | None = None
    forewarned: Annotated[bool, about("Forewarned")] | None = None


@action("startle", "Startle", "encounter", Startle)
def startle(table: Table, args: Startle) -> None:
    meeting, dc = _meeting(table), table.setting(STARTLE_DC).value if args.dc is None else args.dc
    forewarned = bool(meeting.warned_by) if args.forewarned is None else args.forewarned
    table.consult_sheets([each.id for each in present(table)], TIERS["agility"], TIERS["perception"])
    trials = {each: _startle_trial(table, each, meeting.phase, forewarned=forewarned) for each in present(table)}
    totals = table.roll_all([trial.for_total(f"startle/{member.id}", member.id) for member, trial in trials.items()])
    step = table.setting(STARTLE_STEP)
    for (member, trial), total in zip(trials.items(), totals, strict=True):
        tier = 0 if trial.passes(total, dc) else max(1, min(3, ceil((dc - total) / step.value)))
        for other in (1, 2, 3):
            set_condition(table, member.id, f"Impaired {other}", False)
        if tier:
            affect(table, member.id, f"Impaired {tier}", "encounter")
        table.tell_group(f"{member.name} is {f'Impaired {tier}' if tier else 'ready'}.", *trial.why)
    table.tell_gm("", TRIALS.says(f"Startle, DC {dc}"), *step.if_changed(f"Each {step.value} short is a tier"))


def _startle_trial(table: Table, member: Character, phase: Phase, *, forewarned: bool) -> Trial:
    trial = changed(
        attribute_trial(table, member, attribute_for(table, member, "Startle"), "perception"), title="Startle"
    )
    penalty, bonus = table.setting(ACTIVE_PENALTY), table.setting(MANAGER_BONUS)
    if is_active(table, member.id, phase) and not forewarned:
        trial = trial.plus(penalty.value, penalty.why(f"An Active role, with no warning: {penalty.value}"))
    if phase == "camping" and table.mark(DEFENCES, table.group.id).managed:
        trial = trial.plus(bonus.value, bonus.why(f"A managed camp: +{bonus.value}"))
    return trial


def _applies(scene: Scene) -> bool:
    return scene.runs_here(TEXT.id) or (scene.keeps_the_day(TEXT.id) and bool(unfinished_night(scene)))


@reaction(FightBegan)
def look_up(table: Table, _: FightBegan) -> None:
    if _applies(table) and table.mark(MEETING, table.group.id) != _meeting(table):
        table.then("mastery.warning")


@display("fight")
def in_a_fight(scene: Scene, _: str) -> Iterator[Widget]:
    if not _applies(scene):
        return
    meeting = _meeting(scene)
    active = [each.name for each in present(scene) if is_active(scene, each.id, meeting.phase)]
    yield from on_the_card.widgets(scene, "")
    if active and not meeting.warned_by:
        yield Readout("dice", f"Startle {scene.setting(ACTIVE_PENALTY).value:+}", f"{listing(active)}, in Active roles")
    if meeting.phase == "camping" and scene.mark(DEFENCES, scene.group.id).managed:
        yield Readout("star", f"Startle {scene.setting(MANAGER_BONUS).value:+}", "a managed camp")


@display("encounter")
def on_the_card(scene: Scene, _: str) -> Iterator[Widget]:
    if not _applies(scene):
        return
    meeting, defences = _meeting(scene), scene.mark(DEFENCES, scene.group.id)
    yield Readout("encounter", SURPRISE, "forewarned" if meeting.warned_by else "Startle, with no warning")
    if meeting.side:
        yield Readout("compass", "From", f"the {meeting.side}")
        yield Readout("moon", "On watch", listing(scene.world.characters[who].name for who in meeting.watchers))
    if meeting.phase == "camping":
        yield from [Readout("shield", "Cover", "Partial, against attacks from outside")] * defences.cover
        yield from [Readout("food", "Cooking", "its smell may have drawn them")] * defences.cooking
    yield Readout("sound", "Warning from", listing(meeting.warned_by), warn=not meeting.warned_by)
    yield from (Readout("note", "Also", note) for note in meeting.notes)
    yield offer(scene, startle, values={"dc": scene.setting(STARTLE_DC).value})
    yield offer(scene, warning, values={"stealth": scene.setting(STRANGER_TIER).value})


PARTS = (DEFENCES, MEETING, warning, startle, look_up, on_the_card, in_a_fight)
