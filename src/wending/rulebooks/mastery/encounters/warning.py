"""Whether anyone notices an encounter in time to give warning. This book has it in place of surprise."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.naming import listing
from wending.procedures.characters.people import people
from wending.rulebooks.mastery.called_checks import STRANGER_TIER
from wending.rulebooks.mastery.encounters.defences import try_the_defences
from wending.rulebooks.mastery.encounters.meeting import MEETING, Meeting, meeting_now, runs_encounters
from wending.rulebooks.mastery.roles import ROLES, Phase, helped, those_as
from wending.rulebooks.mastery.sheet import LEVELS
from wending.rulebooks.mastery.trial_attributes import attribute_for
from wending.rulebooks.mastery.trials import USUAL_DC, Trial, attribute_trial, mastery_trial
from wending.sdk import Character, Encountered, FightBegan, OutsetRule, Scene, Surprise, Table, about, action, reaction


def lookout_trial(table: Table, member: Character, phase: Phase, stealth: int, *, watchman: bool) -> Trial:
    """A member's trial to notice something with this level of Stealth.

    Being of an attribute, it has no modifier for pace. It is secret, so nobody is asked for their sheet.
    """
    trial = attribute_trial(table, member, attribute_for(table, member, "Keeping watch"), ask=False)
    trial = trial if watchman else helped(table, member, phase, trial)
    keen = watchman and table.mark(LEVELS["alertness"], member) >= stealth
    return trial.dominant(ROLES.says("Danger Sense matches their Stealth: Dominance")) if keen else trial


class Warn(Struct, frozen=True):
    stealth: Annotated[int, about("Their Stealth level", ge=1, le=7)] | None = None
    dc: Annotated[int, about("DC to notice them", ge=0, le=40)] | None = None
    adjust: Annotated[
        int, about("Adjust the camp's DC", "for its size, animals and wagons", ge=-20, le=20, minor=True)
    ] = 0


@action("warning", "Does anyone give warning?", "search", Warn)
def warning(table: Table, args: Warn) -> None:
    """Roll in secret for each lookout, and in camp for the defences too, and tell the GM."""
    meeting, usual = meeting_now(table), table.setting(STRANGER_TIER).value
    stealth = args.stealth or usual
    dc = stealth + usual if args.dc is None else args.dc
    watchmen, scouts = _lookouts(table, meeting)
    trials = {
        each: lookout_trial(table, each, meeting.phase, stealth, watchman=each in watchmen)
        for each in (*watchmen, *scouts)
    }
    checks = [trial.against(f"lookout/{each.id}", each.id, dc, secret=True) for each, trial in trials.items()]
    warners = [each for each, passed in zip(trials, table.roll_all(checks), strict=True) if passed]
    notes: list[str] = []
    if meeting.phase == "camping":
        notes += try_the_defences(table, meeting.side, args.adjust)
    notes += _recognise_them(table, [each for each in warners if each in watchmen])
    names = tuple(each.name for each in warners)
    table.set_mark(MEETING, table.group, replace(meeting, warned_by=names, notes=tuple(notes)))
    said = f"Warning from {listing(names)}." if names else "There is no warning."
    sums = (why for trial in trials.values() for why in trial.why)
    table.tell_gm(" ".join([said, *notes]), ROLES.says(f"DC {dc} to notice them"), *sums)


def _lookouts(scene: Scene, meeting: Meeting) -> tuple[list[Character], list[Character]]:
    """The Watchmen and the Scouts who may notice. In camp, whoever is awake counts as a Watchman, and nobody scouts."""
    if meeting.phase == "camping":
        return [each for each in people(scene) if each.id in meeting.watchers], []
    return those_as(scene, meeting.phase, "watchman"), those_as(scene, meeting.phase, "scout")


def _recognise_them(table: Table, watchmen: list[Character]) -> list[str]:
    """Roll Lore for each Watchman who noticed. Returns a note for the GM on each who passes."""
    dc = table.setting(USUAL_DC).value
    knew = table.roll_all(
        [
            mastery_trial(table, each, "Lore", ask=False).against(f"lore/{each.id}", each.id, dc, secret=True)
            for each in watchmen
        ]
    )
    return [f"{each.name} knows what they are." for each, passed in zip(watchmen, knew, strict=True) if passed]


@reaction(Encountered)
def warn_on_meeting(table: Table, _: Encountered) -> None:
    if runs_encounters(table):
        warning.rule(table, Warn())


@reaction(FightBegan)
def warn_before_a_fight(table: Table, _: FightBegan) -> None:
    if runs_encounters(table) and table.mark(MEETING, table.group) != meeting_now(table):
        table.then(warning)


def _in_place_of_surprise(scene: Scene) -> Iterator[Surprise]:
    if runs_encounters(scene):
        yield Surprise("forewarned" if meeting_now(scene).warned_by else "Startle, with no warning")


PARTS = (warning, warn_on_meeting, warn_before_a_fight, OutsetRule(_in_place_of_surprise))
