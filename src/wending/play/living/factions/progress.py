"""A faction's weekly turn, and the marks that complete its steps."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.common.wording import counted
from wending.content.living.dated_dice import dated_throw
from wending.content.living.factions.faction import (
    NEXT_TURNS,
    PROGRESS,
    Completed,
    Faction,
    Progress,
    Turn,
    faction_with_id,
    factions_of,
    progress_of,
)
from wending.content.living.factions.turn import (
    DAYS_BETWEEN_TURNS,
    MARKS_PER_STEP,
    TURN_DIE,
    bonus_in_words,
    marks_for,
    turn_bonus,
)
from wending.engine.model.calendar import DAY, day_of, seconds_at
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.daylight import DAWN
from wending.engine.rules.mark import OwnId
from wending.engine.rules.scene import Scene, named
from wending.engine.rules.table import Table
from wending.naming import capitalised
from wending.play.living.factions.hexes_touched import hexes_touched
from wending.play.world.scheduler import Due, Schedule, latest_clock

FACTIONS_RULE = TEXT.rule("factions")


class OneFaction(Struct, frozen=True):
    """The arguments of an action on one faction, given by id or name."""

    faction: Annotated[str, line("Faction")]


def faction_named(scene: Scene, name: str) -> Faction:
    return named(factions_of(scene.world), name, "faction")


def set_progress(table: Table, faction: Faction, progress: Progress) -> None:
    """Record how far a faction has got. It takes turns for as long as it has a step left, the first a week from now."""
    table.set_mark(PROGRESS, OwnId(faction.id), progress)
    next_turns = table.mark(NEXT_TURNS, table.world)
    if len(progress.done) < len(faction.steps):
        next_turns = {faction.id: day_of(latest_clock(table)) + DAYS_BETWEEN_TURNS} | next_turns
    else:
        next_turns = {id: day for id, day in next_turns.items() if id != faction.id}
    table.set_mark(NEXT_TURNS, table.world, next_turns)


def _turns_due(scene: Scene) -> Iterator[Due]:
    if next_turns := scene.mark(NEXT_TURNS, scene.world):
        dawn = seconds_at(scene.setting(DAWN).value)
        yield from (Due((day - 1) * DAY + dawn, id) for id, day in sorted(next_turns.items()))


def _take_a_turn(table: Table, due: Due) -> None:
    """Roll for a faction. A step that this completes halts the group only if it touches the group's hex."""
    faction, day = faction_with_id(table.world, due.actor), day_of(due.at)
    table.set_mark(NEXT_TURNS, table.world, table.mark(NEXT_TURNS, table.world) | {due.actor: day + DAYS_BETWEEN_TURNS})
    if faction is None:
        return
    marks, before = _roll(table, faction, day), progress_of(table.world, faction)
    after = _add_marks(table, faction, replace(before, turns=(*before.turns, Turn(day, marks))), marks, due.at)
    for step in faction.steps[len(before.done) : len(after.done)]:
        if table.group.outside in hexes_touched(table.world, step.effects):
            table.interrupt(f"{capitalised(faction.name)} will stop this on day {day}: {step.text}")


def _roll(table: Table, faction: Faction, day: int) -> int:
    """Throw a faction's die for a day and log the sum. Gives the marks that it makes."""
    face = dated_throw(TURN_DIE, faction.id, day).total
    total = face + turn_bonus(table.world, faction)
    terms = f"{TURN_DIE.text} ({face}) {bonus_in_words(table.world, faction)}"
    marks = marks_for(total)
    table.tell_gm("", FACTIONS_RULE.rules(f"{faction.name}, day {day}: {terms} = {total}, {counted(marks, 'mark')}"))
    return marks


def _add_marks(table: Table, faction: Faction, progress: Progress, marks: int, at: int) -> Progress:
    """Add marks at a moment, and propose each step that they complete."""
    marks, done = progress.marks + marks, progress.done
    while marks >= MARKS_PER_STEP and len(done) < len(faction.steps):
        step = faction.steps[len(done)].text.rstrip(".")
        table.tell_gm(f"{capitalised(faction.name)} completes a step on day {day_of(at)}: {step}.")
        marks, done = marks - MARKS_PER_STEP, (*done, Completed(at))
    progress = replace(progress, marks=marks if len(done) < len(faction.steps) else 0, done=done)
    set_progress(table, faction, progress)
    return progress


class MarkFaction(OneFaction, frozen=True):
    marks: Annotated[int, about("Marks", "below 0 to remove them", ge=-MARKS_PER_STEP, le=MARKS_PER_STEP)] = 1


@action("mark-faction", "Add a mark", "flag", MarkFaction)
def mark_faction(table: Table, args: MarkFaction) -> None:
    """Add or remove marks, as of the group's date. Removing them reopens a step, unless it has been applied."""
    faction = faction_named(table, args.faction)
    progress = progress_of(table.world, faction)
    if not args.marks:
        raise Denied("Say how many marks to add, or to remove.", argument="marks")
    if args.marks > 0 and len(progress.done) == len(faction.steps):
        raise Denied(f"{faction.name} has done all its steps. Give it another first.")
    if progress.marks + args.marks < 0:
        if not progress.done or progress.done[-1].ruling == "applied":
            raise Denied(f"{faction.name} has {counted(progress.marks, 'mark')} to remove.")
        progress = replace(progress, marks=progress.marks + MARKS_PER_STEP, done=progress.done[:-1])
    change = "gains" if args.marks > 0 else "loses"
    table.tell_gm(f"{capitalised(faction.name)} {change} {counted(abs(args.marks), 'mark')}.")
    now = table.clock if table.group_id else latest_clock(table)
    _add_marks(table, faction, progress, args.marks, max([now, *(each.at for each in progress.done)]))


PARTS = (PROGRESS, NEXT_TURNS, Schedule(_turns_due, _take_a_turn, forecast=False), mark_faction)
