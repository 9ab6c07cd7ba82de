"""Meeting a roamer: by coming into its hex, or by staying in one that it comes into."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Struct

from wending.common.text import TEXT
from wending.content.living.roamers.tracks import Track, tracks_through
from wending.engine.model.calendar import DAY, moment
from wending.engine.model.character import Group
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.happenings import BeganToWait, Entered, SettingOut, TimePassed
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import KNOWN
from wending.engine.rules.table import Alarm, Table, reaction
from wending.engine.widgets.vocabulary import Offer
from wending.naming import listing
from wending.procedures.day.night import break_any_sleep
from wending.procedures.encounters.encounter import AT_HAND, Encounter, encounter, encounter_of, has_encountered
from wending.procedures.encounters.fight import fight_of
from wending.procedures.encounters.slaying import living_roamers, slay

ROAMING = TEXT.rule("roamers")

MET: Mark[dict[str, int], Group] = Mark("common.roamers_met", dict[str, int], {}, on=Group, shared=KNOWN)
"""When the group last met each roamer in the hex where it now is, by the roamer's id."""


@reaction(Entered)
def meet_those_here(table: Table, entered: Entered) -> None:
    table.set_mark(MET, table.group, {})
    table.set_mark(AT_HAND, table.group, None)
    here = [each for each in tracks_through(table.world, entered.place) if each.at(table.clock) == entered.place.label]
    if here and table.group.members:
        _meet(table, here)


def _passing_by(table: Table) -> list[Track]:
    """The tracks through the hex where the group is staying. Nothing comes for it in a settlement."""
    place = table.group.place
    tracks = tracks_through(table.world, place) if place else []
    if not tracks or not table.group.members or any(each.settlement for each in table.world.features_with(table.group)):
        return []
    # A long wait has many happenings, and is known by one of its first.
    is_staying = BeganToWait() in table.happenings or SettingOut() not in table.happenings
    return tracks if is_staying else []


def _next_arrivals(table: Table) -> Iterator[int]:
    for track in _passing_by(table):
        if arrival := track.next_arrival(table.place.label, table.clock):
            yield arrival


@reaction(TimePassed)
def meet_those_who_come(table: Table, passed: TimePassed) -> None:
    """Meet whatever is in the hex, unless it has been met here and has not stayed away for a day since."""
    come = [each for each in _passing_by(table) if _is_newly_come(table, each)]
    if not come or encounter_of(table) or fight_of(table):
        return
    if table.rehearsing:
        _note_as_met(table, come)
        table.interrupt(f"They will be come upon at {table.place.label}, on {moment(passed.until)}: {_names(come)}.")
    elif not has_encountered(table):
        break_any_sleep(table)
        _meet(table, come)


def _is_newly_come(scene: Scene, track: Track) -> bool:
    visit = track.last_visit(scene.place.label, scene.clock)
    if visit is None or visit.left is not None:
        return False
    met = scene.mark(MET, scene.group).get(track.roaming.id)
    return met is None or visit.arrived >= met + DAY


def _note_as_met(table: Table, tracks: Sequence[Track]) -> None:
    table.set_mark(MET, table.group, table.mark(MET, table.group) | {each.roaming.id: table.clock for each in tracks})


def _meet(table: Table, tracks: Sequence[Track]) -> None:
    _note_as_met(table, tracks)
    table.tell_gm("", ROAMING.rules(f"In this hex, whatever the dice say: {_names(tracks)}"))
    notes = "\n".join(note for each in tracks for note in _notes(each))
    encounter(table, Encounter(_names(tracks), notes=notes, roamers=tuple(each.roaming.id for each in tracks)))


def _names(tracks: Sequence[Track]) -> str:
    return listing(each.name for each in tracks)


def _notes(track: Track) -> Iterator[str]:
    roamer, died = track.roaming.roamer, track.roaming.died
    if died is not None:
        yield f"**For another group, {roamer.name} lives until {moment(died)}.** Let it get away if you can."
    if roamer.notes:
        yield roamer.notes
    if roamer.lair:
        yield f"The lair of {roamer.name} is at {roamer.lair}."


class OneRoamer(Struct, frozen=True):
    """The arguments of an action on one roamer, given by id or name."""

    roamer: Annotated[str, line("Roamer")]


@action("slay-roamer", "Dead for good", "skull", OneRoamer)
def slay_roamer(table: Table, args: OneRoamer) -> None:
    slay(table, args.roamer)


def slaying_offers(scene: Scene, met: Encounter) -> Iterator[Offer]:
    """For an encounter's card, the offer to have each of its roamers be dead."""
    living = [] if met.signs else living_roamers(scene, met)
    for each in living:
        title = f"Dead for good: {each.roamer.name}" if len(living) > 1 else ""
        yield offer(scene, slay_roamer, {"roamer": each.id}, title=title)


PARTS = (MET, meet_those_here, Alarm(_next_arrivals), meet_those_who_come, slay_roamer)
