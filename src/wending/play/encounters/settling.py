"""What the GM can do with an encounter short of a fight: show only its signs, tell of it, leave it, or end it."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.engine.knowledge.incident import Incident
from wending.engine.knowledge.state import Notice
from wending.engine.model.events import FeatureSet
from wending.engine.model.feature import Feature
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments, line
from wending.engine.rules.happenings import Entered
from wending.engine.rules.table import Table, reaction
from wending.procedures.encounters.encounter import PENDING, require_encounter
from wending.procedures.travel.itinerary import resume


@action("signs-only", "Signs only", "tracks", NoArguments)
def signs_only(table: Table, _: NoArguments) -> None:
    met = require_encounter(table)
    table.set_mark(PENDING, table.group, replace(met, signs=True))
    table.tell_gm(
        f"Only signs of {met.what or 'something'}.", topic="encounter", incident=Incident("signs", what=met.what)
    )


class Tell(Struct, frozen=True):
    what: Annotated[str, line("What they meet", "for their log and their recap", blank=False)]


@action("tell-encounter", "Tell them", "reveal", Tell)
def tell_them(table: Table, args: Tell) -> None:
    table.set_mark(PENDING, table.group, replace(require_encounter(table), told=args.what))
    text = f"Met at {table.where}: {args.what.rstrip('.')}."
    table.notify(
        Notice(table.minds, text, topic="encounter", weight="urgent", incident=Incident("met", what=args.what))
    )


class Leave(Struct, frozen=True):
    name: Annotated[str, line("What it is")] = ""


@action("leave-encounter", "Leave it here", "lair", Leave)
def leave_here(table: Table, args: Leave) -> None:
    """Turn the encounter into a secret feature of this place. Its name and notes are for the GM alone."""
    met = require_encounter(table)
    what = (args.name or met.what)[:200]
    notes = [met.notes] if met.notes else []
    notes += [f"{detail}: {result}" for detail, result in met.details.items() if detail in ("reaction", "doing")]
    lair = Feature(table.new_id("lair"), table.place, "Creatures", "lair", "secret", "", what, "\n".join(notes))
    table.record(FeatureSet(lair))
    table.set_mark(PENDING, table.group, None)
    table.tell_gm(f"Left at {table.place.label}: {what or 'an encounter'}.")


@action("end-encounter", "Travel on", "travel", NoArguments, holds="group")
def end_encounter(table: Table, _: NoArguments) -> None:
    require_encounter(table)
    table.set_mark(PENDING, table.group, None)
    table.tell_gm("The encounter is over.")
    resume(table)


@reaction(Entered)
def left_behind(table: Table, _: Entered) -> None:
    table.set_mark(PENDING, table.group, None)


PARTS = (signs_only, tell_them, leave_here, end_encounter, left_behind)
