"""Making, editing and removing factions."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.content.living.factions.faction import (
    FACTION,
    FACTIONS,
    MOST_FACTIONS,
    MOST_RESOURCES,
    NEXT_TURNS,
    PROGRESS,
    Faction,
    Progress,
    faction_with_id,
    factions_of,
    progress_of,
)
from wending.content.living.factions.steps import MOST_HEXES, FactionStep
from wending.engine.rules.action import action
from wending.engine.rules.arguments import LONGEST_LINE, about, line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import OwnId
from wending.engine.rules.table import Table
from wending.mapping.atlas import MapName, map_named, place_named
from wending.play.living.factions.checking import check_faction, progress_after_edit
from wending.play.living.factions.progress import OneFaction, faction_named, set_progress
from wending.play.living.factions.standing import forget_standing_with

Name = Annotated[str, line("Name", blank=False)]
Goal = Annotated[str, line("Goal")]
Steps = Annotated[str, paragraph("Steps", "a line each")]
Resources = Annotated[int, about("Resources", ge=0, le=MOST_RESOURCES)]
Seat = Annotated[str, line("Seat", "a hex")]
Territory = Annotated[tuple[str, ...], about("Territory", "hexes", max_length=MOST_HEXES)]
Rival = Annotated[str, line("Rival", "another faction")]


def add_factions(table: Table, factions: Sequence[Faction]) -> None:
    """Add factions that have their ids already, with no line in any log. Only their number is checked."""
    had = len(table.mark(FACTIONS, table.world))
    if had + len(factions) > MOST_FACTIONS:
        raise Denied(
            f"A campaign has at most {MOST_FACTIONS} factions. It has {had}, and this would add {len(factions)}. "
            "Remove some first, on the World tab."
        )
    for faction in factions:
        table.set_mark(FACTION, OwnId(faction.id), faction)
        table.set_mark(FACTIONS, table.world, (*table.mark(FACTIONS, table.world), faction.id))
        set_progress(table, faction, Progress())


def _keep(table: Table, faction: Faction) -> None:
    """Store a faction in place of the one with its id, or as a new one if it has no id."""
    old = faction_with_id(table.world, faction.id)
    if faction.id and old is None:
        raise Denied(f"{faction.name} has been removed.")
    faction = replace(faction, name=faction.name.strip(), territory=tuple(dict.fromkeys(faction.territory)))
    check_faction(table.world, faction, old)
    if old is None:
        add_factions(table, [replace(faction, id=table.new_id("faction"))])
        table.tell_gm(f"A new faction: {faction.name}.")
        return
    table.set_mark(FACTION, OwnId(faction.id), faction)
    set_progress(table, faction, progress_after_edit(old, faction, progress_of(table.world, old)))
    table.tell_gm(f"Edited {faction.name}.")


class KeepFaction(Struct, frozen=True):
    faction: Faction


@action("keep-faction", "Save the faction", "flag", KeepFaction)
def keep_faction(table: Table, args: KeepFaction) -> None:
    """Store a whole faction, with the effects of its steps. One with a blank id is new."""
    _keep(table, args.faction)


class NewFaction(Struct, frozen=True):
    name: Name
    goal: Goal
    steps: Steps
    resources: Resources = 1
    seat: Seat = ""
    territory: Territory = ()
    rival: Rival = ""
    map: MapName = ""


@action("faction", "Add a faction", "flag", NewFaction)
def new_faction(table: Table, args: NewFaction) -> None:
    _keep(table, _as_typed(table, Faction("", args.name, args.goal, ()), asdict(args)))


class EditFaction(OneFaction, frozen=True):
    name: Name | None = None
    goal: Goal | None = None
    steps: Steps | None = None
    resources: Resources | None = None
    seat: Seat | None = None
    territory: Territory | None = None
    rival: Rival | None = None
    map: MapName = ""


@action("edit-faction", "Edit the faction", "edit", EditFaction)
def edit_faction(table: Table, args: EditFaction) -> None:
    given = {name: value for name, value in asdict(args).items() if value is not None}
    _keep(table, _as_typed(table, faction_named(table, given.pop("faction")), given))


def _as_typed(table: Table, faction: Faction, given: dict[str, Any]) -> Faction:
    """A faction with the fields that the GM typed, in which hexes are labels and a rival is a name."""
    map = given.pop("map")
    if "steps" in given:
        given["steps"] = _typed_steps(given["steps"], faction.steps)
    if "seat" in given:
        given["seat"] = place_named(map_named(table, map), given["seat"]) if given["seat"] else None
    if "territory" in given:
        given["territory"] = tuple(place_named(map_named(table, map), label) for label in given["territory"])
    if given.get("rival"):
        given["rival"] = faction_named(table, given["rival"]).id
    return replace(faction, **given)


def _typed_steps(text: str, old: tuple[FactionStep, ...]) -> tuple[FactionStep, ...]:
    """A step for each line. One with an old step's words, or that rewords one where it stood, keeps its effects."""
    lines = [each.strip() for each in text.splitlines() if each.strip()]
    if any(len(each) > LONGEST_LINE for each in lines):
        raise Denied(f"A step can have at most {LONGEST_LINE} characters.", argument="steps")
    by_words = {step.text: step.effects for step in old}
    by_number = {number: step.effects for number, step in enumerate(old) if step.text not in lines}
    return tuple(FactionStep(each, by_words.get(each, by_number.get(number, ()))) for number, each in enumerate(lines))


@action("remove-faction", "Remove", "remove", OneFaction)
def remove_faction(table: Table, args: OneFaction) -> None:
    """Remove a faction, with any steps that wait for the GM. What it has done to places stays done."""
    gone, world = faction_named(table, args.faction), table.world
    table.set_mark(FACTIONS, world, tuple(id for id in table.mark(FACTIONS, world) if id != gone.id))
    table.set_mark(NEXT_TURNS, world, {id: day for id, day in table.mark(NEXT_TURNS, world).items() if id != gone.id})
    table.set_mark(FACTION, OwnId(gone.id), None)
    table.set_mark(PROGRESS, OwnId(gone.id), Progress())
    for each in factions_of(table.world):
        if each.rival == gone.id:
            table.set_mark(FACTION, OwnId(each.id), replace(each, rival=""))
    forget_standing_with(table, gone)
    table.tell_gm(f"Removed the faction {gone.name}.")


PARTS = (FACTIONS, FACTION, new_faction, edit_faction, keep_faction, remove_faction)
