"""Drawing what the group meets from the encounter table for where it stands."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.common.text import TEXT
from wending.dice.notation import parse
from wending.dice.readings import TOTAL
from wending.engine.knowledge.incident import Incident
from wending.engine.model.roll_table import RollTable, TableRow
from wending.engine.rules.action import action
from wending.engine.rules.arguments import NoArguments, about, line
from wending.engine.rules.command import Denied, derived_id
from wending.engine.rules.offers import offer
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Offer, Option, Widget
from wending.play.encounters.details import roll_every_detail
from wending.procedures.encounters.draws import Draw, newcomers_here, table_here
from wending.procedures.encounters.encounter import AT_HAND, PENDING, Encounter, encounter_of
from wending.procedures.encounters.signs import DRAW_SIGN, FORESHADOWED, Foreshadowed, foreshadowed


class PickedRow(Struct, frozen=True):
    """The row of the table to meet, if it is not to be rolled.

    With a `row`, counted from 1, that one is picked. `pick` names a row by its words, and so outlasts a new row.
    `what` is met in place of any row, and is filled in as one would be.
    """

    row: Annotated[int, about("Row number", ge=1, le=1000)] | None = None
    pick: Annotated[str, line("Row")] = ""
    what: Annotated[str, line("What is met", "such as 2d4 wolves")] = ""


@action("encounter", "Roll an encounter", "encounter", PickedRow, holds="group")
def draw_encounter(table: Table, args: PickedRow) -> None:
    """Draw an encounter for the GM to settle, in place of any that was waiting.

    Its details are a follow-up, so that the card is on screen while real dice are waited for. Signs have none.
    """
    met = (args == PickedRow() and _take_what_is_due(table)) or _draw(table, args)
    table.set_mark(PENDING, table.group, met)
    if met.signs:
        text = f"Signs at {table.place.label}: {_named(met)}."
        table.tell_gm(text, topic="encounter", incident=Incident("signs"))
        return
    table.tell_gm(
        f"Encounter at {table.place.label}: {_named(met)}.",
        topic="encounter",
        incident=Incident("encounter", what=met.what),
    )
    if not table.rehearsing:  # The details are only for the GM to read, so no preview rests on them.
        table.then(roll_every_detail)


def _take_what_is_due(table: Table) -> Encounter | None:
    """The encounter that needs no table: one that is at hand, or else one whose signs have been found."""
    if certain := table.mark(AT_HAND, table.group):
        table.set_mark(AT_HAND, table.group, None)
        filled_in = _draw(table, PickedRow(what=certain.what))
        return replace(certain, what=filled_in.what, how_many=filled_in.how_many)
    signalled = foreshadowed(table) if encounter_of(table) is None else None
    if signalled:
        table.set_mark(FORESHADOWED, table.group, None)
    return signalled


def _draw(table: Table, args: PickedRow) -> Encounter:
    source, draw = table_here(table, "encounters"), Draw(table, "encounter", of_encounters=True)
    what = ""
    if args.what:
        what = draw.of(TableRow(1, 1, args.what))
    elif args.row or args.pick:
        what = draw.of(_picked(source, args))
    elif source:
        what = draw.on(_usual_or_newcomers(table, source))
    counts = [f"{total} ({dice})" for dice, total in draw.numbers] or re.findall(r"^\d+", what)
    return Encounter(what, ", ".join(counts), "\n".join(draw.notes), draw.signs)


def _usual_or_newcomers(table: Table, usual: RollTable) -> RollTable:
    """The table to roll: where factions have brought newcomers, theirs on 4 to 6 of a d6."""
    newcomers = newcomers_here(table)
    if newcomers is None or newcomers.id == usual.id:
        return usual
    why = TEXT.rule("factions").rules("A faction’s newcomers, on 4 or more")
    return newcomers if table.roll(Check("encounter/newcomers", why, parse("d6"), TOTAL, 1)) >= 4 else usual


def _named(met: Encounter) -> str:
    return met.what.rstrip(".") or "no table applies, so it is yours to choose"


@action(DRAW_SIGN.name, "Draw the next encounter", "tracks", NoArguments, access="follow-up", holds="group")
def draw_sign(table: Table, _: NoArguments) -> None:
    """Draw the encounter that is to come next, unless earlier signs have already settled it."""
    coming = foreshadowed(table) or _draw(table, PickedRow())
    table.set_mark(FORESHADOWED, table.group, Foreshadowed(table.place.map, coming))
    text = f"Signs of the next encounter, at {table.place.label}: {_named(coming)}."
    table.tell_gm(text, topic="encounter", incident=Incident("signs", what="" if coming.signs else coming.what))


@action("forget-sign", "Let it go", "remove", NoArguments)
def forget_sign(table: Table, _: NoArguments) -> None:
    """Have the next encounter drawn afresh, whatever signs were found."""
    if foreshadowed(table) is None:
        raise Denied("The group has found no signs of an encounter.")
    table.set_mark(FORESHADOWED, table.group, None)
    table.tell_gm("The signs lead to nothing.")


@display("status")
def sign_card(scene: Scene, _: str) -> Iterator[Widget]:
    if coming := foreshadowed(scene):
        secret = f"Describe its traces. It is the next encounter: {_named(coming)}."
        yield Card("sign", "Signs", "tracks", "secret", secret=secret, offers=(offer(scene, forget_sign),))


def _picked(source: RollTable | None, args: PickedRow) -> TableRow:
    if source and args.row and args.row <= len(source.rows):
        return source.rows[args.row - 1]
    if source and (row := _rows_by_id(source).get(args.pick)):
        return row
    raise Denied(f"The table here has no row {args.row}." if args.row else "The table here no longer has that row.")


def _rows_by_id(source: RollTable) -> dict[str, TableRow]:
    return {derived_id(row.text, row.notes): row for row in source.rows}


def redraw_offers(scene: Scene) -> Iterator[Offer]:
    """Offers to roll the encounter again or pick another, where a table applies."""
    if source := table_here(scene, "encounters"):
        rows = [Option(id, row.text) for id, row in _rows_by_id(source).items()]
        yield offer(scene, draw_encounter, ask=[], title="Reroll", icon="dice")
        yield offer(scene, draw_encounter, ask=["pick"], options={"pick": rows}, title="Pick", icon="table")


@display("tools")
def draw_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.group.place and encounter_of(scene) is None:
        yield offer(scene, draw_encounter, ask=[])


PARTS = (PENDING, AT_HAND, FORESHADOWED, draw_encounter, draw_sign, forget_sign, draw_offer, sign_card)
